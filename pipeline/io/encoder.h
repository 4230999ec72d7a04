#pragma once

#include "pipeline/colour/profile.h"
#include "pipeline/io/bitmap.h"

#include <stop_token>
#include <vector>

namespace calotype {

struct Format {
    QString name; // As given to --format.
    QString label;
    QStringList suffixes;        // The first is the one that we write.
    std::vector<Sample> samples; // The first is the default.
    bool keepsAlpha = false;
    bool hasQuality = false;
};

const std::vector<Format> &writableFormats();
// By name or suffix, in any case. An unknown one throws a usage error that lists the known ones.
const Format &findFormat(const QString &nameOrSuffix);

struct Encoding {
    QString format = "jpeg";
    int quality = 92;
    Profile profile{};      // The one that the pixels are in. It is embedded.
    QString metadataFrom{}; // The photo whose metadata is carried over, if any.
};

// Writes RGB or RGBA pixels. The file appears whole or not at all, and replaces any that is there.
void encode(const Bitmap &pixels, const QString &path, const Encoding &encoding, const std::stop_token &stop = {});

} // namespace calotype
