#include "ui/preferences/device_names.h"

#include "pipeline/compute/device_list.h"
#include "pipeline/core/error.h"
#include "ui/preferences/preferences_dialog.h"

#include <QRegularExpression>

namespace calotype {

QString deviceModel(QString name)
{
    // PoCL begins with its own driver and the instruction set. Mesa ends with its versions, in brackets.
    static const QRegularExpression jargon(
        R"(\((R|TM|tm)\)|^(pthread|cpu|basic)(-[a-z0-9_.]+)*(-|$| (?=\())|^Mesa |^llvmpipe)");
    static const QRegularExpression details(R"((^| )\(.*| @ .*| \d+-Core| (Processor|CPU)\b| (with|w/) Radeon.*)");
    return name.remove(jargon).remove(details).simplified();
}

QString deviceTitle(const DeviceInfo &device)
{
    const QString kind = device.isGpu ? PreferencesDialog::tr("Graphics card") : PreferencesDialog::tr("Processor");
    const QString model = deviceModel(device.name);
    return model.isEmpty() ? kind : PreferencesDialog::tr("%1 (%2)").arg(kind, model);
}

QString withPlainDeviceName(QString message, const Engine &engine)
{
    // With no device, the message says so.
    if (!message.isEmpty() && !engine.isStarting())
        failureOf([&] { message.replace(engine.deviceInfo().name, deviceTitle(engine.deviceInfo())); });
    return message;
}

} // namespace calotype
