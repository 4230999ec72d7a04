#pragma once

#include <QStringList>

#include <tuple>
#include <vector>

namespace calotype {

// A file, or one of its virtual copies. Each has a sidecar, and so an edit, of its own.
struct Photo {
    QString path{}; // Absolute.
    int copy = 1;   // 2 and more for virtual copies.

    QString sidecar() const; // IMG_1.NEF.xmp, or IMG_1.NEF.2.xmp.
    QString name() const;    // IMG_1.NEF, or IMG_1.NEF (2).
    // IMG_1.XMP and IMG_1.xmp, as other programs name a sidecar. Files with one stem have them in common.
    QStringList sharedSidecars() const;

    bool operator==(const Photo &) const = default;
    bool operator<(const Photo &other) const { return std::tie(path, copy) < std::tie(other.path, other.copy); }
};

// The files with a photo's ending, in the order of their names, each followed by its virtual copies. No file is opened.
std::vector<Photo> photosIn(const QString &folder);
// The photos that the sidecars in a folder are named after, whether their files are there or not.
std::vector<Photo> photosWithSidecarsIn(const QString &folder);
// A line for the user if that leaves photos out because their names are not in UTF-8; else it is empty.
QString noticeOfMisnamedPhotos(const QString &folder);

} // namespace calotype
