#pragma once

#include "pipeline/library/index_file.h"

#include <map>
#include <set>
#include <unordered_map>

namespace calotype {

struct FolderSet;

// What is known of some folders' photos, mended from the files and kept in the IndexFile. All of it waits for the
// disk, and only one thread at a time may use it. It holds in memory just what has not been saved.
class PhotoIndex {
public:
    // What the folders held when they were last seen, unchecked. It touches none of them.
    static std::vector<FolderContents> recall(const FolderSet &scope);
    // Lists the folders. Photos that are new, or have changed since they were read, come as not read. `extraFile` is
    // listed with its folder, whatever its ending.
    std::vector<FolderContents> scan(const QStringList &folders, const QString &extraFile = {});
    // Nothing if its file is gone.
    std::optional<PhotoInfo> read(const Photo &photo);
    // The scanned folders among `folders` in which files have come or gone since, and those of the `photos` that have
    // changed.
    std::set<QString> findChanged(const QStringList &folders, const std::vector<Photo> &photos) const;
    // What cannot be saved stays in memory.
    void save();

private:
    // As of a folder's last scan.
    struct Versions {
        Hash folder = 0;
        std::unordered_map<Hash, Hash> photos{}; // Of those that have been read, by keyOf() them.
    };
    // A folder that the file lacks, or has as it once was.
    struct Unsaved {
        FolderContents contents;
        std::map<Photo, std::size_t> places{}; // In `contents`.

        explicit Unsaved(FolderContents folder);
    };

    FolderContents scan(const FolderContents &before, const QString &extraFile);

    std::map<QString, Versions> m_versions;
    std::map<QString, Unsaved> m_unsaved;
};

} // namespace calotype
