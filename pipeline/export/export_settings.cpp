#include "pipeline/export/export_settings.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/engine/headroom.h"

#include <QDir>
#include <QSettings>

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

} // namespace

QStringList ExportSettings::keys()
{
    QStringList keys;
    for (const auto &[key, value] : ExportSettings().m_values)
        keys += key;
    return keys;
}

ExportSettings::ExportSettings()
    : m_values{{"folder", "exported"},     {"name", "{name}"}, {"existing", "rename"},
               {"format", "jpeg"},         {"depth", {}},      {"quality", QString::number(ExportOptions().quality)},
               {"profile", "srgb"},        {"size", {}},       {"sharpen", "none"},
               {"dither", "true"},         {"hdr", "false"},   {"headroom", QString::number(Headroom::usualStops)},
               {"metadata", "no-location"}}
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
    QString folder = value("folder");
    if (folder == "~" || folder.startsWith("~/"))
        folder.replace(0, 1, QDir::homePath());
    return {.folder = folder,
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
    const auto size = [](const QString &text) { return text.isEmpty() ? 0 : parseInteger(text, 1, longestEdge); };
    const ExportOptions ordinary{.format = format.name,
                                 .sample = depth.sample,
                                 .bits = depth.bits,
                                 .quality = parsed(nameOf, "quality", quality),
                                 .profile = parsed(nameOf, "profile", profile),
                                 .longEdge = parsed(nameOf, "size", size),
                                 .sharpening =
                                     OutputSharpening(parsed(nameOf, "sharpen", choiceAmong(sharpeningOptions()))),
                                 .dithers = parsed(nameOf, "dither", choiceAmong({{"false", {}}, {"true", {}}})) == 1,
                                 .metadata = KeptMetadata(parsed(nameOf, "metadata", choiceAmong(metadataOptions())))};
    const int stops =
        parsed(nameOf, "headroom", [](const QString &text) { return parseInteger(text, 1, int(Headroom::mostStops)); });
    return parsed(nameOf, "hdr", [&](const QString &text) {
        return parseChoice(text, {{"false", {}}, {"true", {}}}) == 1 ? withHeadroom(ordinary, float(stops)) : ordinary;
    });
}

} // namespace calotype
