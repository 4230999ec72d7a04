#pragma once

#include "pipeline/export/finishing.h"
#include "pipeline/export/name_pattern.h"

namespace calotype {

// What happens when an export's file is there already.
enum class Collision { Fail, Skip, Rename, Overwrite };

// The keys and labels of each enumeration's values, in order.
std::vector<Option> collisionOptions();
std::vector<Option> colourLabelOptions();

struct BatchPhoto {
    Photo photo;
    std::optional<Annotations> annotations{}; // Without these, the export has only what the file itself says.
    // Any thread may call it. If it throws, this photo fails.
    std::function<Edit(const SourcePointer &)> edit{};
};

// Where exports go.
struct Target {
    QString folder{};            // It is made if need be.
    bool isBesidePhotos = false; // Whether a relative folder starts at each photo's own.
    NamePattern pattern{};
    QString file{}; // For a single photo, in place of the above. Its folder must exist.
    Collision collision = Collision::Fail;
    bool makesOriginals = false; // Files that another program will work on, and no export may replace.

    QString folderFor(const Photo &photo) const;
};

// Photos that are exported in one way.
struct Batch {
    std::vector<BatchPhoto> photos{};
    QStringList leftOut{}; // Photos that a filter has removed. They are originals too.
    Target target{};
    ExportOptions options{};
    Finishing finishing{};

    // Whether the two would give a photo the same file.
    bool collidesWith(const Batch &other) const;
};

} // namespace calotype
