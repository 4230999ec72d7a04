#pragma once

#include "pipeline/core/file_copy.h"
#include "pipeline/library/file_groups.h"

namespace calotype {

// What there is to import from a memory card, or from any folder, with its sub-folders.
struct Card {
    std::vector<FileGroup> groups; // By folder and name. Their places are their {sequence} numbers.
    QStringList left;              // What is neither a photo, a video nor a sidecar, and videos beside a DCIM.
    QStringList errors;            // Why something could not be listed.

    static Card read(const QString &folder, const FileProgress &progress);
    // The mounted drives that have a DCIM folder. It may be slow.
    static QStringList mounted();
    // What must not be written while importing from the folder: itself, or the drive whose DCIM it is in.
    static QString extentOf(const QString &folder);

    // Such as "120 photos, 3 videos, 4.2 GB". A pair counts once. It looks at each file's size.
    QString summary() const;
};

// Whether the path, which need not exist yet, is the folder or lies in it, wherever links lead.
bool isInside(const QString &path, const QString &folder);

} // namespace calotype
