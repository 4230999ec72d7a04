#pragma once

#include "pipeline/colour/spaces.h"
#include "tests/support/bare_dng.h"

// Camera profiles, as a DNG's tags or as a DCP file.
namespace calotype::test {

using ProfileTags = std::map<int, BareDng::Tag>;

enum ProfileTag {
    ColourMatrix1 = 50721,
    ColourMatrix2 = 50722,
    AsShotNeutral = 50728,
    Illuminant1 = 50778,
    Illuminant2 = 50779,
    HueSatMapDims = 50937,
    HueSatMap1 = 50938,
    HueSatMap2 = 50939,
    ProfileToneCurve = 50940,
    ForwardMatrix1 = 50964,
    ForwardMatrix2 = 50965,
    LookTableDims = 50981,
    LookTable = 50982,
    LookTableEncoding = 51108,
};

inline BareDng::Tag matrixTag(const Matrix3 &matrix)
{
    const std::array<float, 9> numbers = matrix.floats();
    return {TIFF_SRATIONAL, {numbers.begin(), numbers.end()}};
}

// Of a camera with these primaries.
inline Matrix3 forwardMatrixOf(const Primaries &primaries)
{
    return adapt(primaries.white, d50) * rgbToXyz(primaries);
}

// `entry` gives the turn in degrees, and the factors for saturation and value.
inline BareDng::Tag tableTag(int hues, int saturations, int values,
                             const std::function<Vector3(int hue, int saturation, int value)> &entry)
{
    BareDng::Tag tag{TIFF_FLOAT, {}};
    for (int index = 0; index < hues * saturations * values; ++index)
        for (const double number : entry(index / saturations % hues, index % saturations, index / saturations / hues))
            tag.numbers.push_back(number);
    return tag;
}

// One with every part: a matrix, corrections, a look table and a curve.
inline ProfileTags wholeProfile()
{
    return {
        {ForwardMatrix1, matrixTag(forwardMatrixOf(workingPrimaries))},
        {HueSatMapDims, {TIFF_LONG, {6, 2, 1}}},
        {HueSatMap1,
         tableTag(6, 2, 1, [](int hue, int saturation, int) { return Vector3{4.0 * hue, 0.9, 1 - 0.1 * saturation}; })},
        {LookTableDims, {TIFF_LONG, {3, 2, 2}}},
        {LookTable, tableTag(3, 2, 2, [](int, int, int value) { return Vector3{0, 1.1 - 0.3 * value, 1}; })},
        {LookTableEncoding, {TIFF_LONG, {1}}},
        {ProfileToneCurve, {TIFF_FLOAT, {0, 0, 0.1, 0.2, 0.5, 0.8, 1, 1}}}};
}

// Its colour matrix is sRGB's, unless the tags have one.
inline QByteArray dcpOf(const ProfileTags &tags, bool isBigEndian = false)
{
    const BareDng file{.size = {1, 1}, .isBigEndian = isBigEndian, .tags = tags};
    return file.bytes([](int, int, int) { return 0; }).replace(2, 2, isBigEndian ? "CR" : "RC");
}

} // namespace calotype::test
