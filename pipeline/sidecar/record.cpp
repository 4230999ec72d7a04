#include "pipeline/sidecar/record.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_version.h"
#include "pipeline/core/text.h"
#include "pipeline/metadata/annotations_xmp.h"
#include "pipeline/metadata/embedded_xmp.h"
#include "pipeline/metadata/xmp_file.h"
#include "pipeline/sidecar/history_xmp.h"
#include "pipeline/sidecar/merge.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace calotype {
namespace {

// The lock is on the folder, as a sidecar is replaced by each save. It leaves no file behind, and ends with its
// process. Where a file system has no locks, we go without.
class FolderLock {
public:
    explicit FolderLock(const Photo &photo)
        : m_folder(::open(QFile::encodeName(QFileInfo(photo.path).path()).constData(), O_RDONLY | O_CLOEXEC))
    {
        if (m_folder >= 0)
            ::flock(m_folder, LOCK_EX);
    }
    ~FolderLock()
    {
        if (m_folder >= 0)
            ::close(m_folder);
    }
    Q_DISABLE_COPY_MOVE(FolderLock)

private:
    int m_folder;
};

Record recordIn(const XmpPacket &packet, const Photo &photo, const Annotations &fallback = {})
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
}

template <typename Work>
auto unlessFailed(const Work &work) -> std::optional<decltype(work())>
{
    try {
        return work();
    } catch (const Error &) {
        return std::nullopt;
    }
}

// A drag saves one photo's record three times a second, so each thread remembers the last photo's.
QByteArrayList packetsOf(const QString &photo)
{
    thread_local Hash version = 0;
    thread_local QByteArrayList packets;
    if (const Hash present = versionOfFile(photo); present != version) {
        packets = embeddedXmp(photo);
        version = present;
    }
    return packets;
}

// These files are not ours to write, so a flaw in one is no reason to stop.
Annotations annotationsFromElsewhere(const Photo &photo, const QByteArrayList &embedded)
{
    Annotations found;
    for (const QByteArray &bytes : embedded)
        found = unlessFailed([&] { return annotationsIn(XmpPacket(bytes), found); }).value_or(found);
    for (const QString &path : photo.sharedSidecars())
        if (QFileInfo::exists(path))
            found = unlessFailed([&] { return annotationsIn(readXmpFile(path), found); }).value_or(found);
    return found;
}

// Changes that could not be put in a sidecar: the record as it was then, and as it should be.
class UnsavedStore {
public:
    explicit UnsavedStore(const Photo &photo)
    {
        // The next memory card may have another photo at the same path.
        const QFileInfo file(photo.path);
        const QString identity =
            QString("%1 %2 ").arg(file.size()).arg(file.lastModified().toSecsSinceEpoch()) + photo.sidecar();
        const QString stem =
            folder() + '/' +
            QString::fromLatin1(QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha1).toHex());
        m_before = stem + ".before.xmp";
        m_wanted = stem + ".xmp";
    }

    bool exists() const { return QFileInfo::exists(m_wanted); }
    Record wanted() const { return read(m_wanted); }
    Record laidOn(const Record &stored) const { return exists() ? merged(read(m_before), wanted(), stored) : stored; }

    // Returns what is wanted now.
    Record change(const Record &stored, const Record::Change &change) const
    {
        const std::optional<Record> kept = exists() ? std::optional(wanted()) : std::nullopt;
        if (!kept) {
            QDir().mkpath(folder());
            write(m_before, stored);
        }
        Record record = kept.value_or(stored);
        change(record);
        if (record != kept)
            write(m_wanted, record);
        return record;
    }

    void discard() const
    {
        QFile::remove(m_wanted);
        QFile::remove(m_before);
    }

private:
    static QString folder() { return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved"; }

    static Record read(const QString &path)
    {
        return withErrorContext(path, [&] { return recordIn(readXmpFile(path), {}); });
    }

    static void write(const QString &path, const Record &record)
    {
        XmpPacket packet({});
        storeRecord(packet, {}, {}, record);
        withErrorContext(path, [&] { writeXmpFile(path, packet); });
    }

    QString m_before;
    QString m_wanted;
};

} // namespace

History historyFor(const Record &record, const Source &source)
{
    return record.history ? *record.history : History::startFor(source);
}

Record readRecord(const Photo &photo)
{
    return readRecord(photo, packetsOf(photo.path));
}

Record readRecord(const Photo &photo, const QByteArrayList &embedded)
{
    const Annotations fallback = annotationsFromElsewhere(photo, embedded);
    return withErrorContext(
        Text::tr("%1: cannot read the edit").arg(photo.sidecar()),
        [&] { return UnsavedStore(photo).laidOn(recordIn(readXmpFile(photo.sidecar()), photo, fallback)); },
        Error::Kind::Failure);
}

Record updateRecord(const Photo &photo, const Record::Change &change)
{
    const QString path = photo.sidecar();
    const auto saving = [&](const auto &work) {
        return withErrorContext(Text::tr("%1: cannot save the edit").arg(path), work, Error::Kind::Failure);
    };
    const Annotations fallback = annotationsFromElsewhere(photo, packetsOf(photo.path));
    const UnsavedStore aside(photo);
    const FolderLock turn(photo);
    XmpPacket packet = saving([&] { return readXmpFile(path); });
    const Record stored = saving([&] { return recordIn(packet, photo, fallback); });
    Record record = saving([&] { return aside.laidOn(stored); });
    change(record);
    if (record != stored || (photo.copy > 1 && !QFileInfo::exists(path))) {
        saving([&] {
            storeRecord(packet, photo, stored, record);
            writeXmpFile(path, packet);
        });
    }
    aside.discard();
    return record;
}

Record keepAside(const Photo &photo, const Record::Change &change)
{
    // They are filed under the photo's size and date, and would not be found when its drive is back.
    if (!QFileInfo::exists(photo.path))
        throw Error(Text::tr("%1: there is no such file").arg(photo.path));
    const Annotations fallback = annotationsFromElsewhere(photo, packetsOf(photo.path));
    const UnsavedStore aside(photo);
    const FolderLock turn(photo);
    const std::optional<Record> stored =
        unlessFailed([&] { return recordIn(readXmpFile(photo.sidecar()), photo, fallback); });
    if (!stored)
        return aside.change({.annotations = fallback}, change);
    aside.change(*stored, change);
    return aside.laidOn(*stored);
}

std::optional<Record> keptAside(const Photo &photo)
{
    const UnsavedStore aside(photo);
    return aside.exists() ? std::optional(aside.wanted()) : std::nullopt;
}

} // namespace calotype
