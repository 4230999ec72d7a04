#pragma once

#include "pipeline/colour/spaces.h"

#include <QByteArrayList>
#include <QRect>
#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace calotype::test {

struct DngCalibration {
    int illuminant; // EXIF's LightSource: 17 is A, and 21 is D65.
    Matrix3 xyzToCamera;
};

struct DngOptions {
    // A square of R, G and B, row by row: 4 letters for Bayer, 36 for X-Trans. "RGB" makes a linear DNG, and "M" a
    // monochrome one.
    QByteArray pattern = "RGGB";
    std::array<int, 4> black{}; // For a 2 x 2 block, row by row. A linear DNG takes one for each colour.
    int white = 65535;
    // What the camera records of a scene value of (1, 1, 1), as a fraction of the range from black to white.
    Vector3 neutral{1, 1, 1};
    std::optional<Chromaticity> asShotWhite{}; // Written in place of `neutral`.
    int orientation = 1; // EXIF's. The size and the scene's coordinates are those of the stored pixels.
    QRect activeArea{};  // If any. The pattern, the blacks and the crop count from its corner.
    QRect crop{};        // The default crop, if any.
    // Written in place of the matrix that fits the pixels.
    std::vector<DngCalibration> calibrations{};
    // For a mosaic, in place of `black`: a pattern of any size, and offsets for the active area's columns and rows.
    QSize blackRepeat{};
    std::vector<float> blackPattern{};
    std::vector<float> blackColumns{};
    std::vector<float> blackRows{};
    double baselineExposure = 0;
    QByteArray opcodeList2{};
    QByteArray opcodeList3{};

    QByteArray make = "Synthetic";
    QByteArray model = "Test camera";
    double exposureTime = 1.0 / 125;
    double fNumber = 5.6;
    double focalLength = 50;
    int iso = 200;
};

// A GainMap opcode, from corner to corner of the picture, for every `pitch`th photosite from `first` on.
QByteArray gainMapOpcode(QSize picture, QPoint first, int pitch, QSize points, const std::vector<float> &gains);
QByteArray opcodeList(const QByteArrayList &opcodes);

// Writes the raw of a camera whose primaries are sRGB's, so that a plain development gives the scene back. Values
// beyond the sensor's range are clipped. LibRaw reads no raw that is under 22 pixels a side.
void writeDng(const QString &path, QSize size, const std::function<Vector3(int x, int y)> &linearSrgbScene,
              const DngOptions &options = {});

} // namespace calotype::test
