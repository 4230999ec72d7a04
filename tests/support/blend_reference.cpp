#include "tests/support/blend_reference.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace calotype::test {
namespace {

double luma(const Vector3 &colour)
{
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2];
}

Vector3 withLuma(Vector3 colour, double level)
{
    const double shift = level - luma(colour);
    for (double &channel : colour)
        channel += shift;
    const auto [low, high] = std::ranges::minmax(colour);
    for (double &channel : colour) {
        if (low < 0)
            channel = level + (channel - level) * level / (level - low);
        if (high > 1)
            channel = level + (channel - level) * (1 - level) / (high - level);
    }
    return colour;
}

Vector3 withSaturationOf(Vector3 colour, const Vector3 &model)
{
    const auto [low, high] = std::ranges::minmax(colour);
    for (double &channel : colour)
        channel = high > low ? (channel - low) / (high - low) * (std::ranges::max(model) - std::ranges::min(model)) : 0;
    return colour;
}

double hardLight(double b, double s)
{
    return s <= 0.5 ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s);
}

double softLight(double b, double s)
{
    if (s <= 0.5)
        return b - (1 - 2 * s) * b * (1 - b);
    return std::lerp(b, b <= 0.25 ? 16 * b * b * b - 12 * b * b + 4 * b : std::sqrt(b), 2 * s - 1);
}

} // namespace

Vector3 referenceBlend(const QString &mode, const Vector3 &below, const Vector3 &above)
{
    if (mode == "hue")
        return withLuma(withSaturationOf(above, below), luma(below));
    if (mode == "saturation")
        return withLuma(withSaturationOf(below, above), luma(below));
    if (mode == "color")
        return withLuma(above, luma(below));
    if (mode == "luminosity")
        return withLuma(below, luma(above));

    static const std::map<QString, double (*)(double, double)> separable{
        {"normal", [](double, double s) { return s; }},
        {"multiply", [](double b, double s) { return b * s; }},
        {"screen", [](double b, double s) { return 1 - (1 - b) * (1 - s); }},
        {"overlay", [](double b, double s) { return hardLight(s, b); }},
        {"darken", [](double b, double s) { return std::min(b, s); }},
        {"lighten", [](double b, double s) { return std::max(b, s); }},
        {"color_dodge", [](double b, double s) { return b + s >= 1 ? 1 : b / (1 - s); }},
        {"color_burn", [](double b, double s) { return b + s <= 1 ? 0 : 1 - (1 - b) / s; }},
        {"hard_light", hardLight},
        {"soft_light", softLight},
        {"difference", [](double b, double s) { return std::abs(b - s); }},
        {"exclusion", [](double b, double s) { return b * (1 - s) + s * (1 - b); }},
    };
    const auto function = separable.at(mode);
    return {function(below[0], above[0]), function(below[1], above[1]), function(below[2], above[2])};
}

} // namespace calotype::test
