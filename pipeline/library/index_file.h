#pragma once

#include "pipeline/library/photo_info.h"

#include <memory>

namespace calotype {

// What a folder held when it was last looked at.
struct FolderContents {
    QString path{};
    QStringList subFolders{};        // Their names.
    std::vector<PhotoInfo> photos{}; // In the order of photosIn(). Some may not have been read.
};

// The SQLite file in the cache that spares reading photos again. It has a row for each folder, as a folder is what is
// listed, checked and shown at a time. Nothing here fails: what is damaged, locked or gone is as if never stored.
//
// An object belongs to the thread that made it. It is meant to be short-lived, as the file may be deleted at any time.
class IndexFile {
public:
    static QString path();

    IndexFile();
    ~IndexFile();
    Q_DISABLE_COPY_MOVE(IndexFile)

    // With no photos or sub-folders if it is not there.
    FolderContents read(const QString &folder);
    // Of the photos in all folders, each once.
    QStringList keywords();
    // Returns whether it could.
    bool write(const std::vector<const FolderContents *> &folders);

private:
    struct Connection;

    bool open();

    std::unique_ptr<Connection> m_connection;
};

} // namespace calotype
