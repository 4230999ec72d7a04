#include "pipeline/sidecar/record.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/core/text.h"
#include "pipeline/metadata/annotations.h"
#include "pipeline/metadata/colour_label.h"
#include "pipeline/metadata/embedded_xmp.h"
#include "pipeline/metadata/keywords.h"
#include "pipeline/metadata/xmp.h"
#include "pipeline/sidecar/camera_presets.h"
#include "pipeline/sidecar/history_xmp.h"
#include "pipeline/sidecar/shared_marks.h"
#include "pipeline/sidecar/unsaved_store.h"

#include <QFileInfo>

#include <mutex>

namespace calotype {
namespace {

template <typename Work>
auto unlessFailed(const Work &work) -> std::optional<decltype(work())>
{
    try {
        return work();
    } catch (const Error &) {
        return std::nullopt;
    }
}

// A drag saves one photo's record three times a second, so the last photo's are remembered.
QByteArrayList packetsOf(const QString &photo)
{
    static std::mutex mutex;
    static std::pair<Hash, QByteArrayList> last;
    const Hash version = versionOfFile(photo);
    if (const std::scoped_lock lock(mutex); last.first == version)
        return last.second;
    QByteArrayList packets = embeddedXmp(photo);
    const std::scoped_lock lock(mutex);
    last = {version, packets};
    return packets;
}

Record currentRecord(const XmpPacket &packet, const Photo &photo, const SharedMarks &marks)
{
    Record record = editsIn(packet, photo.path);
    record.annotations = marks.current();
    return record;
}

Record currentRecord(const Photo &photo, const QByteArrayList &embedded)
{
    const XmpPacket packet = readXmpFile(photo.sidecar());
    return currentRecord(packet, photo, SharedMarks(photo, embedded, packet));
}

// IMG_1.xmp is written first: if the sidecar then is not, the next reading takes the marks from there.
void save(XmpPacket &packet, const Photo &photo, const SharedMarks &marks, Record stored, const Record &wanted)
{
    const bool isNeeded = wanted != stored || (photo.copy > 1 && !QFileInfo::exists(photo.sidecar()));
    stored.annotations = marks.stored();
    storeRecord(packet, photo, stored, wanted);
    if (marks.send(wanted.annotations, packet) || isNeeded) {
        noteLabel(packet);
        writeXmpFile(photo.sidecar(), packet);
    }
}

} // namespace

Record recordIn(const XmpPacket &packet, const Photo &photo, const Annotations &fallback)
{
    Record record = editsIn(packet, photo.path);
    record.annotations = annotationsIn(packet, fallback);
    return record;
}

void storeRecord(XmpPacket &packet, const Photo &photo, const Record &before, const Record &after)
{
    if (after.history != before.history || after.snapshots != before.snapshots)
        storeEdits(packet, photo.path, after);
    storeAnnotations(packet, before.annotations, after.annotations);
    noteStarsOfReject(packet, before.annotations, after.annotations);
    noteRemovedKeywords(packet, before.annotations.keywords, after.annotations.keywords);
}

History historyFor(const Record &record, const Source &source)
{
    std::optional<History> history = record.history;
    // The photo must still be shown if its camera's preset is damaged.
    if (!history)
        history = unlessFailed([&] { return camera_presets::startFor(source); });
    return history ? *history : History::startFor(source);
}

Record readRecord(const Photo &photo)
{
    return readRecord(photo, packetsOf(photo.path));
}

Record readRecord(const Photo &photo, const QByteArrayList &embedded)
{
    return withErrorContext(
        Text::tr("%1: cannot read the edit").arg(photo.sidecar()),
        [&] { return UnsavedStore(photo).mergedInto(currentRecord(photo, embedded)); }, Error::Kind::Failure);
}

Record updateRecord(const Photo &photo, const Record::Change &change, std::chrono::milliseconds lockTimeout)
{
    const QString path = photo.sidecar();
    const auto saving = [&](const auto &work) {
        return withErrorContext(Text::tr("%1: cannot save the edit").arg(path), work, Error::Kind::Failure);
    };
    const QByteArrayList embedded = packetsOf(photo.path);
    // On the folder, as each save replaces the sidecar with a new file.
    const FolderLock lock = saving([&] { return FolderLock(QFileInfo(photo.path).path(), lockTimeout); });
    const auto update = [&](const UnsavedStore *unsaved) {
        XmpPacket packet = saving([&] { return readXmpFile(path); });
        const SharedMarks marks = saving([&] { return SharedMarks(photo, embedded, packet); });
        Record stored = saving([&] { return currentRecord(packet, photo, marks); });
        Record record = unsaved ? saving([&] { return unsaved->mergedInto(stored); }) : stored;
        change(record);
        saving([&] { save(packet, photo, marks, std::move(stored), record); });
        return record;
    };
    const UnsavedStore unsaved(photo);
    if (!unsaved.exists())
        return update(nullptr);
    const FolderLock unsavedLock = saving(UnsavedStore::lock);
    Record record = update(&unsaved);
    unsaved.discard();
    return record;
}

Record keepUnsaved(const Photo &photo, const Record::Change &change)
{
    return keepUnsaved(UnsavedStore(photo), change, std::nullopt);
}

Record keepUnsaved(const UnsavedStore &unsaved, const Record::Change &change,
                   const std::optional<Annotations> &lastRead)
{
    const Photo &photo = unsaved.photo();
    // They are filed under the photo's size and date, and would not be found when its drive is back.
    if (!unsaved.file().exists())
        throw Error(Text::tr("%1: there is no such file").arg(photo.path));
    const QByteArrayList embedded = packetsOf(photo.path);
    std::optional<Record> stored = unlessFailed([&] { return currentRecord(photo, embedded); });
    if (!QFileInfo::exists(photo.path) && !QFileInfo::exists(photo.sidecar()))
        stored.reset();
    const FolderLock lock = UnsavedStore::lock();
    if (!stored)
        return unsaved.change({.annotations = lastRead.value_or(SharedMarks(photo, embedded, XmpPacket({})).current())},
                              change);
    unsaved.change(*stored, change);
    return unsaved.mergedInto(*stored);
}

std::optional<Record> unsavedRecord(const Photo &photo)
{
    const UnsavedStore unsaved(photo);
    return unsaved.exists() ? std::optional(unsaved.wanted()) : std::nullopt;
}

} // namespace calotype
