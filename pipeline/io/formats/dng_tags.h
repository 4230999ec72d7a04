#pragma once

#include "pipeline/io/source.h"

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
    std::vector<double> asShotNeutral{};
    int orientation = 1;
    QByteArray opcodeList1{};
    QByteArray opcodeList2{};
    QByteArray opcodeList3{};
    QByteArray gainTable{};
    bool isGainTable2 = false; // ProfileGainTableMap2.

    static DngTags of(const TiffFile &tiff);
};

} // namespace calotype
