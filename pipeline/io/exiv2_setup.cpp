#include "pipeline/io/exiv2_setup.h"

#include <exiv2/exiv2.hpp>

#include <mutex>

namespace calotype {

void prepareExiv2()
{
    static std::mutex mutex;
    static std::once_flag once;
    std::call_once(once, [] {
        Exiv2::LogMsg::setLevel(Exiv2::LogMsg::mute);
#if defined(EXV_ENABLE_BMFF) && !EXIV2_TEST_VERSION(0, 28, 3)
        Exiv2::enableBMFF(); // For Canon's CR3. Later versions need no asking.
#endif
        Exiv2::XmpParser::initialize([](void *, bool lock) { lock ? mutex.lock() : mutex.unlock(); });
    });
}

} // namespace calotype
