#pragma once

#include "pipeline/library/folder_set.h"
#include "pipeline/library/photo_filter.h"

#include <QObject>

#include <map>

namespace calotype {

class ShootModel;

// Where the user keeps photos, and the searches that they have named. It is all in the settings, which are read anew
// each time, as another window may have changed them.
class Places : public QObject {
    Q_OBJECT

public:
    using Folders = std::map<QString, std::set<QString>>; // By the names of collections.
    struct Search {
        std::optional<FolderSet> scope{}; // Nothing for the whole library, whatever that is by then.
        PhotoFilter filter{};

        bool operator==(const Search &) const = default;
    };

    // At first, the user's folder for pictures.
    static QStringList favourites();
    void setFavourite(const QString &folder, bool isFavourite);
    // The favourites, with all that is inside them.
    static FolderSet library();

    static std::map<QString, Search> searches();
    void setSearch(const QString &name, const std::optional<Search> &search); // Nothing removes it.

    // Which collections a photo is in stands in its sidecar. These only say where to look for them.
    static QStringList collections();
    static FolderSet scopeOf(const QString &collection);
    // All the photos of the folders in `read` have been read, so those that have no members are no longer looked in.
    // `folders` are looked in besides.
    void noteCollections(const FolderSet &read, const ShootModel &photos, Folders folders = {});
    void forgetCollection(const QString &name);

signals:
    void changed();
};

} // namespace calotype
