#include "pipeline/export/export_settings.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/engine/headroom.h"

#include <QDir>
#include <QSettings>
#include <QtGui/QColor>

namespace calotype {
namespace {

Depth parseDepth(const QString &text, const Format &format)
{
    if (text.isEmpty())
        return format.depths.front();
    QStringList depths;
    for (const Depth &depth : format.depths) {
        depths += QString::number(depth.bits);
        if (depths.last() == text)
            return depth;
    }
    refuse(Text::tr("%1 has no depth '%2', only %3").arg(format.label, text, depths.join(", ")));
}

Profile parseProfile(const QString &text)
{
    Profile profile = Profile::named(text);
    if (profile.model() != Profile::Model::Rgb)
        refuse(Text::tr("'%1' is not an RGB profile").arg(text));
    return profile;
}

auto choiceAmong(std::vector<Option> options)
{
    return [options = std::move(options)](const QString &text) { return parseChoice(text, options); };
}

bool parseSwitch(const QString &text)
{
    return parseChoice(text, {{"false", {}}, {"true", {}}}) == 1;
}

QString withHome(QString path)
{
    return path == "~" || path.startsWith("~/") ? path.replace(0, 1, QDir::homePath()) : path;
}

Vector3 parseColour(const QString &text)
{
    const QColor colour = QColor::fromString(text);
    if (!colour.isValid() || colour.alpha() < 255)
        refuse(Text::tr("'%1' is not a colour such as black or #f4f0e8").arg(text));
    return {colour.redF(), colour.greenF(), colour.blueF()};
}

double parsePercent(const QString &text)
{
    return parseInteger(text.endsWith('%') ? text.chopped(1) : text, 1, 100) / 100.0;
}

} // namespace

QStringList ExportSettings::keys()
{
    QStringList keys;
    for (const auto &[key, value] : ExportSettings().m_values)
        keys += key;
    return keys;
}

ExportSettings::ExportSettings()
    : m_values{{"folder", "exported"},
               {"name", "{name}"},
               {"existing", "rename"},
               {"format", "jpeg"},
               {"depth", {}},
               {"quality", QString::number(ExportOptions().quality)},
               {"profile", "srgb"},
               {"size", {}},
               {"sharpen", "none"},
               {"dither", "true"},
               {"metadata", "no-location"},
               {"hdr", "false"},
               {"headroom", QString::number(Headroom::usualStops)},
               {"ppi", {}},
               {"enlarge", "false"},
               {"pad", "false"},
               {"max-size", {}},
               {"border", {}},
               {"border-colour", "white"},
               {"watermark", {}},
               {"watermark-text", {}},
               {"watermark-position", "bottom-right"},
               {"watermark-size", "20"},
               {"watermark-opacity", "70"}}
{
}

ExportSettings ExportSettings::readFrom(const QSettings &store)
{
    ExportSettings settings;
    // A comma in a file that was written by hand makes a list.
    for (auto &[key, value] : settings.m_values)
        value = store.value(key, value).toStringList().join(", ");
    return settings;
}

void ExportSettings::writeTo(QSettings &store) const
{
    for (const auto &[key, value] : m_values)
        store.setValue(key, value);
}

void ExportSettings::set(const QString &key, const QString &value, int line)
{
    m_values.at(key) = value;
    m_lines[key] = line;
}

void ExportSettings::atLine(int line, const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        if (line == 0)
            throw;
        throw Error(Text::tr("%1 (line %2)").arg(error.message(), QString::number(line)), error.kind());
    }
}

template <typename Parse>
auto ExportSettings::parsed(const KeyNames &nameOf, const QString &key, const Parse &parse) const
{
    std::optional<decltype(parse(key))> result;
    atLine(lineOf(key), [&] { result = withErrorContext(nameOf(key), [&] { return parse(value(key)); }); });
    return *std::move(result);
}

Target ExportSettings::target(const KeyNames &nameOf) const
{
    return {.folder = withHome(value("folder")),
            .isBesidePhotos = true,
            .pattern = parsed(nameOf, "name", [](const QString &text) { return NamePattern(text); }),
            .collision = Collision(parsed(nameOf, "existing", choiceAmong(collisionOptions())))};
}

