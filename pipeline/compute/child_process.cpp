#include "pipeline/compute/child_process.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFileInfo>

#include <csignal>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace calotype {
namespace {

// Strings as posix_spawn() takes them.
class Words {
public:
    explicit Words(const QStringList &words)
    {
        for (const QString &word : words)
            m_bytes += QFile::encodeName(word);
        for (QByteArray &word : m_bytes)
            m_pointers.push_back(word.data());
        m_pointers.push_back(nullptr);
    }

    char *const *list() const { return m_pointers.data(); }

private:
    QByteArrayList m_bytes;
    std::vector<char *> m_pointers;
};

} // namespace

ChildProcess::ChildProcess(const QStringList &arguments, QProcessEnvironment environment)
{
    if (!QCoreApplication::instance())
        return;
    environment.insert(QString::fromUtf8(trustsDriversVariable), "1");
    // Qt keeps its own answer to this without a lock, and we may be on any thread.
    const QString folder = QFileInfo(QFile::symLinkTarget("/proc/self/exe")).path();
    const Words call(QStringList{folder + "/calotype-cli"} + arguments);
    const Words variables(environment.toStringList());

    posix_spawn_file_actions_t silence{};
    posix_spawn_file_actions_init(&silence);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&silence, stream, "/dev/null", O_RDWR, 0);
    if (posix_spawn(&m_process, call.list()[0], &silence, nullptr, call.list(), variables.list()) != 0)
        m_process = 0;
    posix_spawn_file_actions_destroy(&silence);
}

ChildProcess::~ChildProcess()
{
    if (m_process > 0 && waitpid(m_process, nullptr, WNOHANG) == 0) {
        kill(m_process, SIGKILL);
        // One that is stuck in the kernel's part of a driver never ends.
        succeedsWithin(std::chrono::seconds(1));
    }
}

void ChildProcess::lowerPriority() const
{
    constexpr int lowest = 19;
    if (m_process > 0)
        setpriority(PRIO_PROCESS, m_process, lowest);
}

bool ChildProcess::succeedsWithin(std::chrono::milliseconds time)
{
    for (const QDeadlineTimer deadline(time); m_process > 0 && !deadline.hasExpired();) {
        int status = -1;
        if (waitpid(m_process, &status, WNOHANG) != 0) {
            m_process = 0;
            return status == 0;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return false;
}

} // namespace calotype
