#include "pipeline/operators/blur/blur.h"

#include "kernels/shared/blur.h"
#include "pipeline/operators/blur/grid.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace calotype {
namespace {

// These filters work on bands of columns: see kernels/blur/band.cl.
constexpr const char *columnsProgram = "blur/columns";

int dividedUp(int count, int step)
{
    return (count + step - 1) / step;
}

// The columns that one work-item walks down.
int bandWidth(const Queue &queue)
{
    return queue.device().lanes == 1 ? 1 : 16;
}

// A work-item for each band of `columns`, in each segment of each plane.
Work columnWork(Queue &queue, const Kernel &kernel, int columns, int segments, int planes, std::size_t localBytes = 0)
{
    // A processor runs a group's work-items one after another, and each one's local memory would crowd its cache.
    const QSize wanted(bandWidth(queue) == 1 ? 128 : (localBytes > 0 ? 1 : 16), 1);
    return {{dividedUp(columns, bandWidth(queue)), segments * planes},
            queue.fitGroup(kernel, wanted, [&](QSize group) { return group.width() * localBytes; })};
}

// With x and y exchanged, in position too.
QRect transposed(const QRect &rect)
{
    return {rect.topLeft().transposed(), rect.size().transposed()};
}

Image transposed(Queue &queue, const Image &in)
{
    constexpr int segmentLength = 32;
    const Kernel kernel{columnsProgram, "transpose"};
    const QRect rect = in.rect();
    Image out = queue.image(transposed(rect), in.planes());
    queue.launch(kernel, columnWork(queue, kernel, rect.width(), dividedUp(rect.height(), segmentLength), in.planes()),
                 out, in, segmentLength);
    return out;
}

// The rows of `rect`, and the columns of `in` within `margin` of it: what a pass down leaves for the pass across.
QRect betweenPasses(const Image &in, const QRect &rect, int margin, Direction direction)
{
    return direction == Direction::Vertical ? rect : grown(rect, margin, Direction::Horizontal) & in.rect();
}

// The third-order recursion of Young and van Vliet, "Recursive implementation of the Gaussian filter" (1995), with
// its poles moved to r and r exp(+-i a), a = 2 pi / period. Their own poles ring below zero and never quite end.
// These give the response r^n (cos(a / 2) - cos((n + 3/2) a)), which is nowhere negative and comes to rest on zero
// just before n = period. Taking r^period of the input of a period ago off the input cuts it off there, as in Wang and
// Smith, "On fast FIR filters implemented as tail-canceling IIR filters" (1997).
using kernels::Recursion;

// At 4.4 sigma the response is nearest to a Gaussian, and a little less does less harm than a little more.
int periodFor(double sigma)
{
    return int(4.4 * sigma + 0.4);
}

int recursionMargin(double sigma)
{
    return periodFor(sigma) - 3;
}

// The variance of one pass's response.
double varianceOf(double r, int period)
{
    const double angle = 2 * std::numbers::pi / period;
    double sum = 0;
    double first = 0;
    double second = 0;
    for (int n = 0; n < period; ++n) {
        const double weight = std::pow(r, n) * (std::cos(angle / 2) - std::cos((n + 1.5) * angle));
        sum += weight;
        first += weight * n;
        second += weight * n * n;
    }
    return second / sum - first * first / (sum * sum);
}

Recursion recursionFor(double sigma)
{
    const int period = periodFor(sigma);
    double r = 0.5;
    for (int halving = 2; halving < 20; ++halving)
        r += std::ldexp(2 * varianceOf(r, period) < sigma * sigma ? 1 : -1, -halving);

    // y[n] = gain x[n] + a1 y[n - 1] + a2 y[n - 2] + a3 y[n - 3], rewritten in the differences of y.
    const double a1 = r * (1 + 2 * std::cos(2 * std::numbers::pi / period));
    const double a2 = -r * a1;
    const double a3 = r * r * r;
    const double tail = std::pow(r, period);
    return {float(1 - a1 - a2 - a3),  float(-a2 - a3), float(-a3),
            float(tail / (1 - tail)), period,          recursionMargin(sigma)};
}

// `rect` of `in` filtered down its columns, and transposed.
Image pass(Queue &queue, const Image &in, const QRect &rect, const Recursion &recursion)
{
    // Each segment has to run in, but a GPU needs many of them, and has little local memory for each.
    const int segmentLength = bandWidth(queue) == 1 ? 32 : 256;
    const std::size_t scratch = sizeof(float) * bandWidth(queue) * (segmentLength + recursion.reach);
    const Kernel kernel{columnsProgram, "recurse_and_transpose"};
    const Work work =
        columnWork(queue, kernel, rect.width(), dividedUp(rect.height(), segmentLength), in.planes(), scratch);
    Image out = queue.image(transposed(rect), in.planes());
    queue.launch(kernel, work, out, in, segmentLength, recursion, Local{scratch * work.group.width()});
    return out;
}

// For a sigma of 2.5 or more.
Image recursiveGaussian(Queue &queue, const Image &in, const QRect &rect, double sigma, Direction direction)
{
    const Recursion recursion = recursionFor(sigma);
    const QRect between = betweenPasses(in, rect, recursion.reach, direction);
    const Image turned = direction == Direction::Horizontal ? transposed(queue, in.cropped(between))
                                                            : pass(queue, in, between, recursion);
    return direction == Direction::Vertical ? transposed(queue, turned)
                                            : pass(queue, turned, transposed(rect), recursion);
}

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

// The sigma that remains to be applied on the grid, in cells.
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

Image boxDown(Queue &queue, const Image &in, const QRect &rect, double radius)
{
    const int whole = int(radius);
    const int segments = dividedUp(rect.height(), 2 * whole + 1);
    const Kernel kernel{columnsProgram, "box_down"};
    Image out = queue.image(rect, in.planes());
    queue.launch(kernel, columnWork(queue, kernel, rect.width(), segments, in.planes()), out, in, whole,
                 float(radius - whole));
    return out;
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

int boxMargin(double radius)
{
    return radius > 0 ? int(std::ceil(radius)) : 0;
}

Image boxBlur(Queue &queue, const Image &in, const QRect &rect, double radius, Direction direction)
{
    if (boxMargin(radius) == 0)
        return in.cropped(rect);
    const QRect between = betweenPasses(in, rect, boxMargin(radius), direction);
    Image out = direction == Direction::Horizontal ? in.cropped(between) : boxDown(queue, in, between, radius);
    if (direction == Direction::Vertical)
        return out;
    out = transposed(queue, out);
    out = boxDown(queue, out, transposed(rect), radius);
    return transposed(queue, out);
}

} // namespace calotype
