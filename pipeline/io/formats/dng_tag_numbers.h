#pragma once

#include <QtGlobal>

#include <array>

// The DNG specification's tags, by its names. They go by number, as the names that exiv2 and libtiff have for them
// depend on their versions.
namespace calotype::dng_tag {

enum : quint16 {
    Orientation = 274,
    DngVersion = 50706,
    DngBackwardVersion = 50707,
    UniqueCameraModel = 50708,
    WhiteLevel = 50717,
    AnalogBalance = 50727,
    AsShotNeutral = 50728,
    BaselineExposure = 50730,
    BaselineSharpness = 50732,
    ProfileHueSatMapDims = 50937,
    ProfileToneCurve = 50940,
    PreviewApplicationName = 50966,
    SubTileBlockSize = 50974,
    RowInterleaveFactor = 50975,
    ProfileLookTableDims = 50981,
    ProfileLookTableData = 50982,
    OpcodeList1 = 51008,
    OpcodeList2 = 51009,
    OpcodeList3 = 51022,
    ProfileHueSatMapEncoding = 51107,
    ProfileLookTableEncoding = 51108,
    ProfileGainTableMap = 52525,
    ProfileGainTableMap2 = 52544,
    ColumnInterleaveFactor = 52547,
};

// Those that a profile has for each of its lights.
struct Light {
    quint16 illuminant, colourMatrix, cameraCalibration, forwardMatrix, hueSatMap;
};
inline constexpr std::array<Light, 3> lights{
    {{50778, 50721, 50723, 50964, 50938}, {50779, 50722, 50724, 50965, 50939}, {52529, 52531, 52530, 52532, 52537}}};

} // namespace calotype::dng_tag
