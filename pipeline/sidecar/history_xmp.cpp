#include "pipeline/sidecar/history_xmp.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/sidecar/steps_xmp.h"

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

// Which of the old snapshots this one is: its namesake, or else one that has been renamed to it.
auto formerSelf(const Snapshot &snapshot, const std::vector<Snapshot> &old, const std::vector<Snapshot> &now)
{
    if (const auto namesake = std::ranges::find(old, snapshot.name, &Snapshot::name); namesake != old.end())
        return namesake;
    return std::ranges::find_if(old, [&](const Snapshot &each) {
        return each.edit == snapshot.edit && std::ranges::count(now, each.name, &Snapshot::name) == 0;
    });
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
        const StepList list = withErrorContext(QString("snapshots[%1]").arg(snapshots.size() + 1),
                                               [&] { return StepList::in(item, "steps"); });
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
    const XmpValue stored = packet.property(schema, "snapshots").value_or(XmpValue());
    const std::vector<Snapshot> old = snapshotsIn(packet);
    XmpValue array{.name = "snapshots", .kind = XmpValue::Kind::Array};
    for (const Snapshot &snapshot : snapshots) {
        XmpValue item{
            .kind = XmpValue::Kind::Structure,
            .parts = {simpleXmp("name", plainXmlText(snapshot.name)), StepList{snapshot.edit.all()}.toXmp("steps")}};
        // What a later version has added to a snapshot stays with it.
        if (const auto before = formerSelf(snapshot, old, snapshots); before != old.end())
            for (const XmpValue &field : stored.parts[before - old.begin()].parts)
                if (!field.name.isEmpty() && !item.field(field.name))
                    item.parts.push_back(field);
        array.parts.push_back(std::move(item));
    }
    packet.replace(schema, {formatMark(), array});
}

} // namespace calotype
