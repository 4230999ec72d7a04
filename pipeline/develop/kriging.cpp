// Ordinary cokriging, after G. Matheron. Each channel is taken to be a brightness that all share, plus a far weaker
// part of its own, about an unknown mean. So the weights follow from the pattern alone, and give a flat colour exactly.

#include "pipeline/develop/kriging.h"

#include "pipeline/core/linear_system.h"

#include "pipeline/io/source.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

// The variance of a channel's own part, against that of the brightness.
constexpr double ownShare = 0.07;

std::vector<QPoint> pointsOf(const QRect &rect)
{
    std::vector<QPoint> points;
    for (int y = rect.top(); y <= rect.bottom(); ++y)
        for (int x = rect.left(); x <= rect.right(); ++x)
            points.emplace_back(x, y);
    return points;
}

// The expected square of the difference between two samples grows with their distance to the power of 1.5.
double variogram(const Texture &texture, QPoint offset, bool sameChannel)
{
    const QPoint direction = texture.direction;
    const double along = QPoint::dotProduct(offset, direction) / texture.stretch;
    const double across = QPoint::dotProduct(offset, {-direction.y(), direction.x()});
    const double distance = std::sqrt((along * along + across * across) / QPoint::dotProduct(direction, direction));
    return distance * std::sqrt(distance) * (sameChannel ? 1 + ownShare : 1);
}

} // namespace

std::vector<Vector3> krigingWeights(const Sensor &sensor, const QRect &window, const QRect &target,
                                    const Texture &texture)
{
    const std::vector<QPoint> sites = pointsOf(window);
    const std::vector<QPoint> wanted = pointsOf(target);
    const std::size_t count = sites.size();
    std::vector<int> colours(count);
    std::ranges::transform(sites, colours.begin(), [&](QPoint site) { return colourAt(sensor, site); });

    // The last three equations make the weights of the wanted colour sum to 1, and those of each other to 0.
    const std::size_t unknowns = count + 3;
    std::vector<Equation> rows(unknowns, Equation(unknowns + 3));
    for (std::size_t site = 0; site < count; ++site) {
        for (std::size_t other = 0; other < site; ++other)
            rows[site][other] = rows[other][site] =
                variogram(texture, sites[site] - sites[other], colours[site] == colours[other]);
        rows[site][count + colours[site]] = rows[count + colours[site]][site] = 1;
        for (int colour = 0; colour < 3; ++colour)
            for (const QPoint point : wanted)
                rows[site][unknowns + colour] +=
                    variogram(texture, sites[site] - point, colours[site] == colour) / double(wanted.size());
    }
    for (int colour = 0; colour < 3; ++colour)
        rows[count + colour][unknowns + colour] = 1;
    solve(rows);

    std::vector<Vector3> weights(count);
    for (std::size_t site = 0; site < count; ++site)
        std::copy_n(&rows[site][unknowns], 3, weights[site].begin());
    return weights;
}

} // namespace calotype
