#include "pipeline/edit/record.h"

#include "pipeline/edit/annotations_xmp.h"
#include "pipeline/edit/history_xmp.h"
#include "pipeline/edit/merge.h"
#include "pipeline/edit/xmp_file.h"
#include "pipeline/io/embedded_xmp.h"
#include "pipeline/naming.h"
#include "pipeline/text.h"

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
class Turn {
public:
    explicit Turn(const Photo &photo)
        : m_folder(::open(QFile::encodeName(QFileInfo(photo.path).path()).constData(), O_RDONLY | O_CLOEXEC))
    {
        if (m_folder >= 0)
            ::flock(m_folder, LOCK_EX);
    }
    ~Turn()
    {
        if (m_folder >= 0)
            ::close(m_folder);
    }
    Q_DISABLE_COPY_MOVE(Turn)

private:
    int m_folder;
};

Record recordIn(const XmpPacket &packet, const Annotations &fallback = {})
{
    return {historyIn(packet), snapshotsIn(packet), annotationsIn(packet, fallback)};
}

void storeRecord(XmpPacket &packet, const Record &before, const Record &after)
{
    if (after.history != before.history)
        storeHistory(packet, after.history);
    if (after.snapshots != before.snapshots)
        storeSnapshots(packet, after.snapshots);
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

// These files are not ours to write, so a flaw in one is no reason to stop.
Annotations annotationsFromElsewhere(const Photo &photo)
{
    Annotations found;
    for (const QByteArray &bytes : embeddedXmp(photo.path))
        found = unlessFailed([&] { return annotationsIn(XmpPacket(bytes), found); }).value_or(found);
    for (const QString &path : photo.sharedSidecars())
        if (QFileInfo::exists(path))
            found = unlessFailed([&] { return annotationsIn(readXmpFile(path), found); }).value_or(found);
    return found;
}

Record storedRecord(const Photo &photo)
{
    return recordIn(readXmpFile(photo.sidecar()), annotationsFromElsewhere(photo));
}

// Changes that could not be put in a sidecar: the record as it was then, and as it should be.
class Aside {
public:
    explicit Aside(const Photo &photo)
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
        Record record = exists() ? wanted() : stored;
        if (!exists()) {
            QDir().mkpath(folder());
            write(m_before, stored);
        }
        change(record);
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
        return naming(path, [&] { return recordIn(readXmpFile(path)); });
    }

    static void write(const QString &path, const Record &record)
    {
        XmpPacket packet({});
        storeRecord(packet, {}, record);
        naming(path, [&] { writeXmpFile(path, packet); });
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
    return naming(
        Text::tr("%1: cannot read the edit").arg(photo.sidecar()),
        [&] { return Aside(photo).laidOn(storedRecord(photo)); }, Error::Kind::Failure);
}

Record updateRecord(const Photo &photo, const Record::Change &change)
{
    const QString path = photo.sidecar();
    const auto saving = [&](const auto &work) {
        return naming(Text::tr("%1: cannot save the edit").arg(path), work, Error::Kind::Failure);
    };
    const Annotations fallback = annotationsFromElsewhere(photo);
    const Aside aside(photo);
    const Turn turn(photo);
    XmpPacket packet = saving([&] { return readXmpFile(path); });
    const Record stored = saving([&] { return recordIn(packet, fallback); });
    Record record = saving([&] { return aside.laidOn(stored); });
    change(record);
    if (record != stored || (photo.copy > 1 && !QFileInfo::exists(path))) {
        saving([&] {
            storeRecord(packet, stored, record);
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
    const Aside aside(photo);
    const Turn turn(photo);
    const std::optional<Record> stored = unlessFailed([&] { return storedRecord(photo); });
    if (!stored)
        return aside.change({.annotations = annotationsFromElsewhere(photo)}, change);
    aside.change(*stored, change);
    return aside.laidOn(*stored);
}

std::optional<Record> keptAside(const Photo &photo)
{
    const Aside aside(photo);
    return aside.exists() ? std::optional(aside.wanted()) : std::nullopt;
}

} // namespace calotype
