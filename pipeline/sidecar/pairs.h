#pragma once

#include "pipeline/sidecar/photo.h"

#include <QHash>

// A raw and the JPEG or HEIF that the camera saved with it: two files with one stem in one folder.
namespace calotype {

// By the ending alone.
bool isRawName(const QString &path);

// For each file among the photos that is half of a pair, the other half. Both ways are in it.
QHash<QString, QString> pairsAmong(const std::vector<Photo> &photos);

} // namespace calotype
