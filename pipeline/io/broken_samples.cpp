#include "pipeline/io/broken_samples.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace calotype {
namespace {

std::span<float> samplesAt(const Bitmap &pixels, int x, int y)
{
    return {pixels.row<float>(y) + qsizetype(x) * pixels.channels(), std::size_t(pixels.channels())};
}

bool isSound(float sample, std::span<const float> pixel)
{
    const auto outweighs = [sample](float other) { return std::isfinite(other) && other >= -sample; };
    return std::isfinite(sample) && (sample >= -1 || std::ranges::any_of(pixel, outweighs));
}

// Infinity is mostly a highlight that overflowed, so it takes the brightest neighbour instead of the mean.
float fromNeighbours(const Bitmap &pixels, QPoint place, int channel, bool brightest)
{
    const QRect around = QRect(place - QPoint(1, 1), QSize(3, 3)) & pixels.rect();
    double sum = 0;
    float most = 0;
    int count = 0;
    for (int y = around.top(); y <= around.bottom(); ++y) {
        for (int x = around.left(); x <= around.right(); ++x) {
            if (const std::span<const float> pixel = samplesAt(pixels, x, y); isSound(pixel[channel], pixel)) {
                sum += pixel[channel];
                most = std::max(most, pixel[channel]);
                ++count;
            }
        }
    }
    return brightest ? most : float(sum / std::max(count, 1));
}

} // namespace

void mendBrokenSamples(const Bitmap &pixels)
{
    if (pixels.sample() != Sample::Float32)
        return;
    for (int y = 0; y < pixels.size().height(); ++y) {
        for (int x = 0; x < pixels.size().width(); ++x) {
            const std::span<float> pixel = samplesAt(pixels, x, y);
            for (int channel = 0; channel < pixels.channels(); ++channel)
                if (!isSound(pixel[channel], pixel))
                    pixel[channel] = fromNeighbours(pixels, {x, y}, channel, pixel[channel] > 0);
        }
    }
}

} // namespace calotype
