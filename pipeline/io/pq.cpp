#include "pipeline/io/pq.h"

#include "pipeline/core/parallel.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace calotype {
namespace {

constexpr float white = 203;
constexpr float peak = 10'000;
constexpr int steps = 4096;

// BT.2100's table 4, by the fourth root of the light, in which it is nearly straight.
std::vector<float> signalTable()
{
    std::vector<float> table(steps + 2);
    for (std::size_t index = 0; index < table.size(); ++index) {
        const double power = std::pow(std::min(double(index) / steps, 1.0), 4 * 1305.0 / 8192);
        const double ratio = (107.0 / 128 + 2413.0 / 128 * power) / (1 + 2392.0 / 128 * power);
        table[index] = float(std::pow(ratio, 2523.0 / 32));
    }
    return table;
}

// NaN becomes 0.
float held(float value)
{
    return std::min(std::max(0.0F, value), 1.0F);
}

} // namespace

PqPicture PqPicture::of(const Bitmap &linear)
{
    static const std::vector<float> table = signalTable();
    const auto word = [](float share) { return quint16(std::lrint(share * fullScale<quint16>)); };
    const auto [width, height] = linear.size();
    const int channels = linear.channels();
    PqPicture picture{Bitmap(linear.size(), channels, Sample::UInt16), {}};
    std::vector<LightLevels> rows(height);
    forEachInParallel(height, [&, width = width](int y, int) {
        const auto *in = linear.row<float>(y);
        auto *out = picture.pixels.row<quint16>(y);
        float brightest = 0;
        double sum = 0;
        for (int x = 0; x < width; ++x, in += channels, out += channels) {
            float strongest = 0;
            for (int channel = 0; channel < 3; ++channel) {
                const float light = held(in[channel] * (white / peak));
                const float place = std::sqrt(std::sqrt(light)) * steps;
                const int entry = int(place);
                out[channel] = word(table[entry] + (table[entry + 1] - table[entry]) * (place - float(entry)));
                strongest = std::max(strongest, light * peak);
            }
            if (channels == 4)
                out[3] = word(held(in[3]));
            brightest = std::max(brightest, strongest);
            sum += strongest;
        }
        rows[y] = {brightest, float(sum / width)};
    });
    for (const LightLevels &row : rows)
        picture.levels = {std::max(picture.levels.brightest, row.brightest),
                          picture.levels.mean + row.mean / float(height)};
    return picture;
}

} // namespace calotype
