#include "pipeline/compute/builder.h"

#include <QCoreApplication>
#include <QFile>

#include <csignal>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace calotype {

// Not a QProcess, which would belong to the thread that happened to start it.
Builder::Builder(int deviceIndex, const QStringList &programs)
{
    if (!QCoreApplication::instance())
        return;
    const QString program = QCoreApplication::applicationDirPath() + "/calotype-cli";
    QByteArrayList words;
    for (const QString &word : QStringList{program, "kernels", "--device", QString::number(deviceIndex)} + programs)
        words += QFile::encodeName(word);
    std::vector<char *> arguments;
    for (QByteArray &word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t silence{};
    posix_spawn_file_actions_init(&silence);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&silence, stream, "/dev/null", O_RDWR, 0);
    if (posix_spawn(&m_process, arguments.front(), &silence, nullptr, arguments.data(), environ) != 0)
        m_process = 0;
    posix_spawn_file_actions_destroy(&silence);
}

Builder::~Builder()
{
    if (m_process > 0 && waitpid(m_process, nullptr, WNOHANG) == 0) {
        kill(m_process, SIGKILL);
        waitpid(m_process, nullptr, 0);
    }
}

void Builder::lowerPriority() const
{
    constexpr int lowest = 19;
    if (m_process > 0)
        setpriority(PRIO_PROCESS, m_process, lowest);
}

} // namespace calotype
