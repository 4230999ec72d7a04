#include "pipeline/operators/blur/blur.h"

#include <cmath>

namespace calotype {
namespace {

// From the centre outward.
std::vector<float> gaussianTaps(double sigma, int radius)
{
    std::vector<float> taps(radius + 1);
    double sum = -1;
    for (int index = 0; index <= radius; ++index)
        sum += 2 * (taps[index] = float(std::exp(-index * index / (2 * sigma * sigma))));
    for (float &tap : taps)
        tap = float(tap / sum);
    return taps;
}

} // namespace

int gaussianMargin(double sigma)
{
    return sigma < 0.25 ? 0 : int(std::ceil(3.5 * sigma));
}

Image gaussianBlur(Queue &queue, const Image &in, const QRect &rect, double sigma, Direction direction)
{
    const int radius = gaussianMargin(sigma);
    if (radius == 0)
        return in.cropped(rect);
    const Buffer taps = queue.table(hashOf(QString("gaussian"), sigma), [&] { return gaussianTaps(sigma, radius); });
    Image out = in;
    if (direction != Direction::Horizontal) {
        const QRect rows(in.rect().x(), rect.y(), in.rect().width(), rect.height());
        out = queue.compute({"blur", "gaussian_down"}, rows, in.planes(), out, taps, radius);
    }
    if (direction != Direction::Vertical)
        out = queue.compute({"blur", "gaussian_across"}, rect, in.planes(), out, taps, radius);
    return out.cropped(rect);
}

} // namespace calotype
