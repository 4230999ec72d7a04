#include "pipeline/sidecar/pairs.h"

#include "pipeline/io/decoder.h"

#include <QSet>

namespace calotype {
namespace {

QString endingOf(const QString &path)
{
    return path.mid(path.lastIndexOf('.') + 1).toLower();
}

QStringView stemOf(const QString &path)
{
    return QStringView(path).left(path.lastIndexOf('.'));
}

} // namespace

bool isRawName(const QString &path)
{
    static const QStringList list = rawSuffixes();
    static const QSet<QString> endings(list.begin(), list.end());
    return endings.contains(endingOf(path));
}

QHash<QString, QString> pairsAmong(const std::vector<Photo> &photos)
{
    static const QStringList finished{"jpg", "jpeg", "hif", "heic", "heif"};
    QHash<QStringView, QString> unpaired; // Finished pictures, by their stem.
    for (const Photo &photo : photos)
        if (photo.copy == 1 && finished.contains(endingOf(photo.path)) && !unpaired.contains(stemOf(photo.path)))
            unpaired.insert(stemOf(photo.path), photo.path);
    QHash<QString, QString> pairs;
    for (const Photo &photo : photos) {
        if (photo.copy != 1 || !unpaired.contains(stemOf(photo.path)) || !isRawName(photo.path))
            continue;
        const QString other = unpaired.take(stemOf(photo.path));
        pairs.insert(photo.path, other);
        pairs.insert(other, photo.path);
    }
    return pairs;
}

} // namespace calotype
