#include "pipeline/library/edit_files.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/edit/assignment.h"
#include "pipeline/library/file_groups.h"
#include "pipeline/library/folder_set.h"
#include "pipeline/sidecar/history_xmp.h"
#include "pipeline/sidecar/named_files.h"

#include <QFileInfo>

namespace calotype {
namespace {

using Redirect = std::function<Value(const Parameter &, const Value &)>;

// The folder need not exist yet.
SourceInfo placeOf(const QString &photo)
{
    const QFileInfo file(photo);
    SourceInfo place;
    place.path = childPath(realPath(file.path()), file.fileName());
    return place;
}

Edit redirected(const Edit &edit, const Redirect &redirect)
{
    Edit result = edit;
    // All are set, which keeps their order.
    for (Settings settings : edit.all()) {
        for (auto &[key, value] : settings.values)
            if (const Parameter *parameter = fileParameter(settings.instance, key))
                value = redirect(*parameter, value);
        result.set(std::move(settings));
    }
    return result;
}

History redirected(const History &history, const Redirect &redirect)
{
    QList<Step> steps = history.steps();
    for (Step &step : steps)
        for (auto &&[key, value] : step.values.asKeyValueRange())
            if (const Parameter *parameter = fileParameter(step.instance, key))
                value = redirect(*parameter, value);
    return History(redirected(history.base(), redirect), std::move(steps), history.cursor(), history.groups());
}

Record redirected(Record record, const Redirect &redirect)
{
    if (record.history)
        record.history = redirected(*record.history, redirect);
    for (Snapshot &snapshot : record.snapshots)
        snapshot.edit = redirected(snapshot.edit, redirect);
    return record;
}

bool isReplaceable(const QString &sidecar)
{
    return !isReadOnly(sidecar) && !QFileInfo(sidecar).isSymLink();
}

void throwUnlessReplaceable(const QString &sidecar)
{
    if (!isReplaceable(sidecar))
        throw Error(
            Text::tr("%1: this edit has one of the photos as a layer, and cannot be given its new name, as it is "
                     "read-only or a link")
                .arg(sidecar));
}

} // namespace

void EditFiles::add(const QString &from, const QString &to)
{
    const QString origin = placeOf(from).path;
    const QString target = placeOf(to).path;
    m_moved[origin] = target;
    m_origins[target] = origin;
}

QByteArray EditFiles::rewritten(const QString &sidecar, const QString &from, const QString &to) const
{
    Named named;
    const QByteArray bytes = sidecar.endsWith(".xmp") ? redirectedBytes(sidecar, from, to, named) : QByteArray();
    if (!bytes.isEmpty() && named.moving > 0)
        throwUnlessReplaceable(sidecar);
    return isReplaceable(sidecar) ? bytes : QByteArray();
}

QByteArray EditFiles::withMovedLayers(const QString &sidecar, const QString &photo) const
{
    // Few edits have a layer, and parsing takes far longer than this.
    bool hasLayer = false;
    failureOf([&] { hasLayer = readXmpBytes(sidecar).contains("composite"); });
    Named named;
    QByteArray bytes = hasLayer ? redirectedBytes(sidecar, photo, photo, named) : QByteArray();
    if (bytes.isEmpty() || named.moving == 0)
        return {};
    throwUnlessReplaceable(sidecar);
    return bytes;
}

QByteArray EditFiles::redirectedBytes(const QString &sidecar, const QString &from, const QString &to,
                                      Named &named) const
{
    const auto follow = [&](const Parameter &parameter, const Value &value) -> Value {
        const QString stored = toText(value);
        if (stored.isEmpty() || parameter.optionKeys().contains(stored))
            return value;
        const QString file = placeOf(from).beside(stored);
        // One whose drive is away is looked for where it was last seen, which is filed under its stored path.
        if (!QFileInfo(file).isFile())
            return value;
        ++named.files;
        named.moving += int(m_moved.contains(file));
        const QString target = m_moved.value(file, file);
        return target == stored ? value : storedValue(parameter, target, {}, placeOf(to));
    };
    const auto keep = [](const Parameter &, const Value &value) { return value; };

    QByteArray bytes;
    // A damaged sidecar goes along as it is.
    failureOf([&] {
        XmpPacket packet = readXmpFile(sidecar);
        const Record wanted = redirected(editsIn(packet, from), follow);
        if (named.files == 0 || wanted == redirected(editsIn(packet, {}), keep))
            return;
        storeEdits(packet, placeOf(to).path, wanted, m_origins);
        bytes = packet.bytes();
    });
    return bytes;
}

} // namespace calotype
