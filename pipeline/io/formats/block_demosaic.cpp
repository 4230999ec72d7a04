// After Pekkucuksen and Altunbasak, "Gradient based threshold free color filter array interpolation" (2010), with its
// windows widened to the pattern's period.

#include "pipeline/io/formats/block_demosaic.h"

#include "pipeline/core/raster.h"
#include "pipeline/core/tiles.h"

#include <cmath>

namespace calotype {
namespace {

// It works on square roots, where an error counts about as much as it shows.
constexpr float pedestal = 0.004F;

class Plane {
public:
    template <typename Function>
    Plane(const QRect &rect, Function valueAt) : m_rect(rect), m_values(std::size_t(rect.width()) * rect.height())
    {
        float *value = m_values.data();
        for (int y = rect.top(); y <= rect.bottom(); ++y)
            for (int x = rect.left(); x <= rect.right(); ++x)
                *value++ = valueAt(QPoint(x, y));
    }

    float operator[](QPoint site) const
    {
        return m_values[std::size_t(site.y() - m_rect.top()) * m_rect.width() + (site.x() - m_rect.left())];
    }

    // From `first` to `last` steps away.
    float sum(QPoint site, QPoint step, int first, int last) const
    {
        float total = 0;
        for (int index = first; index <= last; ++index)
            total += (*this)[site + step * index];
        return total;
    }

private:
    QRect m_rect;
    std::vector<float> m_values;
};

// What the rows alone, or the columns alone, say of green less the other colour in them.
struct Direction {
    QPoint step;
    Plane difference;
    Plane roughness;
};

class Tile {
public:
    Tile(const DngImage &mosaic, const Vector3 &balance, const QRect &rect)
        : m_block(mosaic.pattern.bayerBlock()),
          m_colours(grown(rect, 4 * m_block + 1), [&](QPoint site) { return float(mosaic.pattern.at(site)); }),
          m_roots(grown(rect, 4 * m_block + 1), [&](QPoint site) { return rootAt(mosaic, balance, site); }),
          m_green(fillGreen(grown(rect, m_block)))
    {
    }

    // Red and blue follow green, as they do in nearby photosites of like brightness.
    std::array<float, 3> rootsAt(QPoint site) const
    {
        constexpr float likeness = 0.03F;
        const float green = m_green[site];
        std::array<float, 3> sums{};
        std::array<float, 3> weights{};
        for (int j = -m_block; j <= m_block; ++j) {
            for (int i = -m_block; i <= m_block; ++i) {
                const QPoint other = site + QPoint(i, j);
                const int colour = int(m_colours[other]);
                const float weight =
                    1 / ((likeness + std::abs(m_green[other] - green)) * (0.5F + float(i * i + j * j)));
                sums[colour] += weight * (m_roots[other] - m_green[other]);
                weights[colour] += weight;
            }
        }
        std::array roots{green + sums[0] / weights[0], green, green + sums[2] / weights[2]};
        roots[int(m_colours[site])] = m_roots[site];
        return roots;
    }

private:
    // Beyond the edges, the nearest whole pattern repeats.
    float rootAt(const DngImage &mosaic, const Vector3 &balance, QPoint site) const
    {
        const auto inside = [period = 2 * m_block](int index, int length) {
            if (index < 0)
                index = (index % period + period) % period;
            else if (index >= length)
                index = length - period + (index - length) % period;
            return std::clamp(index, 0, length - 1);
        };
        const QSize size = mosaic.samples.size();
        const float value = mosaic.samples.row<float>(inside(site.y(), size.height()))[inside(site.x(), size.width())];
        return std::sqrt(std::max(0.F, value * float(balance[int(m_colours[site])]) + pedestal));
    }

    Direction along(QPoint step, const QRect &rect) const
    {
        const auto differenceAt = [&](QPoint site) {
            const auto reach = [&](QPoint towards) {
                int distance = 1;
                while (m_colours[site + towards * distance] == m_colours[site])
                    ++distance;
                return distance;
            };
            const int before = reach(-step);
            const int after = reach(step);
            const float other =
                (m_roots[site - step * before] * float(after) + m_roots[site + step * after] * float(before)) /
                float(before + after);
            return m_colours[site] == 1 ? m_roots[site] - other : other - m_roots[site];
        };
        Plane difference(grown(rect, 2 * m_block + 1), differenceAt);
        const Plane change(grown(rect, 2 * m_block),
                           [&](QPoint site) { return std::abs(difference[site + step] - difference[site - step]); });
        const Plane rows(grown(rect, m_block).adjusted(0, -m_block, 0, m_block),
                         [&](QPoint site) { return change.sum(site, {1, 0}, -m_block, m_block); });
        return {step, std::move(difference), {grown(rect, m_block), [&](QPoint site) {
                                                  return rows.sum(site, {0, 1}, -m_block, m_block);
                                              }}};
    }

    // From the four sides, the smoother of which count for more.
    Plane fillGreen(const QRect &rect) const
    {
        const std::array directions{along({1, 0}, rect), along({0, 1}, rect)};
        const int period = 2 * m_block;
        return {rect, [&](QPoint site) {
                    if (m_colours[site] == 1)
                        return m_roots[site];
                    double sum = 0;
                    double total = 0;
                    for (const auto &[step, difference, roughness] : directions) {
                        for (const QPoint side : {step, -step}) {
                            const double rough = 1e-4 + roughness[site + side * m_block];
                            const double weight = 1 / (rough * rough);
                            sum += weight * difference.sum(site, side, 0, period - 1) / period;
                            total += weight;
                        }
                    }
                    return m_roots[site] + float(sum / total);
                }};
    }

    int m_block;
    Plane m_colours;
    Plane m_roots;
    Plane m_green;
};

template <typename Value>
void store(const Tile &tile, const Vector3 &balance, const QRect &rect, const Bitmap &rgb)
{
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        Value *out = rgb.row<Value>(y) + qsizetype(3) * rect.left();
        for (int x = rect.left(); x <= rect.right(); ++x) {
            const std::array<float, 3> roots = tile.rootsAt({x, y});
            for (int colour = 0; colour < 3; ++colour) {
                const double root = std::max(roots[colour], 0.F);
                *out++ = toSampleValue<Value>((root * root - pedestal) / balance[colour] * fullScale<Value>);
            }
        }
    }
}

} // namespace

Bitmap demosaicBlocks(const DngImage &mosaic, const Vector3 &balance, Sample sample)
{
    constexpr int side = 192;
    Bitmap rgb(mosaic.samples.size(), 3, sample);
    const std::vector<QRect> rects = tilesOf(rgb.rect(), side);
    forEachInParallel(int(rects.size()), [&](int index, int) {
        const QRect &rect = rects[index];
        const Tile tile(mosaic, balance, rect);
        if (sample == Sample::Float32)
            store<float>(tile, balance, rect, rgb);
        else
            store<quint16>(tile, balance, rect, rgb);
    });
    return rgb;
}

} // namespace calotype
