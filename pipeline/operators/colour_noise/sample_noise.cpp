#include "pipeline/operators/colour_noise/sample_noise.h"

#include "pipeline/core/cache.h"
#include "pipeline/develop/camera.h"
#include "pipeline/io/noise_fit.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

// A block is this many cells a side, and a cell is the smallest square that has every colour.
constexpr int blockSide = 8;
using Cells = std::array<Vector3, std::size_t(blockSide) * blockSide>;

// Reads a photo's blocks.
class CellReader {
public:
    explicit CellReader(const Source &source)
        : m_source(source), m_isMosaic(source.sensor && source.pixels.channels() == 1)
    {
        for (int site = 0; m_isMosaic && site < 36; ++site)
            m_colours[site] = colourAt(*source.sensor, {site % 6, site / 6});
    }

    bool isMosaic() const { return m_isMosaic; }

    // Noise that has been demosaiced or compressed is shared between neighbours, so those cells are larger.
    int pitch() const
    {
        if (!m_isMosaic)
            return 4;
        return m_source.sensor->xTrans ? 3 : 2;
    }

    // Nothing if part of it is hidden.
    template <typename Value>
    std::optional<Cells> blockAt(QPoint corner) const
    {
        Cells cells{};
        for (int index = 0; Vector3 &cell : cells) {
            const QPoint first = corner + QPoint(index % blockSide, index / blockSide) * pitch();
            if (m_source.hasAlpha && pixelAt<Value>(first)[m_source.pixels.channels() - 1] <= 0)
                return {};
            cell = m_isMosaic ? mosaicCell<Value>(first) : pixelCell<Value>(first);
            ++index;
        }
        return cells;
    }

    // Near clipping, noise is cut off too.
    double highest() const
    {
        if (m_source.sensor)
            return 0.85 * (m_source.sensor->white - m_source.sensor->black[1]);
        return m_source.pixels.sample() == Sample::Float32 ? HUGE_VAL : 0.9;
    }

private:
    template <typename Value>
    const Value *pixelAt(QPoint place) const
    {
        return m_source.pixels.row<Value>(place.y()) + qsizetype(place.x()) * m_source.pixels.channels();
    }

    template <typename Value>
    Vector3 mosaicCell(QPoint first) const
    {
        Vector3 sums{};
        std::array<int, 3> counts{};
        const int side = pitch();
        for (int y = first.y(); y < first.y() + side; ++y) {
            for (int x = first.x(); x < first.x() + side; ++x) {
                const int colour = m_colours[y % 6 * 6 + x % 6];
                sums[colour] += m_source.pixels.row<Value>(y)[x];
                ++counts[colour];
            }
        }
        for (int colour = 0; colour < 3; ++colour)
            sums[colour] = sums[colour] / std::max(counts[colour], 1) - m_source.sensor->black[colour];
        return sums;
    }

    template <typename Value>
    Vector3 pixelCell(QPoint first) const
    {
        const int side = pitch();
        const int colours = std::min(m_source.pixels.channels() - int(m_source.hasAlpha), 4);
        std::array<float, 4> mean{};
        for (int index = 0; index < side * side; ++index) {
            const auto *pixel = pixelAt<Value>(first + QPoint(index % side, index / side));
            for (int colour = 0; colour < colours; ++colour)
                mean[colour] += float(pixel[colour]) / float(side * side);
        }
        if (const std::optional<Sensor> &sensor = m_source.sensor)
            return {mean[0] - sensor->black[0], mean[1] - sensor->black[1], mean[2] - sensor->black[2]};
        for (float &value : mean)
            value /= fullScale<Value>;
        std::array<float, 3> working{};
        m_source.profile.toWorking(mean.data(), working.data(), 1);
        return {working[0], working[1], working[2]};
    }

    const Source &m_source;
    bool m_isMosaic;
    std::array<int, 36> m_colours{};
};

// Haar's diagonal details measure the noise, and the other two how busy the block is. The channels of a picture that is
// no mosaic share their grain, which is no colour noise: there each is taken less the other two.
NoiseReading readingOf(const Cells &cells, int channel, bool isMosaic, const Vector3 &balance)
{
    const auto detailOf = [&](const Vector3 &cell) {
        const int next = (channel + 1) % 3;
        const int last = (channel + 2) % 3;
        const double others = (cell[next] * balance[next] + cell[last] * balance[last]) / (2 * balance[channel]);
        return isMosaic ? cell[channel] : (cell[channel] - others) * std::sqrt(2.0 / 3);
    };
    NoiseReading reading;
    for (int y = 0; y < blockSide; y += 2) {
        for (int x = 0; x < blockSide; x += 2) {
            const Vector3 *upper = &cells[y * blockSide + x];
            const Vector3 *lower = upper + blockSide;
            const std::array quad{detailOf(upper[0]), detailOf(upper[1]), detailOf(lower[0]), detailOf(lower[1])};
            const auto [a, b, c, d] = quad;
            reading.value += upper[0][channel] + upper[1][channel] + lower[0][channel] + lower[1][channel];
            reading.variance += (a - b - c + d) * (a - b - c + d);
            reading.busyness += (a - b + c - d) * (a - b + c - d) + (a + b - c - d) * (a + b - c - d);
        }
    }
    reading.value /= double(cells.size());
    reading.variance /= double(cells.size());
    return reading;
}

using Readings = std::vector<NoiseReading>;

std::array<Readings, 3> readingsOf(const Source &source)
{
    const CellReader reader(source);
    const int side = blockSide * reader.pitch();
    const QSize size = source.pixels.size();
    const int most = reader.isMosaic() ? 32 : 24;
    const int across = std::min(most, size.width() / side);
    const int down = std::min(most, size.height() / side);
    const Vector3 balance = source.sensor ? source.sensor->asShot : Vector3{1, 1, 1};
    std::array<Readings, 3> readings;
    for (int index = 0; index < across * down; ++index) {
        const QPoint corner(int(qint64(size.width() - side) * (2 * (index % across) + 1) / (2LL * across)),
                            int(qint64(size.height() - side) * (2 * (index / across) + 1) / (2LL * down)));
        const std::optional<Cells> cells = withSampleType(
            source.pixels.sample(), [&]<typename Value>(Value) { return reader.blockAt<Value>(corner); });
        for (int channel = 0; cells && channel < 3; ++channel) {
            NoiseReading reading = readingOf(*cells, channel, reader.isMosaic(), balance);
            reading.variance *= reader.pitch() * reader.pitch();
            const bool isBlank = reading.variance == 0 && reading.value <= 0;
            if (std::isfinite(reading.value + reading.busyness) && reading.value < reader.highest() && !isBlank)
                readings[channel].push_back(reading);
        }
    }
    return readings;
}

SampleNoise measured(const Source &source)
{
    const std::array<Readings, 3> readings = readingsOf(source);
    SampleNoise noise;
    for (int channel = 0; channel < 3; ++channel)
        if (!readings[channel].empty())
            std::tie(noise.shot[channel], noise.read[channel]) = fitNoise(readings[channel], 0.25);
    if (!readings[1].empty())
        noise.shadows = std::max(valueUnder(readings[1], 0.25), 0.0);
    return noise;
}

} // namespace

SampleNoise SampleNoise::of(const Source &source)
{
    static Cache<SampleNoise> cache(64);
    return *cache.get(calibratedId(source), [&] { return measured(source); });
}

double SampleNoise::inShadows() const
{
    return std::sqrt(shot[1] * shadows + read[1]) / std::max(shadows, 1e-12);
}

} // namespace calotype
