#include "pipeline/engine/frame.h"

#include <algorithm>
#include <cmath>
#include <vector>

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

Bitmap waveformOf(const Bitmap &picture, int columns)
{
    constexpr int rows = 128;
    constexpr int levelsInRow = 256 / rows;
    const auto [width, height] = picture.size();
    const Bitmap plot({std::clamp(columns, 1, width), rows}, 3, Sample::UInt8);
    const int plotted = plot.size().width();

    std::vector<int> columnOf(width);
    std::vector<int> pixelsIn(plotted);
    for (int x = 0; x < width; ++x) {
        columnOf[x] = x * plotted / width;
        pixelsIn[columnOf[x]] += height;
    }
    std::vector<int> counts(std::size_t(plotted) * rows * 3);
    const auto count = [&](int column, int row, int channel) -> int & {
        return counts[(row * plotted + column) * 3 + channel];
    };
    for (int y = 0; y < height; ++y) {
        const auto *pixel = picture.row<quint8>(y);
        for (int x = 0; x < width; ++x, pixel += 4)
            for (int channel = 0; channel < 3; ++channel)
                count(columnOf[x], (255 - pixel[channel]) / levelsInRow, channel) += pixel[3] > 0;
    }

    // Against an even spread over all levels. The root keeps a few stray highlights visible.
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < plotted; ++column)
            for (int channel = 0; channel < 3; ++channel) {
                const float density = float(count(column, row, channel)) * rows / float(pixelsIn[column]);
                plot.row<quint8>(row)[column * 3 + channel] = quint8(255 * std::sqrt(density / (density + 5)));
            }
    return plot;
}

} // namespace calotype
