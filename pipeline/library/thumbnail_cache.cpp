#include "pipeline/library/thumbnail_cache.h"

#include "pipeline/core/error.h"
#include "pipeline/io/encoder.h"
#include "pipeline/io/preview.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace calotype {
namespace {

// The part of the limit that may be written between two scans of the whole folder.
constexpr qint64 slackParts = 16;

// The folder may be the user's choice, and nothing else in it may be taken for ours.
const QString ending = ".calotype-thumbnail";

} // namespace

// Each run trims once after a few screens of new thumbnails, or many short runs would add up unseen.
ThumbnailCache::ThumbnailCache(QString folder, qint64 mostBytes)
    : m_folder(std::move(folder)), m_mostBytes(mostBytes), m_sinceTrim(mostBytes / slackParts * 15 / 16)
{
}

QString ThumbnailCache::usualFolder()
{
    const QString caches = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return qEnvironmentVariable("CALOTYPE_THUMBNAIL_DIR", caches + "/calotype/thumbnails");
}

QString ThumbnailCache::pathOf(Hash key) const
{
    return m_folder + '/' + QString::number(key, 16) + ending;
}

Bitmap ThumbnailCache::find(Hash key) const
{
    QFile file(pathOf(key));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    const std::optional<Source> stored = decodePreview(file.fileName(), std::numeric_limits<quint16>::max());
    return stored && stored->pixels.channels() == 3 ? stored->pixels : Bitmap();
}

void ThumbnailCache::store(Hash key, const Bitmap &image)
{
    QDir().mkpath(m_folder);
    if (!failureOf([&] { encode(image, pathOf(key), {.format = "jpeg", .quality = 88}); }).isEmpty())
        return;
    m_sinceTrim += QFileInfo(pathOf(key)).size();
    if (m_sinceTrim > m_mostBytes / slackParts) {
        m_sinceTrim = 0;
        trim();
    }
}

void ThumbnailCache::trim() const
{
    const QFileInfoList files = QDir(m_folder).entryInfoList({'*' + ending}, QDir::Files, QDir::Time);
    qint64 room = m_mostBytes - m_mostBytes / slackParts;
    for (const QFileInfo &file : files) {
        room -= file.size();
        if (room < 0)
            QFile::remove(file.filePath());
    }
}

} // namespace calotype
