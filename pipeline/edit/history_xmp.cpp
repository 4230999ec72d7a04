#include "pipeline/edit/history_xmp.h"

#include "pipeline/edit/steps_xmp.h"
#include "pipeline/naming.h"
#include "pipeline/text.h"

#include <algorithm>

namespace calotype {
namespace {

// The URI ends in a slash because exiv2, and so darktable and digiKam, would add one when they rewrite the file.
const XmpSchema schema{"calotype", "urn:calotype:xmp:1/"};
constexpr int currentFormat = 1;

const QStringList historyFields{"cursor", "base", "steps"};

XmpValue formatMark()
{
    return simpleXmp("format", double(currentFormat));
}

QString nameOf(const XmpValue &snapshot)
{
    const XmpValue *name = snapshot.field("name");
    return name ? name->text : QString();
}

} // namespace

std::optional<History> historyIn(const XmpPacket &packet)
{
    const XmpValue properties = packet.properties(schema);
    if (properties.parts.empty())
        return std::nullopt;
    if (const int format = integerField(properties, "format", 1); format > currentFormat)
        throw Error(Text::tr("it is in format %1, which needs a newer Calotype").arg(format));
    if (std::ranges::none_of(historyFields, [&](const QString &name) { return properties.field(name); }))
        return std::nullopt;
    auto [steps, groups] = StepList::in(properties, "steps");
    const int cursor = integerField(properties, "cursor", 0, int(steps.size()));
    return History(StepList::in(properties, "base").steps, std::move(steps), cursor, std::move(groups));
}

std::vector<Snapshot> snapshotsIn(const XmpPacket &packet)
{
    std::vector<Snapshot> snapshots;
    const XmpValue array = packet.property(schema, "snapshots").value_or(XmpValue());
    for (const XmpValue &item : array.parts) {
        const StepList list =
            naming(QString("snapshots[%1]").arg(snapshots.size() + 1), [&] { return StepList::in(item, "steps"); });
        snapshots.push_back({nameOf(item), History(list.steps, {}, 0).edit()});
    }
    return snapshots;
}

void storeHistory(XmpPacket &packet, const std::optional<History> &history)
{
    if (history) {
        packet.replace(schema, {formatMark(), simpleXmp("cursor", double(history->cursor())),
                                StepList{history->base()}.toXmp("base"),
                                StepList{history->steps(), history->groups()}.toXmp("steps")});
    } else {
        for (const QString &name : historyFields)
            packet.remove(schema, name);
    }
}

void storeSnapshots(XmpPacket &packet, const std::vector<Snapshot> &snapshots)
{
    const XmpValue old = packet.property(schema, "snapshots").value_or(XmpValue());
    XmpValue array{.name = "snapshots", .kind = XmpValue::Kind::Array};
    for (const auto &[name, edit] : snapshots) {
        XmpValue item{.kind = XmpValue::Kind::Structure,
                      .parts = {simpleXmp("name", plainXmlText(name)), StepList{edit.all()}.toXmp("steps")}};
        // What a later version has added to a snapshot stays with its name.
        if (const auto before = std::ranges::find(old.parts, name, nameOf); before != old.parts.end())
            for (const XmpValue &field : before->parts)
                if (!field.name.isEmpty() && !item.field(field.name))
                    item.parts.push_back(field);
        array.parts.push_back(std::move(item));
    }
    packet.replace(schema, {formatMark(), array});
}

} // namespace calotype
