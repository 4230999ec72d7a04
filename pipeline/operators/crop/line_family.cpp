#include "pipeline/operators/crop/line_family.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

// Within a family, a line's slope is a linear function of where it crosses y = 0. So this is a robust fit of a straight
// line: the best through any two of the longest segments, as in Fischler and Bolles's RANSAC, is refined by least
// squares with Tukey's weights.

namespace calotype::crop {
namespace {

struct Segment {
    QPointF middle;
    double slope = 0; // dx / dy.
    double length = 0;
    double tolerance = 0; // Radians.

    double crossing() const { return middle.x() - slope * middle.y(); }

    // From 1 if it points exactly as the family does there, to 0 at `slack` times its tolerance.
    double agreement(const LineFamily &family, double slack = 1) const
    {
        const double expected = (family.lean + family.convergence * middle.x()) / (1 + family.convergence * middle.y());
        const double error = (slope - expected) / (1 + slope * slope) / (slack * tolerance);
        return std::max(0.0, 1 - error * error);
    }
};

// The longest first.
std::vector<Segment> steepOnes(const std::vector<QLineF> &lines, double pixel, double shortest)
{
    constexpr double crookedness = qDegreesToRadians(0.4); // Of things that are meant to be straight, and of lenses.
    std::vector<Segment> segments;
    for (const QLineF &line : lines)
        if (std::abs(line.dx()) < std::abs(line.dy()) && line.length() >= shortest)
            segments.push_back(
                {line.center(), line.dx() / line.dy(), line.length(), crookedness + 0.5 * pixel / line.length()});
    std::ranges::stable_sort(segments, std::greater(), &Segment::length);
    return segments;
}

double supportFor(const LineFamily &family, const std::vector<Segment> &segments)
{
    double support = 0;
    for (const Segment &segment : segments)
        support += segment.length * segment.agreement(family);
    return support;
}

LineFamily bestGuess(const std::vector<Segment> &segments, const LineFamily::Limits &limits)
{
    LineFamily best;
    const auto consider = [&](const Segment &segment, double convergence) {
        LineFamily guess{segment.slope - convergence * segment.crossing(), convergence};
        if (std::abs(guess.lean) > limits.lean || std::abs(convergence) > limits.convergence)
            return;
        guess.support = supportFor(guess, segments);
        if (guess.support > best.support)
            best = guess;
    };
    for (std::size_t first = 0; first < std::min<std::size_t>(segments.size(), 100); ++first) {
        consider(segments[first], 0);
        for (std::size_t second = 0; second < first; ++second)
            if (const double apart = segments[first].crossing() - segments[second].crossing(); std::abs(apart) > 0.05)
                consider(segments[first], (segments[first].slope - segments[second].slope) / apart);
    }
    return best;
}

LineFamily refined(const LineFamily &family, const std::vector<Segment> &segments, bool mayConverge)
{
    double total = 0;
    QPointF sum;
    QPointF products;
    for (const Segment &segment : segments) {
        const double weight = std::pow(segment.agreement(family, 2) / segment.tolerance, 2);
        const QPointF point(segment.crossing(), segment.slope);
        total += weight;
        sum += weight * point;
        products += weight * point * point.x();
    }
    if (total == 0)
        return family;
    const QPointF mean = sum / total;
    const QPointF spread = products - sum * mean.x();
    // The second is for a standard error of 0.02. The first keeps one tapering tower from passing for perspective.
    const bool isSpread = mayConverge && spread.x() / total > 0.1 * 0.1 && spread.x() > 1 / (0.02 * 0.02);
    const double convergence = isSpread ? spread.y() / spread.x() : 0;
    return {.lean = mean.y() - convergence * mean.x(), .convergence = convergence, .isSpread = isSpread};
}

double coverOf(std::vector<Segment> segments)
{
    const auto top = [](const Segment &segment) { return segment.middle.y() - segment.length / 2; };
    std::ranges::sort(segments, {}, top);
    double cover = 0;
    double reached = -HUGE_VAL;
    for (const Segment &segment : segments) {
        const double bottom = top(segment) + segment.length;
        cover += std::max(0.0, bottom - std::max(top(segment), reached));
        reached = std::max(reached, bottom);
    }
    return cover;
}

int countOf(std::vector<Segment> segments)
{
    constexpr double closest = 0.03;
    std::ranges::sort(segments, {}, &Segment::crossing);
    int count = 0;
    double last = -HUGE_VAL;
    for (const Segment &segment : segments) {
        if (segment.crossing() > last + closest) {
            last = segment.crossing();
            ++count;
        }
    }
    return count;
}

} // namespace

QLineF LineFamily::through(double x) const
{
    const QPointF half = 0.2 * QPointF(lean + convergence * x, 1);
    return {QPointF(x, 0) - half, QPointF(x, 0) + half};
}

LineFamily LineFamily::among(const std::vector<QLineF> &segments, double pixel, const Limits &limits)
{
    std::vector<Segment> steep = steepOnes(segments, pixel, limits.shortest);
    LineFamily family = bestGuess(steep, limits);
    if (family.support == 0)
        return {};
    for (int round = 0; round < 10; ++round)
        family = refined(family, steep, limits.convergence > 0);
    family.support = supportFor(family, steep);
    double all = 0;
    for (const Segment &segment : steep)
        all += segment.length;
    family.share = family.support / all;
    std::erase_if(steep, [&](const Segment &segment) { return segment.agreement(family) == 0; });
    family.cover = coverOf(steep);
    family.count = countOf(steep);
    return family;
}

} // namespace calotype::crop
