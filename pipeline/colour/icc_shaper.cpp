#include "pipeline/colour/icc_shaper.h"

#include "pipeline/colour/standard_spaces.h"

#include <QtEndian>

#include <lcms2.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace calotype::icc {
namespace {

bool near(const Matrix3 &left, const Matrix3 &right, double tolerance)
{
    return std::ranges::equal(left.floats(), right.floats(),
                              [tolerance](float a, float b) { return std::abs(a - b) <= tolerance; });
}

// The numbers of a parametricCurveType (ICC.1, 10.18). No call that gives them is in every version of lcms.
std::optional<ToneCurve> storedParameters(const Handle &profile, cmsTagSignature tag)
{
    constexpr int firstNumber = 12;
    QByteArray bytes(cmsReadRawTag(profile.get(), tag, nullptr, 0), 0);
    cmsReadRawTag(profile.get(), tag, bytes.data(), bytes.size());
    if (!bytes.startsWith("para") || bytes.size() < firstNumber + 4)
        return {};
    const auto number = [&](int index) {
        return float(qFromBigEndian<qint32>(bytes.constData() + firstNumber + 4 * index)) / 65536;
    };
    if (bytes.size() < firstNumber + 4 * 5)
        return ToneCurve{number(0)};
    return ToneCurve{number(0), number(1), number(2), number(3), number(4)};
}

bool matches(const cmsToneCurve *stored, const ToneCurve &curve)
{
    constexpr float tolerance = 3.0F / 65535;
    for (int step = 0; step <= 255; ++step) {
        const float value = float(step) / 255;
        if (!(std::abs(cmsEvalToneCurveFloat(stored, value) - curve.linear(value)) <= tolerance))
            return false;
    }
    return true;
}

std::optional<ToneCurve> commonCurve(const Handle &profile, const std::vector<cmsTagSignature> &tags)
{
    std::vector<ToneCurve> candidates;
    candidates.reserve(standardSpaces.size() + 2);
    for (const StandardSpace &space : standardSpaces)
        candidates.push_back(space.curve);
    if (const auto parameters = storedParameters(profile, tags.front()))
        candidates.push_back(*parameters);

    std::vector<const cmsToneCurve *> curves;
    for (const cmsTagSignature tag : tags) {
        curves.push_back(static_cast<const cmsToneCurve *>(cmsReadTag(profile.get(), tag)));
        if (!curves.back())
            return {};
    }
    constexpr float probe = 0.6F; // A node of both 8-bit and 16-bit tables, near where gamma tells most.
    candidates.push_back({std::log(cmsEvalToneCurveFloat(curves.front(), probe)) / std::log(probe)});

    for (const ToneCurve &candidate : candidates) {
        const bool invertible = candidate.gamma > 0 && candidate.a > 0 && candidate.c > 0;
        if (invertible && std::ranges::all_of(curves, [&](const auto *curve) { return matches(curve, candidate); }))
            return candidate;
    }
    return {};
}

std::optional<Matrix3> colourantMatrix(const Handle &profile)
{
    Matrix3 toXyz;
    int column = 0;
    for (const cmsTagSignature tag : {cmsSigRedColorantTag, cmsSigGreenColorantTag, cmsSigBlueColorantTag}) {
        const auto *colour = static_cast<const cmsCIEXYZ *>(cmsReadTag(profile.get(), tag));
        if (!colour)
            return {};
        toXyz.rows[0][column] = colour->X;
        toXyz.rows[1][column] = colour->Y;
        toXyz.rows[2][column++] = colour->Z;
    }

    // Makers' versions of one space differ in the fourth decimal, mostly by the D50 that they adapted to.
    constexpr double tolerance = 4e-4;
    for (const StandardSpace &space : standardSpaces)
        if (near(toXyz, adapt(space.primaries.white, d50) * rgbToXyz(space.primaries), tolerance))
            return workingMatrix(space.primaries);

    const Vector3 white = toXyz * Vector3{1, 1, 1};
    const Matrix3 toWorking = rgbToXyz(workingPrimaries).inverted() * adapt(Chromaticity::of(white), d65) * toXyz *
                              Matrix3::diagonal({1 / white[1], 1 / white[1], 1 / white[1]});
    if (!toWorking.isInvertible())
        return {};
    return toWorking;
}

} // namespace

Matrix3 workingMatrix(const Primaries &primaries)
{
    const Matrix3 matrix = rgbToRgb(primaries, workingPrimaries);
    return near(matrix, {}, 1e-6) ? Matrix3{} : matrix;
}

std::optional<Shaper> shaperOf(const Handle &profile)
{
    // A look-up table takes precedence over the matrix, and a grey curve into Lab gives lightness, not light.
    const auto has = [&](cmsTagSignature tag) { return cmsIsTag(profile.get(), tag) != 0; };
    if (std::ranges::any_of(std::array{cmsSigAToB0Tag, cmsSigAToB1Tag, cmsSigDToB1Tag}, has) ||
        cmsGetPCS(profile.get()) != cmsSigXYZData)
        return {};

    std::optional<ToneCurve> curve;
    std::optional<Matrix3> matrix = Matrix3{};
    if (modelOf(profile) == Profile::Model::Grey) {
        curve = commonCurve(profile, {cmsSigGrayTRCTag});
    } else if (modelOf(profile) == Profile::Model::Rgb) {
        curve = commonCurve(profile, {cmsSigRedTRCTag, cmsSigGreenTRCTag, cmsSigBlueTRCTag});
        matrix = colourantMatrix(profile);
    }
    if (!curve || !matrix)
        return {};
    return Shaper{*curve, *matrix};
}

} // namespace calotype::icc
