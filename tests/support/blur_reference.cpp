#include "tests/support/blur_reference.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace calotype::test {
namespace {

Bitmap convolved(const Bitmap &in, const std::vector<double> &taps, QPoint step)
{
    const double total = std::reduce(taps.begin(), taps.end());
    const int radius = int(taps.size() / 2);
    const int channels = in.channels();
    Bitmap out(in.size(), channels, Sample::Float32);
    for (int y = 0; y < in.size().height(); ++y) {
        for (int index = 0; index < in.size().width() * channels; ++index) {
            double sum = 0;
            for (int offset = -radius; offset <= radius; ++offset) {
                const int column = std::clamp(index / channels + offset * step.x(), 0, in.size().width() - 1);
                const int row = std::clamp(y + offset * step.y(), 0, in.size().height() - 1);
                sum += taps[offset + radius] * in.row<float>(row)[column * channels + index % channels];
            }
            out.row<float>(y)[index] = float(sum / total);
        }
    }
    return out;
}

Bitmap filtered(const Bitmap &in, double reach, Direction direction, const std::function<double(int)> &weight)
{
    const int radius = int(std::ceil(reach));
    std::vector<double> taps;
    for (int offset = -radius; offset <= radius; ++offset)
        taps.push_back(weight(std::abs(offset)));
    const Bitmap across = direction == Direction::Vertical ? in : convolved(in, taps, {1, 0});
    return direction == Direction::Horizontal ? across : convolved(across, taps, {0, 1});
}

} // namespace

Bitmap referenceGaussian(const Bitmap &in, double sigma, Direction direction)
{
    return filtered(in, 5 * sigma, direction, [&](int offset) { return std::exp(-std::pow(offset / sigma, 2) / 2); });
}

Bitmap referenceBox(const Bitmap &in, double radius, Direction direction)
{
    return filtered(in, radius, direction, [&](int offset) { return std::min(1.0, radius + 1 - offset); });
}

} // namespace calotype::test
