#include "pipeline/sidecar/lightroom/converted_preset.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/sidecar/lightroom/conversion.h"
#include "pipeline/sidecar/lightroom/fields.h"
#include "pipeline/sidecar/sidecar.h"

#include <QFileInfo>

namespace calotype::lightroom {

std::optional<ConvertedPreset> ConvertedPreset::read(const QString &path)
{
    if (!path.endsWith(".lrtemplate", Qt::CaseInsensitive) && readSidecar(path))
        return {};
    const std::optional<DevelopSettings> settings = DevelopSettings::read(path);
    if (!settings)
        return {};
    const Conversion conversion = withErrorContext(path, [&] { return Conversion::ofPreset(*settings); });
    if (conversion.changes.all().empty())
        throw Error(
            conversion.unmatched.isEmpty()
                ? Text::tr("%1: the edit in this file changes nothing").arg(path)
                : Text::tr("%1: none of its settings has an equal here: %2").arg(path, listOf(conversion.unmatched)));

    std::vector<Preset::Entry> entries;
    for (const Settings &each : conversion.changes.all()) {
        // As in Lightroom, a temperature in kelvins does nothing to a finished picture.
        const bool isForRaws =
            each.instance.id == "fringes" || (each.instance.id == "white_balance" &&
                                              (each.values.contains("temperature") || each.values.contains("tint")));
        // One with no values switches the whole tool off.
        const bool isPartial = !hasMask(each) && !each.values.empty();
        entries.push_back({each, isPartial, isForRaws ? Preset::Photos::Raws : Preset::Photos::All});
    }
    const QString name = settings->name.isEmpty() ? QFileInfo(path).completeBaseName() : settings->name;
    return ConvertedPreset{Preset::from(entries, conversion.changes.masks()), shortened(name), conversion.unmatched};
}

} // namespace calotype::lightroom
