#include "pipeline/core/folder_lock.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <QDeadlineTimer>
#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <mutex>
#include <set>
#include <thread>

namespace calotype {
namespace {

using namespace std::chrono_literals;

std::mutex timedOutMutex;
std::set<QString> timedOut; // The folders whose last lock was not obtained.

bool isHeldByOthers(int descriptor)
{
    return ::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

} // namespace

FolderLock::FolderLock(const QString &folder, std::chrono::milliseconds timeout)
    : m_descriptor(::open(QFile::encodeName(folder).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC))
{
    if (m_descriptor < 0)
        return;
    std::unique_lock lock(timedOutMutex);
    const QDeadlineTimer deadline(timedOut.contains(folder) ? 0ms : timeout);
    lock.unlock();
    // flock() has no timeout. The tries are frequent, as a busy holder lets go only briefly between two saves.
    while (isHeldByOthers(m_descriptor)) {
        if (deadline.hasExpired()) {
            ::close(m_descriptor);
            lock.lock();
            timedOut.insert(folder);
            throw Error(Text::tr("another program has locked the folder"));
        }
        std::this_thread::sleep_for(500us);
    }
    lock.lock();
    timedOut.erase(folder);
}

FolderLock::~FolderLock()
{
    if (m_descriptor < 0)
        return;
    // Closing is not enough while a child process that is being started has a copy of the descriptor.
    ::flock(m_descriptor, LOCK_UN);
    ::close(m_descriptor);
}

} // namespace calotype
