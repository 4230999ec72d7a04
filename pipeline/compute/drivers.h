#pragma once

#include <QDeadlineTimer>
#include <QProcessEnvironment>
#include <QStringList>
#include <QTemporaryFile>

#include <chrono>
#include <stop_token>

namespace calotype {

// A driver that takes longer than this to start counts as hung.
inline constexpr std::chrono::seconds longestDriverStart{10};

// The .icd files of a program that has a PoCL of its own: the system's, then its own, which is thus the one left out if
// they clash. The system's PoCL is not among them. Two would share a library's name, each with another LLVM behind it.
QStringList driversOfBoth(const QString &systemFolder, const QString &ownFolder);

// Runs the calotype-cli beside this program silently, and returns whether it succeeds. It is killed when `stop` is
// requested or at the deadline. It starts the drivers without testing them.
bool runHelper(const QStringList &arguments, const std::stop_token &stop,
               QDeadlineTimer deadline = QDeadlineTimer::Forever,
               QProcessEnvironment environment = QProcessEnvironment::systemEnvironment());

// Shows the OpenCL loader the installed drivers but for those that crash or hang as they start, and says which in a
// sentence each. Only the first call does any work, and it must come before the loader's first use.
//
// They are tested in another process, which costs a second start. So the verdict is kept in the cache until the
// drivers change, the computer restarts, or a process dies or hangs while it starts them.
QStringList setAsideFailingDrivers();
// Call it before the loader's first use, in a DriverStart. A driver that came after the conda environment's PoCL, or
// that looked up its symbols only later, would be given that one's LLVM and Clang in place of its own, and crash.
void loadSystemDriversFirst();
// If any driver has failed its test, has them all tested again.
void forgetFailingDrivers();
// The test itself. The status is 0 even if there is no device, as a driver that can say so does no harm.
[[noreturn]] void startDriversAndExit();

// Lives while drivers start. If the process dies or hangs meanwhile, the next one finds its file and tests them.
class DriverStart {
public:
    DriverStart();

private:
    QTemporaryFile m_mark;
};

} // namespace calotype
