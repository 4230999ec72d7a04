#include "pipeline/metadata/xmp_file.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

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
    // The edit may be on a drive that is not there now.
    if (info.isSymLink() && !info.exists())
        throw Error(Text::tr("it is a link to a file that is not there"));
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

} // namespace

XmpPacket readXmpFile(const QString &path)
{
    return XmpPacket(contentsOf(path));
}

void writeXmpFile(const QString &path, const XmpPacket &packet)
{
    const QByteArray bytes = packet.bytes();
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

} // namespace calotype
