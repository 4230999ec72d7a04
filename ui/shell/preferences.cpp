#include "ui/shell/preferences.h"

#include "ui/failure.h"

#include <QSettings>

#include <algorithm>

namespace calotype {

Preferences Preferences::load()
{
    const QSettings settings;
    return {settings.value("preferences/device").toString(), settings.value("preferences/memory").toUInt(),
            settings.value("preferences/language").toString()};
}

void Preferences::save() const
{
    QSettings settings;
    settings.setValue("preferences/device", device);
    settings.setValue("preferences/memory", megabytes);
    settings.setValue("preferences/language", language);
}

EngineOptions Preferences::completed(EngineOptions flags) const
{
    if (flags.memory == 0)
        flags.memory = std::size_t(megabytes) << 20;
    if (flags.device.isEmpty() && !device.isEmpty()) {
        const std::vector<DeviceInfo> devices = availableDevices();
        if (const auto found = std::ranges::find(devices, device, deviceName); found != devices.end())
            flags.device = QString::number(found - devices.begin());
    }
    return flags;
}

QString deviceName(const DeviceInfo &device)
{
    return device.name + " (" + device.platform + ')';
}

// The engine reports why there are none, as soon as a photo is opened.
std::vector<DeviceInfo> availableDevices()
{
    std::vector<DeviceInfo> devices;
    failureOf([&] { devices = listDevices(); });
    return devices;
}

} // namespace calotype
