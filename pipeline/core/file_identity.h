#pragma once

#include "pipeline/core/hash.h"

#include <QString>

namespace calotype {

// What a file or a folder keeps when it is renamed, or moved within its drive.
struct FileIdentity {
    quint64 device = 0;
    quint64 inode = 0;
    qint64 size = -1; // 0 for a folder, and -1 if there is nothing at the path.
    qint64 date = 0;  // Milliseconds since 1970: when a file was modified, or a folder made.

    static FileIdentity of(const QString &path);

    bool exists() const { return size >= 0; }
    // It may have been rewritten since.
    bool isSameFile(const FileIdentity &other) const
    {
        return exists() && other.exists() && device == other.device && inode == other.inode;
    }
    bool operator==(const FileIdentity &) const = default;
};

// Changes when the file does, or when it comes or goes.
Hash versionOfFile(const QString &path);

// Tells one photo from another without reading all of it, whatever its name and date: its size, a hyphen, and a hash of
// some of its bytes. Sidecars store it. Empty if the file cannot be read.
QString fingerprintOf(const QString &path);

} // namespace calotype
