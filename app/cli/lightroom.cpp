#include "app/cli/lightroom.h"

#include "app/cli/console.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/sidecar/lightroom/conversion.h"
#include "pipeline/sidecar/lightroom/converted_preset.h"
#include "pipeline/sidecar/lightroom/fields.h"
#include "pipeline/sidecar/lightroom/geometry.h"

#include <QFileInfo>

namespace calotype::cli {
namespace {

using namespace lightroom;

void printUnmatched(const QString &path, const QStringList &unmatched)
{
    if (!unmatched.isEmpty())
        printNotice(Text::tr("%1: these have no equal here, and are left out: %2").arg(path, listOf(unmatched)));
}

} // namespace

Preset anyPresetNamed(const QString &nameOrPath)
{
    const bool isFile = !Preset::isName(nameOrPath) && QFileInfo(nameOrPath).isFile();
    const std::optional<ConvertedPreset> converted = isFile ? ConvertedPreset::read(nameOrPath) : std::nullopt;
    if (!converted)
        return Preset::named(nameOrPath);
    printUnmatched(nameOrPath, converted->unmatched);
    return converted->preset;
}

std::vector<Step> lightroomSteps(const History &history, const SourceInfo &source)
{
    const std::optional<DevelopSettings> settings = DevelopSettings::ofPhoto(source.path);
    if (!settings) {
        printNotice(Text::tr("%1: it has no Lightroom edit").arg(source.path));
        return {};
    }
    const Conversion conversion = withErrorContext(QFileInfo(source.path).fileName(), [&] {
        return Conversion::ofEdit(*settings, Geometry::of(source), source.sensor.has_value());
    });
    printUnmatched(source.path, conversion.unmatched);
    return stepsBetween(history.edit(), conversion.appliedTo(history.base(), source));
}

} // namespace calotype::cli
