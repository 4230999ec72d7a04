#include "pipeline/operators/curves/curve_input.h"

#include "pipeline/colour/profile.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

constexpr int top = 255;

Vector3 encoded(const Vector3 &working)
{
    static const Matrix3 toSrgb = rgbToRgb(workingPrimaries, srgbPrimaries);
    Vector3 colour = toSrgb * working;
    for (double &value : colour)
        value = std::isfinite(value) ? std::copysign(srgbCurve.encoded(float(std::abs(value))), value) : 0;
    return colour;
}

// One channel of a colour after the RGB curve, which `curve` gives from 0 to 1.
template <typename Function>
double afterRgbCurve(const Vector3 &colour, int index, const Function &curve)
{
    const auto curved = [&](double value) {
        const double inside = std::clamp(value, 0.0, 1.0);
        return curve(inside) + value - inside;
    };
    const auto [low, high] = std::ranges::minmax(colour);
    return std::lerp(curved(low), curved(high), high > low ? (colour[index] - low) / (high - low) : 0);
}

} // namespace

CurveInput::CurveInput(const Bitmap &picture)
{
    // Enough for a smooth histogram, and few enough to count again at each move of the RGB curve.
    constexpr double mostSamples = 80'000;
    const auto [width, height] = picture.size().expandedTo({0, 0});
    const int step = std::max(1, int(std::ceil(std::sqrt(double(width) * height / mostSamples))));
    for (int y = 0; y < height; y += step)
        for (qsizetype x = 0; x < width; x += step)
            if (const float *pixel = picture.row<float>(y) + x * picture.channels();
                picture.channels() < 4 || pixel[3] > 0)
                m_samples.push_back(encoded({pixel[0], pixel[1], pixel[2]}));
}

double CurveInput::placeOf(const Vector3 &working, const CurveSet &set, int channel)
{
    const Vector3 colour = encoded(working);
    const double place =
        channel == 0 ? 0.2126 * colour[0] + 0.7152 * colour[1] + 0.0722 * colour[2]
                     : afterRgbCurve(colour, channel - 1, [&](double value) { return set.curves[0].at(value); });
    return std::clamp(place, 0.0, 1.0);
}

std::array<int, 256> CurveInput::histogram(const CurveSet &set, int channel) const
{
    std::array<double, top + 2> table{};
    for (int level = 0; level < std::ssize(table); ++level)
        table[level] = set.curves[0].at(double(level) / top);
    const auto lookUp = [&](double value) {
        const int level = int(value * top);
        return std::lerp(table[level], table[level + 1], value * top - level);
    };

    std::array<int, top + 1> counts{};
    const auto count = [&](double value) { ++counts[std::lround(std::clamp(value, 0.0, 1.0) * top)]; };
    for (const Vector3 &colour : m_samples) {
        if (channel == 0)
            std::ranges::for_each(colour, count);
        else
            count(afterRgbCurve(colour, channel - 1, lookUp));
    }
    return counts;
}

} // namespace calotype
