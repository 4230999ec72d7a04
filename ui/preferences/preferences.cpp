#include "ui/preferences/preferences.h"

#include <QSettings>

namespace calotype {

Preferences Preferences::load()
{
    const QSettings settings;
    // With less than the least, no photo could be shown.
    constexpr uint leastMegabytes = 16;
    constexpr uint mostMegabytes = 1'000'000;
    const uint megabytes = settings.value("preferences/memory").toUInt();
    return {settings.value("preferences/device").toString(),
            megabytes >= leastMegabytes && megabytes <= mostMegabytes ? megabytes : 0,
            settings.value("preferences/language").toString(), settings.value("preferences/crashedDevice").toString()};
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue("preferences/device", device);
    settings.setValue("preferences/memory", megabytes);
    settings.setValue("preferences/language", language);
    settings.setValue("preferences/crashedDevice", crashedDevice);
}

EngineOptions Preferences::completed(EngineOptions flags) const
{
    if (flags.memory == 0)
        flags.memory = std::size_t(megabytes) << 20;
    flags.preferred = device;
    flags.crashedDevice = crashedDevice;
    return flags;
}

} // namespace calotype
