#pragma once

#include "pipeline/core/file_copy.h"
#include "pipeline/export/name_pattern.h"

// Copying a card into a folder. It keeps no state: what the folders hold tells what is still to do, so it can be
// stopped at any moment and repeated.
namespace calotype {

struct ImportSettings {
    QString from;
    QString to;
    NamePattern name{};
    QString backup{}; // Empty for none.

    // Throws a usage error if they could not work, or would write to the card.
    void check() const;
};

// The numbers count photos' and videos' files, so a pair is two.
struct ImportResult {
    int copied = 0;
    int skipped = 0; // They were there already.
    int backedUp = 0;
    int missing = 0; // Not in the folder, or not in the backup: they failed, or their turn did not come.
    QStringList errors{};
    QStringList left{};       // The other files on the card that were not copied.
    QStringList superseded{}; // Its sidecars whose photos have another by now, which stays.
    QString folder{};         // The innermost that has all the new photos, or if there are none, all the old.

    // Such as "Files: 48 imported, 2 there already".
    QString text() const;
};

// Throws only as check() does. It is slow, and for any thread; one at a time in a process.
ImportResult importPhotos(const ImportSettings &settings, FileProgress &progress);

} // namespace calotype
