#pragma once

#include "pipeline/colour/profile.h"
#include "pipeline/core/bitmap.h"
#include "pipeline/metadata/metadata.h"

#include <stop_token>
#include <vector>

namespace calotype {

struct HdrGainMap;

// How a format holds light above white, for an HDR screen.
enum class HdrForm { None, GainMap, Pq };

struct Depth {
    Sample sample; // Of the pixels that the file is made from.
    int bits = 8 * bytesOf(sample);
};

struct Format {
    QString name; // As given to --format.
    QString label;
    QStringList suffixes;      // The first is the one that we write.
    std::vector<Depth> depths; // The first is the default.
    bool keepsAlpha = false;
    bool hasQuality = false;
    bool keepsGrey = false;
    bool isLinear = false; // It has primaries in place of a profile.
    HdrForm hdr = HdrForm::None;

    // The profile that pixels must be in, for a file of this format that is to have `wanted`.
    Profile storedProfile(const Profile &wanted) const;
};

const std::vector<Format> &writableFormats();
// By name or suffix, in any case. An unknown one throws a usage error that lists the known ones.
const Format &findFormat(const QString &nameOrSuffix);

struct Encoding {
    QString format = "jpeg";
    int quality = 92;
    Profile profile{};      // The one that the pixels are in. It is embedded.
    QString metadataFrom{}; // The photo whose metadata is carried over, if any.
    KeptMetadata metadata = KeptMetadata::AllButLocation;
    int bits = 0;                             // A channel's in the file, if they are fewer than the pixels have.
    std::optional<Annotations> annotations{}; // In place of those that the photo itself has.
    QStringList sidecars{};                   // Whose captions, times and the like do too, the last above all.
    Placement placement{};
    std::optional<QSizeF> resolution{}; // Pixels for each inch, if the picture has a physical size.
    // For a format of that HdrForm. For PQ the pixels are floats in working RGB, and the format chooses the bits.
    std::shared_ptr<const HdrGainMap> gainMap{};
    bool isPq = false;
};

// Writes RGB or RGBA pixels. The file appears whole or not at all, and replaces any that is there.
void encode(const Bitmap &pixels, const QString &path, const Encoding &encoding, const std::stop_token &stop = {});

} // namespace calotype
