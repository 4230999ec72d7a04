#pragma once

#include "pipeline/export/name_pattern.h"

#include <QHash>
#include <QSet>

namespace calotype {

// The files of a folder that have one stem, and keep one when they are imported or renamed.
struct FileGroup {
    struct File {
        QString path;
        QStringList sidecars{}; // IMG_1.NEF.xmp, those of its virtual copies, and other editors'.
    };

    QString stem;              // With the folder.
    std::vector<File> files{}; // Raws, then other photos, then videos. There is at least one.
    QStringList shared{};      // IMG_1.xmp, or a voice memo.

    // What follows the stem in the path of one of these files, as in ".NEF.xmp".
    QString tailOf(const QString &path) const { return path.mid(stem.size()); }
};

// All paths are absolute, and in the order of their names. No file is opened.
struct GroupedFolder {
    std::vector<FileGroup> groups;
    QStringList folders;
    QStringList others; // With hidden files and folders, and other programs' folders.
    QStringList errors; // Why a photo, or the whole folder, is not listed.

    static GroupedFolder of(const QString &folder);
};

// By its name: a folder in which previews, deleted files or snapshots are kept.
bool belongsToAnotherProgram(const QString &name);
// IMG_9 before IMG_10, as photosIn() has them.
void sortByName(QStringList &paths);
// By the ending alone.
bool isVideoName(const QString &path);
QString withoutEnding(const QString &path);
// With its links resolved, as far as it exists.
QString realPath(const QString &path);

// The stem that a pattern gives a photo or a video, from the folder that it is to go into.
QString stemByPattern(const NamePattern &pattern, const QString &path, int sequence);

// Hands out stems that nothing else has, whatever its case and ending. So a JPEG never pairs with a stranger's raw, and
// no photo gets a sidecar that was left behind.
class StemAllocator {
public:
    // The files in `leaving` do not count.
    explicit StemAllocator(QSet<QString> leaving = {}) : m_leaving(std::move(leaving)) {}

    // `wanted` itself, or with -2, -3 and so on.
    QString take(const QString &wanted);
    void reserve(const QString &stem);

private:
    QSet<QString> &takenBeside(const QString &stem);

    QSet<QString> m_leaving;
    QHash<QString, QSet<QString>> m_taken; // By folder, in lower case.
    QHash<QString, int> m_lastNumbers;     // By wanted stem.
};

} // namespace calotype
