#include "pipeline/export/originals.h"

#include "pipeline/metadata/metadata.h"
#include "pipeline/sidecar/photo.h"

#include <QDateTime>
#include <QFileInfo>
#include <QMimeDatabase>

#include <sys/stat.h>
#include <sys/xattr.h>

namespace calotype {
namespace {

constexpr const char *markName = "user.calotype.export";

// An attribute outlives the content when another file is copied over this one, so it says which content it is for.
QByteArray markFor(const QString &path)
{
    const QFileInfo file(path);
    return QByteArray::number(file.size()) + ' ' + QByteArray::number(file.lastModified().toMSecsSinceEpoch());
}

bool isMarked(const QString &path)
{
    const QByteArray wanted = markFor(path);
    QByteArray found(wanted.size(), '\0');
    return ::getxattr(QFile::encodeName(path).constData(), markName, found.data(), found.size()) > 0 && found == wanted;
}

bool isPicture(const QString &path)
{
    return QMimeDatabase().mimeTypeForFile(path, QMimeDatabase::MatchContent).name().startsWith("image/");
}

} // namespace

void Originals::add(const QString &photo)
{
    const QFileInfo file(photo);
    m_files.insert(idOf(photo));
    m_folders.insert(idOf(file.path()));
    if (file.isSymLink())
        m_folders.insert(idOf(file.canonicalPath()));
}

bool Originals::include(const QString &path) const
{
    const QFileInfo file(path);
    if (!file.isFile())
        return false;
    const QString real = file.canonicalFilePath();
    if (m_files.contains(idOf(real)) || QFileInfo::exists(Photo{real}.sidecar()))
        return true;
    if (isMarked(real))
        return false;
    if (!file.isReadable())
        return true;
    const Maker maker = makerOf(real);
    return maker == Maker::Camera ||
           (maker == Maker::Unknown && m_folders.contains(idOf(file.canonicalPath())) && isPicture(real));
}

std::optional<Originals::FileId> Originals::idOf(const QString &path)
{
    struct stat status{};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return std::nullopt;
    return FileId(status.st_dev, status.st_ino);
}

void markAsExport(const QString &path)
{
    const QByteArray mark = markFor(path);
    ::setxattr(QFile::encodeName(path).constData(), markName, mark.constData(), mark.size(), 0);
}

} // namespace calotype
