#include "ui/shell/preferences.h"

#include <QSettings>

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
    flags.preferred = device;
    return flags;
}

} // namespace calotype
