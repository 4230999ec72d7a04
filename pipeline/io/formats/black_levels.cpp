#include "pipeline/io/formats/black_levels.h"

#include "pipeline/core/text.h"
#include "pipeline/io/reading.h"

#include <algorithm>

namespace calotype {
namespace {

float offsetAt(const std::vector<float> &offsets, int index)
{
    return std::size_t(index) < offsets.size() ? offsets[index] : 0;
}

float largestOf(const std::vector<float> &offsets)
{
    return offsets.empty() ? 0 : std::ranges::max(offsets);
}

} // namespace

float BlackLevels::at(QPoint site) const
{
    return pattern[site.y() % repeat.height() * repeat.width() + site.x() % repeat.width()] +
           offsetAt(columns, site.x()) + offsetAt(rows, site.y());
}

float BlackLevels::highest() const
{
    return largestOf(pattern) + largestOf(columns) + largestOf(rows);
}

bool BlackLevels::repeatsEvery(int period) const
{
    const int width = std::max(2 * repeat.width(), int(columns.size()));
    const int height = std::max(2 * repeat.height(), int(rows.size()));
    const auto repeatsWithin = [&](int across, int down) {
        for (int y = 0; y < down; ++y)
            for (int x = 0; x < across; ++x)
                if (at({x, y}) != at({x % period, y % period}))
                    return false;
        return true;
    };
    return repeatsWithin(width, 1) && repeatsWithin(1, height) &&
           repeatsWithin(2 * repeat.width(), 2 * repeat.height());
}

void BlackLevels::applyTo(Sensor &sensor, const Bitmap &mosaic, QPoint corner) const
{
    if (sensor.white < highest() + 1)
        throw damaged(Text::tr("its white level is not above its black level"));

    if (repeatsEvery(sensor.xTrans ? 1 : 2)) {
        const QPoint red = corner + sensor.red;
        sensor.black = {at(red), at(red + QPoint(1, 0)), at(red + QPoint(1, 1)), at(red + QPoint(0, 1))};
        return;
    }

    // As the DNG specification's "Mapping Raw Values to Linear Reference Values", but with room for noise below black.
    constexpr float common = 4096;
    constexpr float white = fullScale<quint16>;
    const float gain = (white - common) / (sensor.white - highest());
    for (int y = 0; y < mosaic.size().height(); ++y) {
        auto *row = mosaic.row<quint16>(y);
        for (int x = 0; x < mosaic.size().width(); ++x)
            row[x] =
                quint16(std::clamp(common + 0.5F + (float(row[x]) - at(corner + QPoint(x, y))) * gain, 0.F, white));
    }
    sensor.black.fill(common);
    sensor.white = white;
}

} // namespace calotype
