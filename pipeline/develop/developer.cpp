#include "pipeline/develop/developer.h"

#include "pipeline/compute/resample.h"
#include "pipeline/core/cache.h"
#include "pipeline/develop/bayer.h"
#include "pipeline/develop/denoised_mosaic.h"
#include "pipeline/develop/interleaved.h"
#include "pipeline/develop/lamps.h"
#include "pipeline/develop/orientation.h"
#include "pipeline/develop/profile_tables.h"
#include "pipeline/develop/xtrans.h"

namespace calotype {
namespace {

// Develops pixels in the file's own orientation, at full size or, for a small scale, binned.
struct PixelSource {
    std::function<Picture(const QRect &)> develop;
    QRect bounds;
    int pitch = 1; // Stored pixels for each of these.
    QPoint origin{};
    int planes = 3;
    bool hasFringes = true; // If not, they have been removed already.
};

template <typename Mosaic>
PixelSource mosaicPixels(Queue &queue, const Mosaic &mosaic, const QRect &bounds, double scale)
{
    if (scale > 0.5)
        return {.develop = [&queue, mosaic](const QRect &rect) { return Picture{mosaic.demosaic(queue, rect)}; },
                .bounds = bounds,
                .hasFringes = !std::is_same_v<Mosaic, Bayer>};
    const QPoint last = bounds.bottomRight() - mosaic.origin();
    return {[&queue, mosaic](const QRect &rect) { return Picture{mosaic.bin(queue, rect)}; },
            {QPoint(), QPoint(last.x() / 2, last.y() / 2)},
            2,
            mosaic.origin()};
}

PixelSource denoisedPixels(Queue &queue, const Source &source, const Development &development,
                           const DenoisedTiles &tiles)
{
    const auto develop = [&queue, &tiles, mosaic = DenoisedMosaic(source, development)](const QRect &rect) {
        const auto render = [&](const QRect &part) { return mosaic.denoised(queue, part); };
        return Picture{mosaic.developed(queue, rect,
                                        [&](const QRect &part) { return tiles ? tiles(part, render) : render(part); })};
    };
    return {.develop = develop, .bounds = source.pixels.rect(), .hasFringes = false};
}

PixelSource pixelsFor(Queue &queue, const Source &source, const Development &development, double scale,
                      const DenoisedTiles &tiles)
{
    if (development.denoising && (scale == 1 || tiles))
        return denoisedPixels(queue, source, development, tiles);
    const QRect bounds = source.pixels.rect();
    if (!source.sensor || source.pixels.channels() > 1) {
        const Interleaved pixels(source, development);
        return {[&queue, pixels](const QRect &rect) { return pixels.develop(queue, rect); }, bounds};
    }
    return source.sensor->xTrans ? mosaicPixels(queue, XTrans(source, development), bounds, scale)
                                 : mosaicPixels(queue, Bayer(source, development), bounds, scale);
}

kernels::GridAxis gridAxis(int points, int length, int pitch, int origin)
{
    return {.start = float((origin + pitch / 2.0) * (points - 1) / length),
            .step = float(double(pitch) * (points - 1) / length),
            .points = points};
}

PixelSource withShading(Queue &queue, const Source &source, const Development &development, PixelSource pixelSource)
{
    if (!source.sensor || source.sensor->shading.points.empty())
        return pixelSource;
    const ColourGrid &grid = source.sensor->shading;
    const Buffer gains = queue.table(hashOf(source.id, QStringLiteral("shading")), [&] {
        std::vector<float> values;
        for (const auto &point : grid.points)
            values.insert(values.end(), point.begin(), point.end());
        return values;
    });
    const auto across =
        gridAxis(grid.size.width(), source.pixels.size().width(), pixelSource.pitch, pixelSource.origin.x());
    const auto down =
        gridAxis(grid.size.height(), source.pixels.size().height(), pixelSource.pitch, pixelSource.origin.y());
    const Camera camera = cameraFor(source, development);
    pixelSource.develop = [&queue, uneven = pixelSource.develop, gains, across, down, camera](const QRect &rect) {
        return Picture{queue.compute({"shading", "shade"}, rect, 3, uneven(rect).colour, gains, across, down, camera)};
    };
    return pixelSource;
}

// Where shading has been corrected, a pixel no longer tells whether it had clipped.
PixelSource withLamps(Queue &queue, const Source &source, const Development &development, PixelSource pixelSource)
{
    if (!source.sensor || !source.overview || !source.sensor->shading.points.empty())
        return pixelSource;
    static Cache<std::vector<float>> recent(16);
    const Hash key = hashOf(calibratedId(source), QStringLiteral("lamps"));
    const auto lamps = recent.get(key, [&] { return findLamps(*source.overview, *source.sensor); });
    const QSize cells = source.overview->size;
    if (lamps->empty() || std::min(cells.width(), cells.height()) < 2)
        return pixelSource;
    const double dimming = 1 / development.gain;
    const Matrix3 matrix = matrixFor(*source.sensor, development);
    if (!matrix.isInvertible())
        return pixelSource;
    // A cell's colour lies at its centre.
    const auto axis = [&](int count, int length, int origin) {
        const kernels::GridAxis edges = gridAxis(count + 1, length, pixelSource.pitch, origin);
        return kernels::GridAxis{edges.start - 0.5F, edges.step, count};
    };
    pixelSource.develop =
        [&queue, clipped = pixelSource.develop, table = queue.table(key, [&] { return *lamps; }),
         across = axis(cells.width(), source.pixels.size().width(), pixelSource.origin.x()),
         down = axis(cells.height(), source.pixels.size().height(), pixelSource.origin.y()),
         camera = cameraFor(*source.sensor, development),
         back = (Matrix3::diagonal({dimming, dimming, dimming}) * matrix.inverted()).floats()](const QRect &rect) {
            return Picture{queue.compute({"lamps", "continue_lamps"}, rect, 3, clipped(rect).colour, table, across,
                                         down, camera, back)};
        };
    return pixelSource;
}

// In a small picture they do not show.
PixelSource withoutFringes(Queue &queue, const Source &source, const Development &development, double scale,
                           PixelSource pixelSource)
{
    constexpr double leastVisible = 0.2;
    const FringeRemover fringes(source, development, pixelSource.origin, pixelSource.pitch);
    const double shift = fringes.largestShift() * pixelSource.pitch * scale;
    if (!pixelSource.hasFringes || shift <= (scale < 1 ? leastVisible : 0))
        return pixelSource;
    pixelSource.develop = [&queue, fringes, fringed = pixelSource](const QRect &rect) {
        const QRect around = grown(rect, fringes.pixelMargin()) & fringed.bounds;
        return Picture{fringes.alignedPixels(queue, rect, fringed.develop(around).colour)};
    };
    return pixelSource;
}

PixelSource withProfileTables(Queue &queue, const Source &source, const Development &development,
                              PixelSource pixelSource)
{
    if (source.sensor && (source.sensor->gainTable || profileFor(*source.sensor, development)))
        pixelSource.develop = [&, plain = pixelSource](const QRect &rect) {
            return Picture{
                applyProfileTables(queue, source, development, plain.develop(rect).colour, plain.pitch, plain.origin)};
        };
    return pixelSource;
}

// Goes down `rect` in bands, so that a small picture of a huge photo needs little memory.
Picture scaledDown(Queue &queue, const PixelSource &pixelSource, const Resampling &resampling, const QRect &rect,
                   bool hasAlpha)
{
    const auto input = [&](const QRect &part) { return resampling.input(part) & pixelSource.bounds; };
    const qint64 inputRows = std::max<qint64>(queue.comfortablePixels() / input(rect).width(), 64);
    const int rows = int(std::clamp<qint64>(qint64(inputRows * resampling.scale), 1, rect.height()));
    if (rows == rect.height())
        return resampling.apply(queue, pixelSource.develop(input(rect)), rect);

    Picture out{queue.image(rect, pixelSource.planes), hasAlpha ? queue.image(rect, 1) : Image()};
    for (int top = rect.top(); top <= rect.bottom(); top += rows) {
        const QRect band = QRect(rect.left(), top, rect.width(), rows) & rect;
        const Picture part = resampling.apply(queue, pixelSource.develop(input(band)), band);
        copy(queue, out.colour.cropped(band), part.colour);
        if (hasAlpha)
            copy(queue, out.alpha.cropped(band), part.alpha);
    }
    return out;
}

} // namespace

Picture develop(Queue &queue, const Source &source, const Development &development, const Region &region,
                const DenoisedTiles &tiles)
{
    const auto [mirrorX, mirrorY, transpose] = source.orientation;
    const Raster raster{source.pixels.size(), region.scale};
    const QSize size = raster.size();
    const QRect stored = storedRect(source.orientation, size, region.rect);

    PixelSource pixelSource =
        withShading(queue, source, development, pixelsFor(queue, source, development, region.scale, tiles));
    pixelSource = withLamps(queue, source, development, std::move(pixelSource));
    pixelSource = withoutFringes(queue, source, development, region.scale, std::move(pixelSource));
    pixelSource = withProfileTables(queue, source, development, std::move(pixelSource));
    // The scaled grid starts at the upright picture's corner, which a mirror puts at the far end of the stored one.
    const QPointF start(mirrorX ? raster.fullSize.width() - size.width() / region.scale : 0,
                        mirrorY ? raster.fullSize.height() - size.height() / region.scale : 0);
    const Resampling resampling{region.scale * pixelSource.pitch, (start - pixelSource.origin) / pixelSource.pitch};
    const Picture picture = region.scale == 1 ? pixelSource.develop(stored)
                                              : scaledDown(queue, pixelSource, resampling, stored, source.hasAlpha);
    return setUpright(queue, picture, source.orientation, size, region.rect);
}

Image developPasses(Queue &queue, const Source &source, const Region &region)
{
    const PixelSource pixelSource{
        .develop = [&](const QRect &rect) { return Picture{unpack(queue, source.passes.part(rect), rect.topLeft())}; },
        .bounds = source.passes.rect(),
        .planes = Source::passChannels};
    if (region.scale == 1)
        return pixelSource.develop(region.rect).colour;
    return scaledDown(queue, pixelSource, {region.scale}, region.rect, false).colour;
}

} // namespace calotype
