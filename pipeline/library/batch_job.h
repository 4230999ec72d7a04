#pragma once

#include "pipeline/library/completion.h"
#include "pipeline/library/photo_edit.h"
#include "pipeline/library/photo_handle.h"
#include "pipeline/library/recipe.h"

#include <set>
#include <stop_token>

namespace calotype {

// One recipe on its way over many photos, and what it makes of each one's history. The BatchEditor decides when.
struct BatchJob {
    struct Done {
        PhotoHandle handle;
        History before;
        History after;
    };

    Recipe recipe;
    std::vector<PhotoHandle> photos;
    std::vector<Photo> related;
    std::optional<Done> followed{};
    bool isOnUndoStack = false;
    std::size_t left = 0;
    std::map<PhotoHandle, Done> done{};
    std::map<PhotoHandle, Recipe::Result> measured{};
    std::set<PhotoHandle> unedited{}; // They had no history, and have none again once the job is taken back.
    QStringList failures{};
    // What the user did to a photo while it waited: the edit before and after each run of changes.
    std::map<PhotoHandle, std::vector<std::pair<Edit, Edit>>> meanwhile{};

    Recipe recipeFor(const PhotoHandle &handle) const;
    // The photo's history with the edit `wanted`, in place of what the job has made of it before.
    History finish(const PhotoHandle &handle, const History &history, const Edit &wanted);
};

// What has to be found out about a photo, in the background, before recipes can be put on it.
struct BatchFindings {
    PhotoEdit edit;
    Completion completion;
    std::vector<Recipe::Result> measured; // For each recipe, as far as it got. Null if it measures nothing.

    // `whole` is null unless the photo has been decoded already.
    static BatchFindings of(const QString &path, const std::optional<History> &history, SourcePointer whole,
                            const std::vector<Recipe> &recipes, Engine &engine, Selector &selector,
                            const std::stop_token &stop);
};

bool haveSameStepsInForce(const History &one, const History &other);

} // namespace calotype
