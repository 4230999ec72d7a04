#include "pipeline/edit/sidecar.h"

#include "pipeline/edit/history_xmp.h"
#include "pipeline/naming.h"
#include "pipeline/text.h"

#include <QFileInfo>
#include <QSaveFile>

namespace calotype {
namespace {

void checkSize(qint64 bytes)
{
    constexpr qint64 mostMegabytes = 32;
    if (bytes > mostMegabytes << 20)
        throw Error(Text::tr("it is over the limit of %1 MB").arg(mostMegabytes));
}

// Empty if there is no such file.
QByteArray contentsOf(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return {};
    if (!info.isFile())
        throw Error(Text::tr("it is not a file"));
    checkSize(info.size());
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw Error(file.errorString());
    return bytes;
}

void replaceContents(const QString &path, const QByteArray &bytes)
{
    checkSize(bytes.size());
    // The mark is honoured even for root, whom the system would let through.
    if (const QFileInfo info(path); info.exists() && !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup)))
        throw Error(Text::tr("it is read-only"));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw Error(file.errorString());
    // Without the flush, commit() overlooks a full disk. After a partial write, only the system knows the cause.
    if (file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        throw Error(qt_error_string());
}

} // namespace

QString sidecarPath(const QString &photo)
{
    return photo + ".xmp";
}

std::optional<History> readSidecar(const QString &path)
{
    return naming(
        Text::tr("%1: cannot read the edit").arg(path), [&] { return historyIn(XmpPacket(contentsOf(path))); },
        Error::Kind::Failure);
}

History readEditFile(const QString &path)
{
    if (std::optional<History> history = readSidecar(path))
        return *std::move(history);
    throw Error(QFileInfo::exists(path) ? Text::tr("%1: there is no Calotype edit in this file").arg(path)
                                        : Text::tr("%1: there is no such file").arg(path));
}

void writeSidecar(const QString &path, const History &history)
{
    const auto write = [&] {
        XmpPacket packet(contentsOf(path));
        historyIn(packet); // What cannot be read must not be replaced.
        storeHistory(packet, history);
        replaceContents(path, packet.bytes());
    };
    naming(Text::tr("%1: cannot save the edit").arg(path), write, Error::Kind::Failure);
}

} // namespace calotype
