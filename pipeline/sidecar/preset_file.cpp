// A preset's file is a sidecar with two more properties, as docs/reference/presets.md gives them.

#include "pipeline/core/error.h"
#include "pipeline/core/file_copy.h"
#include "pipeline/core/text.h"
#include "pipeline/edit/asset.h"
#include "pipeline/io/source.h"
#include "pipeline/metadata/xmp_schemas.h"
#include "pipeline/sidecar/preset.h"
#include "pipeline/sidecar/sidecar_extras.h"
#include "pipeline/sidecar/steps_xmp.h"

#include <QDir>

namespace calotype {
namespace {

using Kind = XmpValue::Kind;

const XmpSchema &schema = schemas::edit;
const std::vector<Option> extents{{"tool", {}}, {"values", {}}};
const std::vector<Option> kindsOfPhoto{{"all", {}}, {"raws", {}}, {"others", {}}};

std::vector<XmpValue> itemsOf(const XmpPacket &packet, const QString &name)
{
    return packet.property(schema, name).value_or(XmpValue()).parts;
}

// One for each step. Nothing if the file is a plain sidecar.
std::optional<std::vector<Preset::Entry>> entriesIn(const XmpPacket &packet, const History &history)
{
    const std::vector<XmpValue> items = itemsOf(packet, "preset");
    // If they are not as many, it has been edited as a photo's sidecar since.
    if (items.empty() || std::ssize(items) != history.cursor())
        return {};
    std::vector<Preset::Entry> entries;
    Edit edit = history.base();
    for (const XmpValue &item : items) {
        const Step &step = history.steps().at(qsizetype(entries.size()));
        step.applyTo(edit);
        const Settings *settings = edit.find(step.instance);
        if (!settings)
            return {};
        const auto choice = [&](const QString &name, const std::vector<Option> &options) {
            const QString text = requiredField(item, name).text.trimmed();
            return withErrorContext(name, [&] { return parseChoice(text, options); });
        };
        entries.push_back({*settings, choice("sets", extents) == 1, Preset::Photos(choice("photos", kindsOfPhoto))});
    }
    return entries;
}

// Null if it names no LUT.
Value *lutIn(Settings &settings)
{
    const auto found = settings.values.find("file");
    const bool hasOne = settings.instance.id == "lut" && found != settings.values.end();
    return hasOne && !toText(found->second).isEmpty() ? &found->second : nullptr;
}

// The hash keeps two LUTs of one name apart.
QString placeOf(const QByteArray &bytes, const QString &path)
{
    const QString name = QFileInfo(path).fileName();
    return Asset::of(bytes).id.left(16) + '/' + (name.isEmpty() || name.startsWith('.') ? QString("lut.cube") : name);
}

// Edits will refer to it, so it goes among the user's data and not into a cache.
QString unpacked(const XmpValue &item)
{
    const QByteArray bytes = QByteArray::fromBase64(requiredField(item, "data").text.toLatin1());
    const QFileInfo target(Preset::folder() + "/luts/" + placeOf(bytes, requiredField(item, "path").text));
    if (!target.isFile() || target.size() != bytes.size()) {
        QDir().mkpath(target.path());
        saveBytes(target.filePath(), bytes);
    }
    return target.filePath();
}

// In Base64 it must fit into the 32 MB that a sidecar may have.
QByteArray bytesOfLut(const QString &path)
{
    constexpr qint64 mostMegabytes = 20;
    QFile file(path);
    if (!QFileInfo(path).isFile())
        throw Error(Text::tr("%1: there is no such file").arg(path));
    if (file.size() > mostMegabytes << 20)
        throw Error(Text::tr("%1: a preset cannot hold a LUT of over %2 MB").arg(path, QString::number(mostMegabytes)));
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw Error(Text::tr("%1: %2").arg(path, file.errorString()));
    return bytes;
}

} // namespace

Preset Preset::read(const QString &path)
{
    Preset preset({}, {});
    readEditFile(path, [&](const XmpPacket &packet, const History &history) {
        preset = Preset(QFileInfo(path).absolutePath(), history);
        if (std::optional<std::vector<Entry>> entries = entriesIn(packet, history))
            preset.m_entries = *std::move(entries);
        for (const XmpValue &item : itemsOf(packet, "luts"))
            for (Entry &entry : preset.m_entries)
                if (Value *lut = lutIn(entry.settings); lut && toText(*lut) == requiredField(item, "path").text)
                    *lut = unpacked(item);
    });
    return preset;
}

void Preset::write(const QString &path, Luts luts) const
{
    SourceInfo place;
    place.path = QFileInfo(path).absoluteFilePath();
    XmpValue described{.name = "preset", .kind = Kind::Array};
    XmpValue packed{.name = "luts", .kind = Kind::Array};
    std::vector<Settings> list;
    for (Entry entry : m_entries) {
        list.push_back(relocated(entry.settings, place));
        if (const Value *lut = lutIn(entry.settings); lut && luts == Luts::Packed) {
            const QByteArray bytes = bytesOfLut(QDir(m_folder).filePath(toText(*lut)));
            const QString name = plainXmlText(placeOf(bytes, toText(*lut)));
            list.back().values["file"] = name;
            packed.parts.push_back(
                {.kind = Kind::Structure,
                 .parts = {simpleXmp("path", name), simpleXmp("data", QString::fromLatin1(bytes.toBase64()))}});
        }
        described.parts.push_back({.kind = Kind::Structure,
                                   .parts = {simpleXmp("sets", extents[entry.isPartial ? 1 : 0].key),
                                             simpleXmp("photos", kindsOfPhoto[int(entry.photos)].key)}});
    }
    const Edit base(m_base);
    const std::vector<Step> steps = stepsToSet(list, m_masks, base);

    writeSidecar(path, History(base, {steps.begin(), steps.end()}, int(steps.size())), [&](XmpPacket &packet) {
        for (const XmpValue *array : {&described, &packed}) {
            packet.remove(schema, array->name);
            if (!array->parts.empty())
                packet.replace(schema, {*array});
        }
    });
}

} // namespace calotype
