#include "pipeline/library/card.h"

#include "pipeline/core/system.h"
#include "pipeline/core/text.h"
#include "pipeline/library/folder_set.h"

#include <QDir>
#include <QLocale>
#include <QStorageInfo>

namespace calotype {
namespace {

void add(Card &card, const QString &folder, const FileProgress &progress)
{
    progress.throwIfCancelled();
    GroupedFolder contents = GroupedFolder::of(folder);
    std::ranges::move(contents.groups, std::back_inserter(card.groups));
    card.left += contents.others;
    card.errors += contents.errors;
    for (const QString &inner : std::as_const(contents.folders)) {
        if (QFileInfo(inner).isSymLink())
            card.left += inner;
        else
            add(card, inner, progress);
    }
}

bool isCard(const QString &root)
{
    return QFileInfo(childPath(root, "DCIM")).isDir() && !isInside(QDir::homePath(), root);
}

} // namespace

Card Card::read(const QString &folder, const FileProgress &progress)
{
    Card card;
    const QFileInfo place(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    add(card, place.filePath(), progress);
    if (place.fileName() != "DCIM")
        return card;
    // Many cameras keep their videos outside it.
    Card beside;
    for (const QString &name : QStringList{"PRIVATE", "AVCHD", "MP_ROOT", "XDROOT", "XFVC", "CRM", "CONTENTS"})
        add(beside, childPath(place.path(), name), progress);
    for (const FileGroup &group : beside.groups)
        for (const FileGroup::File &file : group.files)
            if (isVideoName(file.path))
                card.left.prepend(file.path);
    return card;
}

QStringList Card::mounted()
{
    QStringList roots;
    for (const QStorageInfo &volume : QStorageInfo::mountedVolumes())
        if (isCard(volume.rootPath()))
            roots += volume.rootPath();
    roots.removeDuplicates();
    return roots;
}

QString Card::extentOf(const QString &folder)
{
    const QString root = QStorageInfo(folder).rootPath();
    return !root.isEmpty() && isCard(root) && isInside(folder, childPath(root, "DCIM")) ? root : folder;
}

QString Card::summary() const
{
    int photos = 0;
    int videos = 0;
    qint64 bytes = 0;
    for (const FileGroup &group : groups) {
        photos += isVideoName(group.files.front().path) ? 0 : 1;
        for (const FileGroup::File &file : group.files) {
            videos += isVideoName(file.path) ? 1 : 0;
            bytes += QFileInfo(file.path).size();
        }
    }
    QStringList parts{Text::tr("%n photo(s)", nullptr, photos)};
    if (videos > 0)
        parts += Text::tr("%n video(s)", nullptr, videos);
    parts += QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
    return parts.join(", ");
}

bool isInside(const QString &path, const QString &folder)
{
    // By identity where there is one, as a card ignores case.
    const QString outer = realPath(folder);
    const std::optional<FileId> id = fileId(outer);
    for (QString inner = realPath(path);; inner = QFileInfo(inner).path()) {
        if (id ? fileId(inner) == id : inner == outer)
            return true;
        if (inner == QFileInfo(inner).path())
            return false;
    }
}

} // namespace calotype
