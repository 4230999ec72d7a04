#include "pipeline/operators/blur/disc.h"

#include "pipeline/compute/planes.h"
#include "pipeline/core/raster.h"
#include "pipeline/operators/blur/grid.h"

#include <cmath>

namespace calotype {
namespace {

// A disc is summed on a grid of cells, which is anchored to the picture. Its cost for each pixel goes with the square
// of its radius over the fourth power of a cell's side, so a side that grows with the root keeps that bounded.
int cellSideFor(double radius)
{
    constexpr double widestInPixels = 6;
    return std::max(1, int(std::ceil(std::sqrt(radius / widestInPixels))));
}

int reachOf(double radius)
{
    return int(std::ceil(radius - 0.5));
}

// As the kernel takes them. The rim is a pixel wide, so that the disc grows smoothly.
std::vector<float> weightsFor(double radius)
{
    const int reach = reachOf(radius);
    std::vector<float> weights;
    double sum = 0;
    for (int down = 0; down <= reach; ++down) {
        for (int across = 0; across <= reach; ++across) {
            const double inside = std::clamp(radius + 0.5 - std::hypot(across, down), 0.0, 1.0);
            sum += 4 * weights.emplace_back(float(inside * (across == 0 ? 0.5 : 1) * (down == 0 ? 0.5 : 1)));
        }
    }
    for (float &weight : weights)
        weight = float(weight / sum);
    return weights;
}

} // namespace

int discMargin(double radius)
{
    const int side = cellSideFor(radius);
    return side == 1 ? std::max(reachOf(radius), 0) : (reachOf(radius / side) + 2) * side;
}

Image discBlur(Queue &queue, const Image &in, const QRect &rect, double radius)
{
    if (discMargin(radius) == 0)
        return in.cropped(rect);
    const int side = cellSideFor(radius);
    const double inCells = radius / side;
    const int reach = reachOf(inCells);
    const Buffer weights = queue.table(hashOf(QString("disc"), inCells), [&] { return weightsFor(inCells); });
    const auto summed = [&](const QRect &area, const Image &from) {
        return queue.compute({"blur/disc", "disc"}, area, in.planes(), from, weights, reach);
    };
    if (side == 1)
        return summed(rect, padded(queue, in, grown(rect, reach)));

    const QRect cells = grown(
        QRect(QPoint(rect.left() / side, rect.top() / side), QPoint(rect.right() / side, rect.bottom() / side)), 1);
    const Image coarse = queue.compute({"blur/disc", "to_cells"}, grown(cells, reach), in.planes(), in, side);
    return blur::enlarged(queue, summed(cells, coarse), rect, side, Direction::Both);
}

} // namespace calotype
