#include "pipeline/sidecar/lightroom/tone_curve.h"

namespace calotype::lightroom {
namespace {

// With four digits, and without the points that a curve cannot have.
Curve curveThrough(const std::vector<QPointF> &points)
{
    const auto tidy = [](double value) { return std::round(std::clamp(value, 0.0, 1.0) * 1e4) / 1e4; };
    std::vector<QPointF> kept;
    for (const QPointF &point : points)
        if (kept.empty() || tidy(point.x()) - kept.back().x() >= Curve::leastGap)
            kept.emplace_back(tidy(point.x()), tidy(point.y()));
    const auto isOnDiagonal = [](QPointF point) { return std::abs(point.x() - point.y()) < 1e-3; };
    if (kept.size() < 2 || (kept.front().x() == 0 && kept.back().x() == 1 && std::ranges::all_of(kept, isOnDiagonal)))
        return {};
    if (std::ssize(kept) <= Curve::mostPoints)
        return {kept};
    Curve thinned{{}};
    for (std::size_t index = 0; index < Curve::mostPoints; ++index)
        thinned.points.push_back(kept[index * (kept.size() - 1) / (Curve::mostPoints - 1)]);
    return thinned;
}

// Lifts the tones between `near` and `far`, most at a third of the way. With an amount from -1 to 1 it keeps rising.
double bent(double tone, double near, double far, double amount)
{
    const double t = std::clamp((tone - near) / (far - near), 0.0, 1.0);
    return tone + amount * std::abs(far - near) * t * (1 - t) * (1 - t);
}

} // namespace

Curve pointCurve(Fields &fields, const QString &name)
{
    const std::vector<double> numbers = fields.numbers(name);
    std::vector<QPointF> points;
    for (std::size_t index = 1; index < numbers.size(); index += 2)
        points.emplace_back(numbers[index - 1] / 255, numbers[index] / 255);
    return curveThrough(points);
}

Curve withoutMediumContrast(Curve curve)
{
    Curve medium{{{0, 0}, {32, 22}, {64, 56}, {128, 128}, {192, 196}, {255, 255}}};
    for (QPointF &point : medium.points)
        point /= 255;
    if (curve == Curve()) {
        curve = medium;
        for (QPointF &point : curve.points)
            point.setY(point.x());
    }
    for (QPointF &point : curve.points)
        point.setX(medium.at(point.x()));
    return curveThrough(curve.points);
}

Curve withParametricCurve(Fields &fields, const Curve &points)
{
    const auto share = [&](const QString &name, double otherwise = 0) {
        return std::clamp(fields.number("Parametric" + name, otherwise) / 100, -1.0, 1.0);
    };
    const std::array amounts{share("Shadows"), share("Darks"), share("Lights"), share("Highlights")};
    const double middle = std::clamp(share("MidtoneSplit", 50), 0.2, 0.8);
    // From a scale on which the four regions are equally wide, to tones.
    const Curve regions{{{0, 0},
                         {0.25, std::clamp(share("ShadowSplit", 25), 0.1, middle - 0.05)},
                         {0.5, middle},
                         {0.75, std::clamp(share("HighlightSplit", 75), middle + 0.05, 0.9)},
                         {1, 1}}};
    if (amounts == std::array<double, 4>{})
        return points;

    const auto lifted = [&](double place) {
        place = bent(bent(place, 0, 0.5, amounts[0]), 1, 0.5, amounts[3]);
        return regions.at(bent(bent(place, 0, 1, amounts[1]), 1, 0, amounts[2]));
    };
    const int steps = points == Curve() ? 8 : 24;
    std::vector<QPointF> samples;
    for (int step = 0; step <= steps; ++step)
        samples.emplace_back(regions.at(double(step) / steps), points.at(lifted(double(step) / steps)));
    return curveThrough(samples);
}

} // namespace calotype::lightroom
