#include "pipeline/sidecar/unsaved_store.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/metadata/xmp.h"
#include "pipeline/sidecar/merge.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace calotype {
namespace {

using namespace std::chrono_literals;

QString folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved";
}

Record read(const QString &path)
{
    return withErrorContext(path, [&] { return recordIn(readXmpFile(path), {}); });
}

void write(const QString &path, const Record &record)
{
    XmpPacket packet({});
    storeRecord(packet, {}, {}, record);
    withErrorContext(path, [&] { writeXmpFile(path, packet); });
}

QByteArray startOf(const QString &path)
{
    constexpr qint64 mostBytes = 64 << 10;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(mostBytes) : QByteArray();
}

// Without the inode, which a memory card does not keep. Sidecars that are written together often share a size and a
// date, so the contents count too.
QByteArray stateOf(const QString &sidecar, const FileIdentity &file)
{
    return QByteArray::number(file.size) + ' ' + QByteArray::number(file.date) + ' ' +
           QCryptographicHash::hash(startOf(sidecar), QCryptographicHash::Sha1).toHex();
}

} // namespace

UnsavedStore::UnsavedStore(const Photo &photo) : UnsavedStore(photo, FileIdentity::of(photo.path)) {}

UnsavedStore::UnsavedStore(Photo photo, const FileIdentity &file) : m_photo(std::move(photo)), m_file(file)
{
    const QString key = QString("%1 %2 ").arg(file.size).arg(file.date / 1000) + m_photo.sidecar();
    // With OpenSSL, making one takes as long as reading a photo's metadata.
    thread_local QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.reset();
    hash.addData(key.toUtf8());
    m_stem = folder() + '/' + QString::fromLatin1(hash.result().toHex());
}

std::vector<UnsavedStore> UnsavedStore::list()
{
    std::vector<UnsavedStore> all;
    for (const QFileInfo &file : QDir(folder()).entryInfoList({"*.json"}, QDir::Files)) {
        const QJsonObject entry = QJsonDocument::fromJson(startOf(file.filePath())).object();
        const auto number = [&](const QString &key) { return entry.value(key).toInteger(); };
        const UnsavedStore store({entry.value("path").toString(), entry.value("copy").toInt()},
                                 {quint64(number("device")), quint64(number("inode")), number("size"), number("date")});
        // A damaged entry leads to no changes. They are listed again when their photo is seen.
        if (store.exists())
            all.push_back(store);
    }
    return all;
}

FolderLock UnsavedStore::lock()
{
    QDir().mkpath(folder());
    return {folder(), 5s};
}

bool UnsavedStore::exists() const
{
    return QFileInfo::exists(wantedPath());
}

Record UnsavedStore::wanted() const
{
    return read(wantedPath());
}

Record UnsavedStore::mergedInto(const Record &stored) const
{
    if (!exists())
        return stored;
    const Record before = read(beforePath());
    const Record after = wanted();
    // A reader holds no lock, so they may have been saved and discarded meanwhile.
    return exists() ? merged(before, after, stored) : stored;
}

Record UnsavedStore::change(const Record &stored, const Record::Change &change) const
{
    const std::optional<Record> kept = exists() ? std::optional(wanted()) : std::nullopt;
    if (!kept)
        write(beforePath(), stored);
    Record record = kept.value_or(stored);
    change(record);
    if (record != kept)
        write(wantedPath(), record);
    setListed(true);
    return record;
}

void UnsavedStore::moveTo(const UnsavedStore &target) const
{
    const FolderLock held = lock();
    if (!exists())
        return;
    if (target.exists())
        throw Error(Text::tr("%1: it has unsaved changes of its own").arg(target.photo().name()));
    target.change(read(beforePath()), [record = wanted()](Record &moved) { moved = record; });
    discard();
}

void UnsavedStore::discard() const
{
    QFile::remove(wantedPath());
    QFile::remove(beforePath());
    QFile::remove(disputePath());
    setListed(false);
}

void UnsavedStore::setDisputed(const FileIdentity &sidecar) const
{
    const QByteArray state = stateOf(photo().sidecar(), sidecar);
    const bool isNew = startOf(disputePath()) != state && FileIdentity::of(photo().sidecar()) == sidecar;
    if (QFile file(disputePath()); isNew && file.open(QIODevice::WriteOnly))
        file.write(state);
}

bool UnsavedStore::isDisputed(const FileIdentity &sidecar) const
{
    const QByteArray disputed = startOf(disputePath());
    return !disputed.isEmpty() && disputed == stateOf(photo().sidecar(), sidecar);
}

void UnsavedStore::setListed(bool listed) const
{
    QFile file(m_stem + ".json");
    if (!listed) {
        file.remove();
        return;
    }
    const QByteArray entry = QJsonDocument(QJsonObject{{"path", m_photo.path},
                                                       {"copy", m_photo.copy},
                                                       {"device", qint64(m_file.device)},
                                                       {"inode", qint64(m_file.inode)},
                                                       {"size", m_file.size},
                                                       {"date", m_file.date}})
                                 .toJson();
    // If this fails, the changes are still found through their photo.
    if (startOf(file.fileName()) != entry && file.open(QIODevice::WriteOnly))
        file.write(entry);
}

} // namespace calotype
