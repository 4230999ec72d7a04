#include "pipeline/operators/spots/retoucher.h"

#include "kernels/shared/spots.h"
#include "pipeline/compute/planes.h"

#include <ranges>

namespace calotype::local {
namespace {

// A circle on the raster being rendered.
struct Disc {
    Disc(const Spot &placed, const Raster &raster) : spot(placed)
    {
        const QPointF centre = inPixels(spot.target, raster.fullSize) * raster.scale;
        const double radius = spot.radius * longEdge(raster.fullSize) * raster.scale;
        // By whole pixels, so that grain is copied without being blurred.
        const QPoint shift = (inPixels(spot.source - spot.target, raster.fullSize) * raster.scale).toPoint();
        circle = {float(centre.x()), float(centre.y()), float(radius), shift.x(), shift.y()};
        // It takes in the band around the circle, to which healing is matched.
        const QRect around = grown({centre.toPoint(), QSize(1, 1)}, int(1.1 * radius) + 4);
        target = around & raster.bounds();
        source = around.translated(shift) & raster.bounds();
    }

    Spot spot;
    kernels::SpotCircle circle{};
    QRect target;
    QRect source;
    Image result; // On `target`.
};

// Each circle works on the result of those before it, so a region may depend on circles that lie outside it.
std::vector<Disc> discsFor(const std::vector<Spot> &spots, const Raster &raster, const QRect &rect)
{
    std::vector<Disc> discs;
    for (const Spot &spot : std::views::reverse(spots)) {
        const Disc disc(spot, raster);
        const auto readsIt = [&](const Disc &later) {
            return later.target.intersects(disc.target) || later.source.intersects(disc.target);
        };
        if (disc.target.intersects(rect) || std::ranges::any_of(discs, readsIt))
            discs.push_back(disc);
    }
    std::ranges::reverse(discs);
    return discs;
}

Image copyOf(Queue &queue, const Image &image)
{
    Image out = queue.image(image.rect(), 3);
    copy(queue, out, image);
    return out;
}

// Vectors keep their places in the row, or the last would spill into the next row.
Image partToWrite(const Image &image, const QRect &rect)
{
    constexpr int widestVector = 16;
    QRect part = rect & image.rect();
    part.setLeft(part.left() - (part.left() - image.rect().left()) % widestVector);
    return image.cropped(part);
}

// With the discs that have been made so far.
Image patched(Queue &queue, const Image &base, const std::vector<Disc> &discs)
{
    Image out;
    for (const Disc &disc : discs) {
        if (disc.result.isNull() || !disc.target.intersects(base.rect()))
            continue;
        if (out.isNull())
            out = copyOf(queue, base);
        queue.run({"spots", "paste"}, partToWrite(out, disc.target), disc.result);
    }
    return out.isNull() ? base : out;
}

Image covered(Queue &queue, const Disc &disc, const Image &target, const Image &source)
{
    Buffer series;
    if (disc.spot.mode == Spot::Mode::Heal) {
        const Buffer rim = queue.buffer(sizeof(float) * 4 * kernels::RIM_SAMPLES);
        queue.launch({"spots", "compare_rims"}, {{kernels::RIM_SAMPLES, 1}}, rim, target, source, disc.circle);
        series = queue.buffer(sizeof(float) * 6 * kernels::HARMONICS);
        queue.launch({"spots", "expand_rim"}, {{kernels::HARMONICS, 1}}, series, rim);
    }
    return queue.compute({"spots", "cover"}, disc.target, 3, target, source, series, disc.circle,
                         float(disc.spot.softness), float(disc.spot.opacity));
}

Image uploaded(Queue &queue, const Grid<Float4> &grid)
{
    std::vector<float> planes;
    planes.reserve(4 * areaOf(grid.rect()));
    for (int plane = 0; plane < 4; ++plane)
        forEachPoint(grid.rect(), [&](QPoint place) { planes.push_back(grid[place][plane]); });
    return queue.upload(planes, grid.rect());
}

} // namespace

Retouching Retouching::of(const Edit &edit)
{
    const Settings *settings = edit.find(instance());
    const auto text = [&](const QString &key) {
        return settings && settings->values.contains(key) ? toText(settings->values.at(key)) : QString();
    };
    return {parseSpots(text("circles")), parseRemovals(text("strokes"))};
}

bool Retouching::isComplete(QSize picture) const
{
    return std::ranges::all_of(strokes, [&](const Removal &stroke) { return stroke.isComplete(picture); });
}

Retoucher::Retoucher(Queue &queue, const Raster &raster, const Retouching &retouching, Fetch fetch, Patches &patches)
    : m_queue(queue), m_raster(raster), m_retouching(retouching), m_fetch(std::move(fetch)), m_patches(patches)
{
    for (const Removal &stroke : retouching.strokes)
        m_bounds.push_back(stroke.bounds(raster));
}

Image Retoucher::withCircles(const QRect &rect) const
{
    std::vector<Disc> discs = discsFor(m_retouching.circles, m_raster, rect);
    const auto soFar = [&](const QRect &part) { return patched(m_queue, m_fetch(part), discs); };
    for (Disc &disc : discs)
        disc.result = covered(m_queue, disc, soFar(disc.target), soFar(disc.source));
    return soFar(rect);
}

// It does not use Cache::get(), whose lock must not be held while the render service makes this thread wait.
std::vector<Retoucher::Patches::Pointer> Retoucher::patchesOn(const QRect &rect, int count)
{
    std::vector<Patches::Pointer> patches;
    for (int index = 0; index < count; ++index) {
        if (!m_bounds[index].intersects(rect))
            continue;
        const Hash key = hashOf(index, m_raster.scale);
        Patches::Pointer patch = m_patches.find(key);
        if (!patch) {
            TiledGrid<Float4> before(m_raster.bounds(), [&](const QRect &tile) { return pixels(tile, index); });
            patch = std::make_shared<const Patch>(patchOf(m_retouching.strokes[index], m_raster, before));
            m_patches.insert(key, patch);
        }
        patches.push_back(patch);
    }
    return patches;
}

Image Retoucher::image(const QRect &rect, int count)
{
    const std::vector<Patches::Pointer> patches = patchesOn(rect, count);
    if (patches.empty())
        return withCircles(rect);
    Image out = copyOf(m_queue, withCircles(rect));
    for (const Patches::Pointer &patch : patches)
        for (const Grid<Float4> &tile : *patch)
            if (tile.rect().intersects(rect))
                m_queue.run({"spots", "lay"}, partToWrite(out, tile.rect()), uploaded(m_queue, tile));
    return out;
}

Grid<Float4> Retoucher::pixels(const QRect &rect, int count)
{
    const std::vector<Patches::Pointer> patches = patchesOn(rect, count);
    Grid<Float4> grid(rect);
    // In bands, which fit any device's memory.
    const int rows = std::max(250'000 / rect.width(), 16);
    for (int top = rect.top(); top <= rect.bottom(); top += rows) {
        const QRect band = QRect(rect.left(), top, rect.width(), rows) & rect;
        const std::vector<float> planes = m_queue.download(withCircles(band));
        const qint64 area = areaOf(band);
        const float *red = planes.data();
        forEachPoint(band, [&](QPoint place) {
            grid[place] = Float4{red[0], red[area], red[2 * area], 0};
            ++red;
        });
    }
    for (const Patches::Pointer &patch : patches) {
        for (const Grid<Float4> &tile : *patch) {
            forEachPoint(tile.rect() & rect, [&](QPoint place) {
                const float share = tile[place][3];
                grid[place] = (1 - share) * grid[place] + share * tile[place];
                grid[place][3] = 0;
            });
        }
    }
    return grid;
}

} // namespace calotype::local
