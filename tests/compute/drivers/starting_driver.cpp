// An OpenCL driver with no device, which does as TEST_DRIVER_START says when it is loaded: "crash", "exit" or "hang".
// It adds a character to the file TEST_DRIVER_LOG each time.

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <string_view>

#include <sys/prctl.h>
#include <unistd.h>

namespace {

[[gnu::constructor]] void start()
{
    // NOLINTBEGIN(concurrency-mt-unsafe): nothing changes the environment meanwhile.
    const char *log = std::getenv("TEST_DRIVER_LOG");
    const char *fault = std::getenv("TEST_DRIVER_START");
    // NOLINTEND(concurrency-mt-unsafe)
    if (!log || !fault)
        return;
    std::ofstream(log, std::ios::app) << '.';
    if (fault == std::string_view("crash")) {
        prctl(PR_SET_DUMPABLE, 0);
        std::raise(SIGSEGV);
    }
    if (fault == std::string_view("exit"))
        std::_Exit(1);
    while (fault == std::string_view("hang"))
        pause();
}

} // namespace
