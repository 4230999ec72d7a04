#pragma once

#include <QString>

// The desktop's trash, by the freedesktop.org Trash specification 1.0. QFile::moveToTrash() of Qt 6.4 does not encode
// the path, so that a file with a percent sign in it cannot be put back.
namespace calotype {

// To the user's trash, or from another volume to the one on that volume. A file is never copied or deleted: if it
// cannot be moved, it stays, and the error gives only the cause. Of a link, the link itself goes.
// Returns its path in the trash.
QString moveToTrash(const QString &path);
// To the trash of the volume that is mounted at `top`.
QString moveToTrashOfVolume(const QString &path, const QString &top);
// Takes a file back out. It never replaces one at `path`.
void restoreFromTrash(const QString &trashed, const QString &path);

} // namespace calotype
