#include "pipeline/io/exiv2_setup.h"

#include <exiv2/error.hpp>
#include <exiv2/xmp_exiv2.hpp>

#include <mutex>

namespace calotype {

void prepareExiv2()
{
    static std::mutex mutex;
    static std::once_flag once;
    std::call_once(once, [] {
        Exiv2::LogMsg::setLevel(Exiv2::LogMsg::mute);
        Exiv2::XmpParser::initialize([](void *, bool lock) { lock ? mutex.lock() : mutex.unlock(); });
    });
}

} // namespace calotype
