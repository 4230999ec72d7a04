#include "pipeline/operators/blur/columns.h"
#include "pipeline/operators/blur/grid.h"
#include "pipeline/operators/blur/recursion.h"

#include <cmath>
#include <numeric>

namespace calotype {
namespace {

using namespace blur;

constexpr int rowsPerItem = kernels::DIRECT_ROWS;

int directMargin(double sigma)
{
    return sigma < 0.25 ? 0 : int(std::lround(3.5 * sigma));
}

// As kernels/blur/direct.cl reads them.
std::vector<float> directTaps(double sigma)
{
    const int radius = directMargin(sigma);
    std::vector<double> bell;
    for (int offset = -radius; offset <= radius; ++offset)
        bell.push_back(std::exp(-offset * offset / (2 * sigma * sigma)));
    const double sum = std::reduce(bell.begin(), bell.end());
    std::vector<float> taps(bell.size() + 2 * (rowsPerItem - 1));
    for (std::size_t index = 0; index < bell.size(); ++index)
        taps[index + rowsPerItem - 1] = float(bell[index] / sum);
    return taps;
}

Image directGaussian(Queue &queue, const Image &in, const QRect &rect, double sigma, Direction direction)
{
    const int radius = directMargin(sigma);
    if (radius == 0)
        return in.cropped(rect);
    const Buffer taps = queue.table(hashOf(QString("gaussian"), sigma), [&] { return directTaps(sigma); });
    const auto pass = [&](const char *name, const Image &from, const QRect &to) {
        Image out = queue.image(to, from.planes());
        const Kernel kernel{"blur/direct", name};
        queue.launch(kernel, columnWork(queue, kernel, to.width(), dividedUp(to.height(), rowsPerItem), in.planes()),
                     out, from, taps, radius);
        return out;
    };
    const QRect between = betweenPasses(in, rect, radius, direction);
    const Image down = direction == Direction::Horizontal ? in : pass("convolve_down", in, between);
    return direction == Direction::Vertical ? down : pass("convolve_across", down, rect);
}

// What is left to do on the grid, in cells.
double gridSigma(double sigma)
{
    return std::sqrt(sigma * sigma - gridVariance) / cellSize;
}

// The blur of the grid may be a decimated one again.
Image decimatedGaussian(Queue &queue, const Image &in, const QRect &rect, double sigma, Direction direction)
{
    const QRect cells = cellsUnder(rect, direction);
    const Image grid = shrunk(queue, in, grown(cells, gaussianMargin(gridSigma(sigma)), direction), direction);
    return enlarged(queue, gaussianBlur(queue, grid, cells, gridSigma(sigma), direction), rect, cellSize, direction);
}

} // namespace

GaussianRegime gaussianRegime(double sigma)
{
    // Direct taps cost more than the recursion from about 2.5. The grid is the cheapest of all, but its cells would
    // show in the shape of a point of light below 7.
    if (sigma < 2.5)
        return GaussianRegime::Direct;
    return sigma < 7 ? GaussianRegime::Recursive : GaussianRegime::Decimated;
}

int gaussianMargin(double sigma)
{
    const GaussianRegime regime = gaussianRegime(sigma);
    if (regime == GaussianRegime::Direct)
        return directMargin(sigma);
    return regime == GaussianRegime::Recursive ? recursionMargin(sigma) : gridMargin(gaussianMargin(gridSigma(sigma)));
}

Image gaussianBlur(Queue &queue, const Image &in, const QRect &rect, double sigma, Direction direction)
{
    const GaussianRegime regime = gaussianRegime(sigma);
    if (regime == GaussianRegime::Direct)
        return directGaussian(queue, in, rect, sigma, direction);
    return regime == GaussianRegime::Recursive ? recursiveGaussian(queue, in, rect, sigma, direction)
                                               : decimatedGaussian(queue, in, rect, sigma, direction);
}

} // namespace calotype
