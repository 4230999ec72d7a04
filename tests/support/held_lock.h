#pragma once

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace calotype::test {

// Holds a folder's lock as another program would, such as `flock FOLDER sleep 1000`.
class HeldLock {
public:
    explicit HeldLock(const QString &folder)
        : m_folder(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC))
    {
        if (::flock(m_folder, LOCK_EX) != 0)
            qFatal("The folder cannot be locked");
    }
    ~HeldLock()
    {
        ::flock(m_folder, LOCK_UN);
        ::close(m_folder);
    }
    Q_DISABLE_COPY_MOVE(HeldLock)

private:
    int m_folder;
};

} // namespace calotype::test
