#include "pipeline/colour/camera_profile.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace calotype {
namespace {

using Calibration = CameraProfile::Calibration;

// The second derivatives of the natural cubic spline through the pairs, by Thomas's algorithm.
std::vector<double> bendsOf(const std::vector<float> &pairs)
{
    const std::size_t count = pairs.size() / 2;
    const auto width = [&](std::size_t piece) { return double(pairs[2 * piece + 2]) - pairs[2 * piece]; };
    const auto slope = [&](std::size_t piece) { return (pairs[2 * piece + 3] - pairs[2 * piece + 1]) / width(piece); };
    std::vector<double> bends(count);
    std::vector<double> carried(count);
    for (std::size_t point = 1; point + 1 < count; ++point) {
        const double pivot = 2 * (width(point - 1) + width(point)) - width(point - 1) * carried[point - 1];
        carried[point] = width(point) / pivot;
        bends[point] = (6 * (slope(point) - slope(point - 1)) - width(point - 1) * bends[point - 1]) / pivot;
    }
    for (std::size_t point = count - 2; point > 0; --point)
        bends[point] -= carried[point] * bends[point + 1];
    return bends;
}

} // namespace

// The light depends on the mix of the matrices and the mix on the light, so it is found by iteration.
Temperature CameraProfile::lightOf(const Vector3 &neutral) const
{
    Temperature light{5000};
    for (int pass = 0; pass < (calibrations.size() > 1 ? 6 : 1); ++pass)
        light = Temperature::of(Chromaticity::of(under(light.kelvin).xyzToCamera.inverted() * neutral));
    return light;
}

// By inverse temperature, between the two that were measured nearest to the light.
Calibration CameraProfile::under(double kelvin, bool withTable) const
{
    const std::vector<Calibration> &all = calibrations;
    const auto colder = std::min(std::ranges::lower_bound(all, kelvin, {}, &Calibration::kelvin), all.end() - 1);
    const auto warmer = colder == all.begin() ? colder : colder - 1;
    const double span = 1 / colder->kelvin - 1 / warmer->kelvin;
    const double share = span == 0 ? 0 : std::clamp((1 / kelvin - 1 / warmer->kelvin) / span, 0.0, 1.0);

    Calibration mixed{kelvin, lerp(warmer->xyzToCamera, colder->xyzToCamera, share)};
    if (warmer->forward && colder->forward)
        mixed.forward = lerp(*warmer->forward, *colder->forward, share);
    if (withTable) {
        mixed.corrections = warmer->corrections;
        std::vector<float> &entries = mixed.corrections.entries;
        for (std::size_t index = 0; index < entries.size(); ++index)
            entries[index] = std::lerp(entries[index], colder->corrections.entries[index], float(share));
    }
    return mixed;
}

Matrix3 CameraProfile::toWorking(const Temperature &light) const
{
    const Calibration mixed = under(light.kelvin);
    const Matrix3 fromXyz = rgbToXyz(workingPrimaries).inverted();
    if (mixed.forward) {
        // Its white is D50 only to the few digits that a file has.
        const Vector3 white = *mixed.forward * Vector3{1, 1, 1};
        const Vector3 wanted = d50.xyz();
        return fromXyz * adapt(d50, d65) *
               Matrix3::diagonal({wanted[0] / white[0], wanted[1] / white[1], wanted[2] / white[2]}) * *mixed.forward;
    }
    return balancedToWorking(mixed.xyzToCamera, light);
}

std::vector<double> CameraProfile::tones(const std::vector<double> &inputs) const
{
    const std::vector<double> bends = bendsOf(toneCurve);
    std::vector<double> outputs;
    std::size_t piece = 0;
    for (const double input : inputs) {
        while (piece + 2 < bends.size() && input > toneCurve[2 * piece + 2])
            ++piece;
        const float *ends = &toneCurve[2 * piece];
        const double width = double(ends[2]) - ends[0];
        const double t = std::clamp((input - ends[0]) / width, 0.0, 1.0);
        const double sag = t * (1 - t) * width * width / 6 * ((2 - t) * bends[piece] + (1 + t) * bends[piece + 1]);
        outputs.push_back(std::clamp(std::lerp(double(ends[1]), double(ends[3]), t) - sag, 0.0, 1.0));
    }
    return outputs;
}

void CameraProfile::setToneCurve(std::vector<float> pairs)
{
    toneCurve = std::move(pairs);
    if (toneCurve.empty())
        return;
    std::vector<double> inputs;
    for (int step = -256; step <= 0; ++step)
        inputs.push_back(std::exp2(step / 32.0));
    const std::vector<double> outputs = tones(inputs);
    const auto found = std::ranges::find_if(outputs, [](double output) { return output >= 0.18; });
    middleGrey = found == outputs.end() ? 1 : inputs[found - outputs.begin()];
}

Matrix3 balancedToWorking(const Matrix3 &xyzToCamera, const std::optional<Temperature> &light)
{
    Matrix3 fromXyz = xyzToCamera;
    if (light) {
        // Further out a light may have no blue at all, and nothing can be adapted to it.
        const Temperature white{std::max(light->kelvin, 2400.0), std::clamp(light->tint, -20.0, 20.0)};
        fromXyz = fromXyz * adapt(d65, white.chromaticity());
    }
    const Matrix3 fromWorking = fromXyz * rgbToXyz(workingPrimaries);
    const Vector3 grey = fromWorking * Vector3{1, 1, 1};
    return (Matrix3::diagonal({1 / grey[0], 1 / grey[1], 1 / grey[2]}) * fromWorking).inverted();
}

// Those that are not listed are kinds of daylight.
double kelvinOfIlluminant(int lightSource)
{
    static const std::map<int, double> known{{2, 4150},  {3, 2856},  {10, 6504}, {11, 7504}, {12, 6400}, {13, 5050},
                                             {14, 4150}, {15, 3525}, {16, 2925}, {17, 2856}, {18, 4874}, {19, 6774},
                                             {21, 6504}, {22, 7504}, {23, 5003}, {24, 3200}};
    const auto found = known.find(lightSource);
    return found == known.end() ? 5503 : found->second;
}

} // namespace calotype