ExportOptions ExportSettings::options(const KeyNames &nameOf) const
{
    const Format &format = *parsed(nameOf, "format", [](const QString &text) { return &findFormat(text); });
    const Depth depth = parsed(nameOf, "depth", [&](const QString &text) { return parseDepth(text, format); });
    const auto quality = [](const QString &text) { return parseInteger(text, 1, 100); };
    const auto profile = [&](const QString &text) { return format.storedProfile(parseProfile(text)); };
    const SizeLimit size = parsed(nameOf, "size", SizeLimit::parse);
    const ExportOptions ordinary{.format = format.name,
                                 .sample = depth.sample,
                                 .bits = depth.bits,
                                 .quality = parsed(nameOf, "quality", quality),
                                 .profile = parsed(nameOf, "profile", profile),
                                 .longEdge = size.isOnPaper ? 0 : int(size.longer),
                                 .sharpening =
                                     OutputSharpening(parsed(nameOf, "sharpen", choiceAmong(sharpeningOptions()))),
                                 .dithers = parsed(nameOf, "dither", parseSwitch),
                                 .metadata = KeptMetadata(parsed(nameOf, "metadata", choiceAmong(metadataOptions())))};
    const int stops =
        parsed(nameOf, "headroom", [](const QString &text) { return parseInteger(text, 1, int(Headroom::mostStops)); });
    return parsed(nameOf, "hdr", [&](const QString &text) {
        return parseSwitch(text) ? withHeadroom(ordinary, float(stops)) : ordinary;
    });
}

Finishing ExportSettings::finishing(const KeyNames &nameOf) const
{
    const auto ppi = [](const QString &text) { return text.isEmpty() ? 0 : parseInteger(text, 1, 20'000); };
    const auto fileSize = [&](const QString &text) {
        if (!text.isEmpty() && !findFormat(value("format")).hasQuality)
            refuse(Text::tr("%1 has no quality that could be lowered").arg(findFormat(value("format")).label));
        return parseFileSize(text);
    };
    const bool hasFile = !value("watermark").isEmpty();
    const auto file = [&](const QString &path) {
        if (!value("watermark-text").isEmpty())
            refuse(Text::tr("a watermark is either a picture or a text"));
        return Watermark::read(withHome(path));
    };
    return {.sizing = {.limit = parsed(nameOf, "size", SizeLimit::parse),
                       .ppi = parsed(nameOf, "ppi", ppi),
                       .enlarges = parsed(nameOf, "enlarge", parseSwitch),
                       .border = parsed(nameOf, "border", Length::parse),
                       .pads = parsed(nameOf, "pad", parseSwitch)},
            .borderColour = parsed(nameOf, "border-colour", parseColour),
            .watermark = {.picture = hasFile ? parsed(nameOf, "watermark", file)
                                             : parsed(nameOf, "watermark-text", Watermark::lettering),
                          .position = int(parsed(nameOf, "watermark-position", choiceAmong(watermarkPositions()))),
                          .size = parsed(nameOf, "watermark-size", parsePercent),
                          .opacity = parsed(nameOf, "watermark-opacity", parsePercent)},
            .mostBytes = parsed(nameOf, "max-size", fileSize)};
}

Batch ExportSettings::batch(const KeyNames &nameOf) const
{
    Batch made;
    made.target = target(nameOf);
    made.options = options(nameOf);
    made.finishing = finishing(nameOf);
    // A border that fills the box does so for any photo.
    if (const Sizing &sizing = made.finishing.sizing; sizing.border.unit != Length::Unit::Fraction)
        parsed(nameOf, "border", [&](const QString &) {
            const double ppi = sizing.ppi > 0 ? sizing.ppi : Sizing::usualPpi;
            const double border = sizing.border.amount * (sizing.border.unit == Length::Unit::Inches ? ppi : 1);
            if (sizing.limit.longer > 0 && 2 * border >= sizing.limit.shorter * (sizing.limit.isOnPaper ? ppi : 1))
                refuse(Text::tr("the border leaves no room for the picture"));
            return border;
        });
    return made;
}

} // namespace calotype
