#include "pipeline/engine/frame.h"

namespace calotype {

Histogram histogramOf(const Frame &frame)
{
    Histogram histogram{};
    for (int y = 0; y < frame.pixels.size().height(); ++y) {
        const auto *pixel = frame.pixels.row<std::uint8_t>(y);
        for (int x = 0; x < frame.pixels.size().width(); ++x, pixel += 4)
            for (int channel = 0; channel < 3; ++channel)
                histogram[channel][pixel[channel]] += pixel[3] > 0;
    }
    return histogram;
}

} // namespace calotype
