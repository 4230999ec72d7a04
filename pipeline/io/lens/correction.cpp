#include "pipeline/io/lens/correction.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace calotype {
namespace {

constexpr int stepsToCorner = 64;

double dot(const std::vector<double> &first, const std::vector<double> &second)
{
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

void addTo(std::vector<double> &sum, const std::vector<double> &values, double factor)
{
    sum.resize(std::max(sum.size(), values.size()));
    for (std::size_t index = 0; index < values.size(); ++index)
        sum[index] += factor * values[index];
}

// Least squares by Forsythe's orthogonal polynomials, with no more terms than `tolerance` needs. Empty for a factor
// that is 1 throughout.
Polynomial fitted(const std::vector<double> &places, std::vector<double> rest, int mostTerms, double tolerance)
{
    const auto isAll = [&](double level) {
        return std::ranges::all_of(rest, [&](double value) { return std::abs(value - level) < tolerance; });
    };
    if (isAll(1))
        return {};
    struct Basis {
        Polynomial terms;
        std::vector<double> values;
    };
    std::vector<Basis> earlier;
    Basis basis{{1}, std::vector<double>(places.size(), 1)};
    Polynomial sum;
    while (int(earlier.size()) < mostTerms && !isAll(0)) {
        for (const Basis &other : earlier) {
            const double overlap = dot(basis.values, other.values) / dot(other.values, other.values);
            addTo(basis.terms, other.terms, -overlap);
            addTo(basis.values, other.values, -overlap);
        }
        const double share = dot(rest, basis.values) / dot(basis.values, basis.values);
        addTo(sum, basis.terms, share);
        addTo(rest, basis.values, -share);
        earlier.push_back(basis);
        basis.terms.insert(basis.terms.begin(), 0);
        std::ranges::transform(basis.values, places, basis.values.begin(), std::multiplies());
    }
    return sum;
}

// False for NaN.
bool isBetween(double value, double low, double high)
{
    return value >= low && value <= high;
}

// Kernels add the terms in floats, in which large ones of opposite signs would leave only noise.
bool isTame(const Polynomial &polynomial)
{
    return std::ranges::all_of(polynomial, [](double term) { return isBetween(term, -1e4, 1e4); });
}

} // namespace

double valueOf(const Polynomial &polynomial, double at)
{
    return std::accumulate(polynomial.rbegin(), polynomial.rend(), 0.0,
                           [at](double sum, double term) { return sum * at + term; });
}

std::optional<LensCorrection> fittedGeometry(const std::function<RadialPoint(double)> &pointAt,
                                             const std::function<bool(const RadialPoint &)> &isFarEnough)
{
    std::vector<double> corrected;
    std::vector<double> greens;
    std::vector<double> factors;
    std::vector<double> reds;
    std::vector<double> blues;
    RadialPoint last;
    for (int step = 1; step <= 2 * stepsToCorner && !isFarEnough(last); ++step) {
        const RadialPoint point = pointAt(double(step) / stepsToCorner);
        const double factor = point.green / point.corrected;
        const bool goesOutward = point.corrected > last.corrected && point.green > last.green;
        if (!goesOutward || !isBetween(factor, 0.2, 5) || !isBetween(point.red, 0.95, 1.05) ||
            !isBetween(point.blue, 0.95, 1.05))
            break;
        corrected.push_back(point.corrected);
        greens.push_back(point.green);
        factors.push_back(factor);
        reds.push_back(point.red);
        blues.push_back(point.blue);
        last = point;
    }
    // A maker's polynomial may turn back in the last of the corners, which the camera never shows.
    if (std::max(last.corrected, last.green) < 0.9 || int(factors.size()) < 2 * LensCorrection::mostTerms)
        return {};
    LensCorrection correction{.distortion = fitted(corrected, factors, LensCorrection::mostTerms, 1e-5),
                              .red = fitted(greens, reds, 6, 4e-6),
                              .blue = fitted(greens, blues, 6, 4e-6)};
    if (!isTame(correction.distortion) || !isTame(correction.red) || !isTame(correction.blue))
        return {};
    return correction;
}

Polynomial fittedVignetting(const std::function<double(double radius)> &lightAt)
{
    std::vector<double> squares;
    std::vector<double> shares;
    for (int step = 0; step <= stepsToCorner; ++step) {
        const double radius = double(step) / stepsToCorner;
        squares.push_back(radius * radius);
        shares.push_back(lightAt(radius));
        if (!isBetween(shares.back(), 1.0 / 32, 2))
            return {};
    }
    const Polynomial polynomial = fitted(squares, shares, 7, 1e-3);
    return isTame(polynomial) ? polynomial : Polynomial();
}

} // namespace calotype
