#include "pipeline/operators/blur/recursion.h"

#include "pipeline/operators/blur/columns.h"

#include <cmath>
#include <numbers>

namespace calotype::blur {
namespace {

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

// Of one pass.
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

} // namespace

int recursionMargin(double sigma)
{
    return periodFor(sigma) - 3;
}

Image recursiveGaussian(Queue &queue, const Image &in, const QRect &rect, double sigma, Direction direction)
{
    const Recursion recursion = recursionFor(sigma);
    const QRect between = betweenPasses(in, rect, recursion.reach, direction);
    const Image turned = direction == Direction::Horizontal ? transposed(queue, in.cropped(between))
                                                            : pass(queue, in, between, recursion);
    return direction == Direction::Vertical ? transposed(queue, turned)
                                            : pass(queue, turned, transposed(rect), recursion);
}

} // namespace calotype::blur
