#pragma once

#include "pipeline/core/error.h"

#include <atomic>

// Copying and renaming that never replace a file. Errors name the file and the cause.
namespace calotype {

// Shared by the thread that works on files and the one that waits for it.
struct FileProgress {
    std::atomic<int> done = 0;
    std::atomic<int> total = 0;
    std::atomic<bool> isCancelled = false;

    void throwIfCancelled() const;
};

// There is no point in going on to the next file.
class DiskFull : public Error {
public:
    using Error::Error;
};

// Makes a new file with the same bytes and date, flushes it, and reads it back from the disk. If that fails or is
// cancelled, the new file is removed.
void copyVerified(const QString &from, const QString &to, const FileProgress &progress);
// Permissions and extended attributes, as far as the file system has them.
void copyAttributes(const QString &from, const QString &to);
bool haveSameBytes(const QString &one, const QString &other, const FileProgress &progress);

// Returns errno, or 0.
int renameWithoutReplacing(const QString &from, const QString &to);
enum class Renamed { Yes, NameIsTaken, OtherDrive };
Renamed tryRename(const QString &from, const QString &to);
// Also by a link that leads nowhere.
bool isNameTaken(const QString &path);

// The one thing here that does replace a file: wholly or not at all.
void saveBytes(const QString &path, const QByteArray &bytes);

// Returns the folders that had to be made, the innermost first.
QStringList makeFolder(const QString &path);
// Makes the names in it survive a power cut.
void flushFolder(const QString &path);

} // namespace calotype
