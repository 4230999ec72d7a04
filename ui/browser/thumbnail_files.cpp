#include "ui/browser/thumbnail_files.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace calotype {
namespace {

// The part of the limit that may be written between two looks at the whole folder.
constexpr qint64 slackParts = 16;

// The folder may be the user's choice, and nothing else in it may be taken for ours.
const QString ending = ".calotype-thumbnail";

} // namespace

// Each run trims once after a few screens of new thumbnails, or many short runs would add up unseen.
ThumbnailFiles::ThumbnailFiles(QString folder, qint64 mostBytes)
    : m_folder(std::move(folder)), m_mostBytes(mostBytes), m_sinceTrim(mostBytes / slackParts * 15 / 16)
{
}

QString ThumbnailFiles::usualFolder()
{
    const QString caches = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    return qEnvironmentVariable("CALOTYPE_THUMBNAIL_DIR", caches + "/calotype/thumbnails");
}

QString ThumbnailFiles::pathOf(Hash key) const
{
    return m_folder + '/' + QString::number(key, 16) + ending;
}

QImage ThumbnailFiles::find(Hash key) const
{
    QFile file(pathOf(key));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return QImage::fromData(file.readAll(), "jpeg");
}

void ThumbnailFiles::store(Hash key, const QImage &image)
{
    constexpr int quality = 88;
    QDir().mkpath(m_folder);
    QSaveFile file(pathOf(key));
    if (!file.open(QIODevice::WriteOnly) || !image.save(&file, "jpeg", quality))
        return;
    m_sinceTrim += file.pos();
    if (file.commit() && m_sinceTrim > m_mostBytes / slackParts) {
        m_sinceTrim = 0;
        trim();
    }
}

void ThumbnailFiles::trim() const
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
