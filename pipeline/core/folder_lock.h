#pragma once

#include <QString>

#include <chrono>

namespace calotype {

// An advisory lock on a folder, for which other processes and threads wait. It leaves no file behind, and ends with its
// process. Where the folder is missing or its file system has no locks, it does nothing.
class FolderLock {
public:
    // Throws if the lock is not free within `timeout`. From then on, until it has been free once, it throws without
    // waiting, so that a thousand saves do not each wait in turn.
    FolderLock(const QString &folder, std::chrono::milliseconds timeout);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

private:
    int m_descriptor;
};

} // namespace calotype
