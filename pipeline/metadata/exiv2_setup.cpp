#include "pipeline/metadata/exiv2_setup.h"

#include <exiv2/exiv2.hpp>

namespace calotype {
namespace {

std::mutex exiv2Mutex;

} // namespace

void prepareExiv2()
{
    static std::once_flag once;
    std::call_once(once, [] {
        Exiv2::LogMsg::setLevel(Exiv2::LogMsg::mute);
#if defined(EXV_ENABLE_BMFF) && !EXIV2_TEST_VERSION(0, 28, 3)
        Exiv2::enableBMFF(); // Later versions need no asking.
#endif
    });
}

Exiv2Lock::Exiv2Lock() : m_lock(exiv2Mutex)
{
    prepareExiv2();
    Exiv2::XmpProperties::unregisterNs();
}

} // namespace calotype
