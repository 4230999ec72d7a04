#include "pipeline/sidecar/camera_presets.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_copy.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/core/text.h"
#include "pipeline/io/decoder.h"
#include "pipeline/metadata/shooting.h"
#include "pipeline/sidecar/preset.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace calotype::camera_presets {
namespace {

// Stored, and so the same in every language.
constexpr QLatin1StringView groupMark("Camera preset: ");

QString tablePath()
{
    return Preset::folder() + "/cameras.json";
}

QString keyOf(const Camera &camera)
{
    return (camera.isRaw ? QString("raw: ") : QString("other: ")) + camera.name;
}

QJsonObject readTable()
{
    QFile file(tablePath());
    if (!file.exists())
        return {};
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("%1: %2").arg(file.fileName(), file.errorString()));
    QJsonParseError error;
    const QJsonDocument table = QJsonDocument::fromJson(file.readAll(), &error);
    if (error.error != QJsonParseError::NoError)
        throw Error(Text::tr("%1: %2").arg(file.fileName(), error.errorString()));
    if (!table.isObject())
        throw Error(Text::tr("%1: this is not a table of cameras").arg(file.fileName()));
    return table.object();
}

// Photos must still open if it is damaged. check() reports that.
QJsonObject tableOrNone()
{
    QJsonObject table;
    failureOf([&] { table = readTable(); });
    return table;
}

void writeTable(const QJsonObject &table)
{
    QDir().mkpath(Preset::folder());
    saveBytes(tablePath(), QJsonDocument(table).toJson());
}

// The photo is not read unless some camera has a preset.
QString presetOfPhoto(const QString &path, const QJsonObject &table)
{
    return table.isEmpty() ? QString() : table[keyOf(Camera::of(path))].toString();
}

Hash versionOf(const QString &preset)
{
    return preset.isEmpty() ? 0 : hashOf(versionOfFile(Preset::pathFor(preset)), preset);
}

// Throws unless it can do without a look at each photo.
Preset usablePreset(const QString &name)
{
    Preset preset = Preset::isName(name) ? Preset::named(name) : Preset::read(Preset::pathFor(name));
    const auto removes = [](const Preset::Entry &entry) { return entry.settings.instance.id == "spots"; };
    if (preset.selects() || std::ranges::any_of(preset.entries(), removes))
        throw Error(Text::tr("A preset that selects or removes something cannot be a camera's default"));
    return preset;
}

// The preset of the photo's camera with its name, if there is one.
std::optional<std::pair<QString, Preset>> defaultFor(const QString &path)
{
    return withErrorContext(Text::tr("The camera's default preset cannot be used"), [&] {
        const QString name = presetOfPhoto(path, readTable());
        return name.isEmpty() ? std::nullopt : std::optional(std::pair(name, usablePreset(name)));
    });
}

} // namespace

Camera Camera::of(const QString &path)
{
    const Shooting shooting = Shooting::of(path);
    const QString model = shooting.camera.simplified();
    const QString maker = shooting.maker.simplified().section(' ', 0, 0);
    const bool needsMaker = !model.isEmpty() && !model.startsWith(maker, Qt::CaseInsensitive);
    return {needsMaker ? maker + ' ' + model : model, rawSuffixes().contains(QFileInfo(path).suffix().toLower())};
}

QString presetFor(const Camera &camera)
{
    return tableOrNone().value(keyOf(camera)).toString();
}

void set(const Camera &camera, const QString &preset)
{
    QJsonObject table = readTable();
    if (preset.isEmpty()) {
        table.remove(keyOf(camera));
    } else {
        usablePreset(preset);
        table[keyOf(camera)] = preset;
    }
    writeTable(table);
}

void rename(const QString &preset, const QString &newName)
{
    const QJsonObject old = tableOrNone();
    QJsonObject table;
    for (auto entry = old.begin(); entry != old.end(); ++entry)
        if (const QString name = entry->toString() == preset ? newName : entry->toString(); !name.isEmpty())
            table[entry.key()] = name;
    if (table != old)
        writeTable(table);
}

History startFor(const Source &source)
{
    History history = History::startFor(source);
    if (const auto preset = defaultFor(source.path))
        history.push(preset->second.stepsFor(source, history), groupMark + preset->first);
    return history;
}

void check(const QString &path)
{
    defaultFor(path);
}

int stepsIn(const History &history)
{
    const History::Group *first = history.groupOf(0);
    return first && nameIn(first->name) ? first->count : 0;
}

std::optional<QString> nameIn(const QString &group)
{
    return group.startsWith(groupMark) ? std::optional(group.mid(groupMark.size())) : std::nullopt;
}

Hash versionFor(const QString &path)
{
    return versionOf(presetOfPhoto(path, tableOrNone()));
}

Hash version()
{
    const QJsonObject table = tableOrNone();
    Hash result = 0;
    for (auto entry = table.begin(); entry != table.end(); ++entry)
        result = hashOf(result, entry.key(), versionOf(entry->toString()));
    return result;
}

} // namespace calotype::camera_presets
