#pragma once

#include "pipeline/io/formats/black_levels.h"

#include <QByteArray>

namespace calotype {

class TiffFile;

inline constexpr int photometricLinearRaw = 34892;

// False if a DNG has no directory of raw samples.
bool goToRawDirectory(const TiffFile &file);

// What a DNG says that LibRaw rounds, averages or leaves out.
struct DngTags {
    double baselineExposure = 0;
    std::optional<Chromaticity> asShotWhite{}; // If the white balance is given only so.
    std::optional<BlackLevels> black{};        // Of a mosaic of integers, from the active area's corner.
    std::vector<quint8> pattern{};             // A mosaic's colours, row by row from there.
    QByteArray opcodeList2{};
    QByteArray opcodeList3{};

    static DngTags of(const TiffFile &tiff);
};

} // namespace calotype
