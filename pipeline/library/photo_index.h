#pragma once

#include "pipeline/library/index_file.h"

#include <map>
#include <set>

namespace calotype {

struct FolderSet;

// What is known of some folders' photos, mended from the files and kept in the IndexFile. All of it waits for the
// disk, and only one thread at a time may use it.
class PhotoIndex {
public:
    // What the folders held when they were last seen, unchecked. It touches none of them.
    std::vector<FolderContents> recall(const FolderSet &scope);
    // Lists the folders. Photos that are new, or have changed since they were read, come as not read. `extraFile` is
    // listed with its folder, whatever its ending.
    std::vector<FolderContents> scan(const QStringList &folders, const QString &extraFile = {});
    // Nothing if its file is gone.
    std::optional<PhotoInfo> read(const Photo &photo);
    // The scanned folders among `folders` in which files have come or gone since, and those of the `photos` that have
    // changed.
    std::set<QString> findChanged(const QStringList &folders, const std::vector<Photo> &photos) const;
    void save();

private:
    struct Folder {
        FolderContents contents;
        std::map<Photo, std::size_t> places{}; // In `contents`, from the first scan on.
        Hash version = 0;                      // Of the folder itself, at the last scan.
    };

    void scan(Folder &folder, const QString &extraFile);

    std::map<QString, Folder> m_folders;
    std::set<QString> m_unsaved;
};

} // namespace calotype
