#include "pipeline/develop/xtrans.h"

#include "pipeline/core/raster.h"
#include "pipeline/develop/kriging.h"
#include "pipeline/io/source.h"

namespace calotype {
namespace {

constexpr int radius = kernels::XTRANS_RADIUS;
// In the order of kernels/xtrans.cl.
constexpr std::array<QPoint, kernels::XTRANS_DIRECTIONS> directions{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

// Lays lists of numbers out for a kernel: by row, then by place in the list, then by column.
std::vector<float> periodicTable(int period, const std::function<std::vector<double>(QPoint)> &listAt)
{
    std::vector<float> table;
    for (int y = 0; y < period; ++y) {
        std::vector<std::vector<double>> lists(period);
        for (int x = 0; x < period; ++x)
            lists[x] = listAt({x, y});
        for (std::size_t place = 0; place < lists.front().size(); ++place)
            for (int x = 0; x < kernels::XTRANS_SPAN; ++x)
                table.push_back(float(lists[x % period][place]));
    }
    return table;
}

std::vector<float> colourTable(const Sensor &sensor)
{
    return periodicTable(6, [&](QPoint site) { return std::vector{double(colourAt(sensor, site))}; });
}

std::vector<float> directedFilters(const Sensor &sensor)
{
    return periodicTable(6, [&](QPoint site) {
        constexpr double stretch = 4;
        const QRect pixel(site, site);
        std::array<std::vector<Vector3>, directions.size()> filters;
        std::ranges::transform(directions, filters.begin(), [&](QPoint direction) {
            return krigingWeights(sensor, grown(pixel, radius), pixel, {direction, stretch});
        });
        std::vector<double> list;
        for (std::size_t tap = 0; tap < filters.front().size(); ++tap)
            for (const std::vector<Vector3> &filter : filters)
                list.insert(list.end(), {filter[tap][0] - filter[tap][1], filter[tap][2] - filter[tap][1]});
        return list;
    });
}

std::vector<float> binningFilters(const Sensor &sensor)
{
    return periodicTable(3, [&](QPoint block) {
        const QRect sites(block * 2, QSize(2, 2));
        std::vector<double> list;
        for (const Vector3 &weights : krigingWeights(sensor, grown(sites, 2), sites, {}))
            list.insert(list.end(), weights.begin(), weights.end());
        return list;
    });
}

} // namespace

XTrans::XTrans(const Source &source, const Development &development)
    : m_source(source), m_camera(cameraFor(source, development)), m_hotRatio(hotRatio(development))
{
}

Buffer XTrans::table(Queue &queue, const char *name, std::vector<float> (*make)(const Sensor &)) const
{
    return queue.table(hashOf(m_source.id, QString::fromLatin1(name)), [&] { return make(*m_source.sensor); });
}

// One plane of white-balanced and companded photosites.
Image XTrans::unpack(Queue &queue, const QRect &rect) const
{
    const QRect sites = m_hotRatio ? grown(rect, 2) : rect;
    // What lies beyond an edge is taken from the six photosites before it.
    const MosaicWindow window(queue, m_source, grown(sites, 6));
    const Buffer colours = table(queue, "colours", colourTable);
    const Image mosaic = queue.compute({"xtrans", "unpack"}, sites, 1, window.samples, m_source.pixels.sample(),
                                       window.from({}), colours, m_camera);
    return m_hotRatio ? queue.compute({"xtrans", "remove_hot"}, rect, 1, mosaic, colours, *m_hotRatio) : mosaic;
}

Image XTrans::demosaic(Queue &queue, const QRect &rect) const
{
    constexpr int count = directions.size();
    const Buffer colours = table(queue, "colours", colourTable);
    const Image mosaic = unpack(queue, grown(rect, 3 + radius));
    const Image estimates = queue.compute({"xtrans", "estimate"}, grown(rect, 3), 3 * count, mosaic, colours,
                                          table(queue, "directed", directedFilters));
    const Image roughness = queue.compute({"xtrans", "find_roughness"}, grown(rect, 2), count, estimates);
    const Image blended = queue.compute({"xtrans", "blend"}, grown(rect, 1), 3, estimates, roughness);
    return queue.compute({"xtrans", "finish_pixels"}, rect, 3, blended, mosaic, colours, m_camera);
}

Image XTrans::bin(Queue &queue, const QRect &blocks) const
{
    const Image mosaic = unpack(queue, grown({blocks.topLeft() * 2, blocks.size() * 2}, 2));
    return queue.compute({"xtrans", "bin"}, blocks, 3, mosaic, table(queue, "binning", binningFilters), m_camera);
}

} // namespace calotype
