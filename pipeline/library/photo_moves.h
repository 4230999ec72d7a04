#pragma once

#include "pipeline/core/file_copy.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/export/name_pattern.h"

#include <stop_token>

// Renaming photos and moving them to other folders, with all that belongs to them. It is slow, and for any thread.
namespace calotype {

struct PhotoMove {
    QString from;
    QString to;
    FileIdentity file{};     // What `from` was when this was planned.
    bool isNumbered = false; // The name that it should have had is taken.
};

// A plan has the photos' files in the order given, each with the other half of its pair. A virtual copy stands for its
// file. Those that stay as they are have `to` equal to `from`. Both throw if a photo is not there.
std::vector<PhotoMove> planRenaming(const std::vector<Photo> &photos, const NamePattern &pattern, int firstNumber,
                                    const std::stop_token &stop = {});
std::vector<PhotoMove> planMoving(const std::vector<Photo> &photos, const QString &folder);

// With the sidecars and the kept changes that they have by now. All move, or it throws; see moveFiles(). Edits and
// presets that have one of them as a layer follow it.
void movePhotos(const std::vector<PhotoMove> &wanted, FileProgress &progress);

} // namespace calotype
