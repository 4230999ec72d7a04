#include "pipeline/sidecar/photo.h"

#include "pipeline/core/text.h"
#include "pipeline/io/decoder.h"
#include "pipeline/sidecar/sidecar.h"

#include <QCollator>
#include <QDir>
#include <QSet>

#include <algorithm>
#include <filesystem>

namespace calotype {
namespace {

bool endsLikePhoto(const QString &name)
{
    static const QStringList suffixes = photoSuffixes();
    return name.contains('.') && suffixes.contains(name.section('.', -1).toLower());
}

// Of the files that are not hidden, as bytes. QDir has no way to name one that is not in UTF-8, and that of Qt 6.8 ends
// its list there.
QByteArrayList rawNamesIn(const QString &folder)
{
    QByteArrayList names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder.toStdString(), error); !error && entry != end(entry);
         entry.increment(error)) {
        const QByteArray name = QByteArray::fromStdString(entry->path().filename().native());
        if (std::error_code gone; !name.startsWith('.') && entry->is_regular_file(gone))
            names += name;
    }
    return names;
}

QStringList namesIn(const QString &folder)
{
    QStringList names;
    for (const QByteArray &name : rawNamesIn(folder))
        if (name.isValidUtf8())
            names += QString::fromUtf8(name);
    return names;
}

// "IMG_1.NEF.2.xmp" gives IMG_1.NEF and 2. For any other name the copy is under 2.
Photo copyNamedBy(const QString &name)
{
    const QString ending = sidecarPath({});
    if (!name.endsWith(ending))
        return {};
    const QString stem = name.chopped(ending.size());
    const Photo copy{stem.section('.', 0, -2), stem.section('.', -1).toInt()};
    return copy.sidecar() == name ? copy : Photo();
}

} // namespace

QString Photo::sidecar() const
{
    return sidecarPath(copy == 1 ? path : path + '.' + QString::number(copy));
}

QString Photo::name() const
{
    const QString file = QFileInfo(path).fileName();
    return copy == 1 ? file : QString("%1 (%2)").arg(file, QString::number(copy));
}

QStringList Photo::sharedSidecars() const
{
    const QFileInfo file(path);
    const QString stem = path.chopped(file.fileName().size()) + file.completeBaseName();
    return {stem + ".XMP", sidecarPath(stem)};
}

std::vector<Photo> photosIn(const QString &folder)
{
    const QDir directory(folder);
    const QStringList names = namesIn(directory.absolutePath());
    QSet<QString> files;
    std::vector<Photo> photos;
    for (const QString &name : names) {
        if (endsLikePhoto(name)) {
            files += name;
            photos.push_back({name});
        }
    }
    for (const QString &name : names)
        if (const Photo copy = copyNamedBy(name); copy.copy > 1 && files.contains(copy.path))
            photos.push_back(copy);

    // In one language for all, so that an export's numbers do not depend on it. The C locale cannot count.
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::sort(photos, [&](const Photo &first, const Photo &second) {
        const int order = collator.compare(first.path, second.path);
        return order == 0 ? first < second : order < 0;
    });
    // Not QDir::filePath(), to which a name that starts with a colon is absolute.
    const QString absolute = directory.absolutePath();
    for (Photo &photo : photos)
        photo.path = QDir::cleanPath(absolute + '/' + photo.path);
    return photos;
}

std::vector<Photo> photosWithSidecarsIn(const QString &folder)
{
    const QString ending = sidecarPath({});
    std::vector<Photo> photos;
    for (const QString &name : namesIn(folder)) {
        if (!name.endsWith(ending))
            continue;
        const Photo copy = copyNamedBy(name);
        const Photo photo = copy.copy > 1 ? copy : Photo{name.chopped(ending.size())};
        photos.push_back({QDir::cleanPath(folder + '/' + photo.path), photo.copy});
    }
    return photos;
}

QString noticeOfMisnamedPhotos(const QString &folder)
{
    const auto count = int(std::ranges::count_if(rawNamesIn(folder), [](const QByteArray &name) {
        return !name.isValidUtf8() && endsLikePhoto(QString::fromLatin1(name));
    }));
    if (count == 0)
        return {};
    return Text::tr("%1: only photos whose names are in UTF-8 can be opened; %n left out", nullptr, count).arg(folder);
}

} // namespace calotype
