#pragma once

#include <QStringList>
#include <QTemporaryFile>

#include <chrono>

namespace calotype {

// A driver that takes longer than this to start counts as hung.
inline constexpr std::chrono::seconds longestDriverStart{10};

// Hides from the OpenCL loader the drivers that crash or hang as they start, and says which in a sentence each. Only
// the first call does any work, and it must come before the loader's first use.
//
// They are tested in another process, which costs a second start. So the verdict is kept in the cache until the
// drivers change, the computer restarts, or a start does not come through.
QStringList setAsideFailingDrivers();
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
