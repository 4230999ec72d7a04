#include "pipeline/develop/denoised_mosaic.h"

#include "kernels/shared/denoise_network.h"
#include "pipeline/colour/spaces.h"
#include "pipeline/compute/planes.h"
#include "pipeline/core/raster.h"
#include "pipeline/core/tiles.h"

#include <cmath>

namespace calotype {

// The arrangement of colours that a network was trained on.
struct DenoisedMosaic::Pattern {
    std::string_view colours; // Row by row.
    int period;
    int block;    // Photosites along a side of what the network takes for a pixel.
    int symmetry; // It is its own mirror image about every so many photosites, counted from the second.

    static const Pattern &of(const Sensor &sensor)
    {
        static constexpr Pattern bayer{"RGGB", 2, 2, 1};
        static constexpr Pattern xTrans{"GBGGRGRGRBGBGBGGRGGRGGBGBGBRGRGRGGBG", 6, 3, 3};
        return sensor.xTrans ? xTrans : bayer;
    }

    int inputPlanes() const { return block * period; }

    const Network &network() const
    {
        if (period == 2) {
            static const Network bayer("bayer", inputPlanes(), 3 * block * block);
            return bayer;
        }
        static const Network xTrans("xtrans", inputPlanes(), 3 * block * block);
        return xTrans;
    }

    int colourAt(int x, int y) const
    {
        return int(std::string_view("RGB").find(colours[y % period * period + x % period]));
    }

    // Nothing if the sensor's colours are no shift of these.
    std::optional<QPoint> originIn(const Sensor &sensor) const
    {
        for (int shift = 0; shift < period * period; ++shift) {
            const QPoint origin(-(shift % period), -(shift / period));
            bool matches = true;
            for (int site = 0; site < 36; ++site)
                matches &=
                    calotype::colourAt(sensor, origin + QPoint(site % 6, site / 6)) == colourAt(site % 6, site / 6);
            if (matches)
                return origin;
        }
        return {};
    }

    kernels::MosaicAxis axis(int length, int origin) const
    {
        const int first = (origin + 7) % symmetry;
        return {length, first, first + (length - 1 - first) / symmetry * symmetry, origin};
    }
};

namespace {

// How far the camera's colours are stretched to become sRGB: 1 if not at all, and about 1.7 for most cameras.
double saturationOf(const Sensor &sensor)
{
    const Matrix3 toSrgb =
        rgbToRgb(workingPrimaries, srgbPrimaries) * matrixFor(sensor, {.usesEmbeddedProfile = false});
    double squares = 0;
    for (const float entry : toSrgb.floats())
        squares += entry * entry;
    constexpr double mostTrainedFor = 2.2;
    return std::isfinite(squares) ? std::clamp(std::sqrt(squares / 3), 1.0, mostTrainedFor) : 1;
}

} // namespace

bool DenoisedMosaic::suits(const Source &source)
{
    const QSize size = source.pixels.size();
    return source.sensor && source.pixels.channels() == 1 && std::min(size.width(), size.height()) >= 6 &&
           Pattern::of(*source.sensor).originIn(*source.sensor);
}

Hash DenoisedMosaic::hashFor(const Source &source, const Development &development)
{
    const Camera asShot = cameraFor(source, {.usesEmbeddedProfile = false});
    const MosaicNoise noise = development.denoising.value_or(Denoising()).noise;
    return hashBytes(hashOf(source.id, noise.shot, noise.read, development.hotPixels.value_or(-1)), &asShot,
                     sizeof asShot);
}

// The conditions are those of pipeline/tools/denoise_training/network.py.
DenoisedMosaic::DenoisedMosaic(const Source &source, const Development &development)
    : m_source(source), m_pattern(Pattern::of(*source.sensor)), m_hash(hashFor(source, development)),
      m_origin(m_pattern.originIn(*source.sensor).value_or(QPoint())),
      m_asShot(cameraFor(source, {.usesEmbeddedProfile = false})), m_camera(cameraFor(source, development)),
      m_hotRatio(hotRatio(development)), m_grain(development.denoising.value_or(Denoising()).grain),
      m_fringes(source, development, {})
{
    // It was trained on no sensor that counts more electrons, or reads them with less noise.
    constexpr double mostElectrons = 3e5;
    constexpr double leastRead = 0.8;
    MosaicNoise noise = development.denoising.value_or(Denoising()).noise;
    noise.shot = std::max(noise.shot, 1 / (mostElectrons * m_asShot.gain[1]));
    noise.read = std::max(noise.read, std::pow(leastRead * noise.shot, 2));

    const double pedestal = 3 * m_asShot.gain[1] * std::sqrt(noise.read + noise.shot * noise.shot);
    m_black = float(std::sqrt(pedestal));
    for (int colour = 0; colour < 3; ++colour) {
        const double gain = m_asShot.gain[colour];
        m_conditions[colour] = float(std::sqrt(noise.shot * gain));
        m_conditions[3 + colour] = float(gain * std::sqrt(noise.read / pedestal));
        m_deviations[colour] = std::hypot(m_conditions[colour], m_conditions[3 + colour]);
    }
    m_conditions[6] = m_black;
    m_conditions[7] = float((saturationOf(*source.sensor) - 1) * m_deviations[1]);
}

Buffer DenoisedMosaic::siteTable(Queue &queue) const
{
    return queue.table(m_hash, [this] {
        using namespace kernels;
        constexpr int area = 6 * SITE_SPAN;
        std::vector<float> table(std::size_t(SiteFacts) * area);
        for (int index = 0; index < area; ++index) {
            const int y = index / SITE_SPAN;
            const int colour = m_pattern.colourAt(index % SITE_SPAN, y);
            const int site = m_pattern.period == 2 && colour == 1 && y % 2 == 1 ? 3 : colour;
            table[SiteBlack * area + index] = m_asShot.black[site];
            table[SiteGain * area + index] = m_asShot.gain[site];
            table[SiteCeiling * area + index] = m_asShot.ceiling[colour];
            table[SiteColour * area + index] = float(colour);
            // Or the grain would be stronger at red and blue, and show the pattern.
            table[SiteGrain * area + index] = float(m_deviations[1] / m_deviations[colour]);
        }
        return table;
    });
}

Image DenoisedMosaic::roots(Queue &queue, const QRect &sites) const
{
    const QRect read = grown(sites, m_pattern.period);
    const QRect stored = read.translated(m_origin);
    const QRect bounds = m_source.pixels.rect();
    const int overhang = std::max(
        {0, -stored.left(), -stored.top(), stored.right() - bounds.right(), stored.bottom() - bounds.bottom()});
    const MosaicWindow window(queue, m_source, grown(stored, overhang + 6));
    const Image linear = queue.compute({"denoise", "unpack"}, read, 1, window.samples, m_source.pixels.sample(),
                                       window.from({}), m_pattern.axis(bounds.width(), m_origin.x()),
                                       m_pattern.axis(bounds.height(), m_origin.y()), siteTable(queue));
    return queue.compute({"denoise", "take_roots"}, sites, 1, linear, m_black, m_hotRatio.value_or(0),
                         m_pattern.period);
}

Image DenoisedMosaic::denoisedInOnePiece(Queue &queue, const QRect &rect) const
{
    const Network &network = m_pattern.network();
    const int side = m_pattern.block;
    const QRect sites = rect.translated(-m_origin);
    const QRect blocks = cellsOf(sites, side);
    const QRect input = network.input(blocks);
    const Image mosaic = roots(queue, pixelsOf(input, side));
    const Image packed = queue.compute({"denoise", "pack_blocks"}, input, m_pattern.inputPlanes(), mosaic, side);
    const Image result = network.run(queue, packed, blocks, m_conditions);
    return queue.compute({"denoise", "spread_blocks"}, sites, 4, result, mosaic, siteTable(queue), side)
        .translated(m_origin);
}

// The layers take many times the picture's memory, and a launch should be short enough to cancel.
Image DenoisedMosaic::denoised(Queue &queue, const QRect &rect) const
{
    constexpr double bytesPerPixel = 400;
    const int longest = queue.device().isGpu ? 4608 : 1152;
    const int side = std::clamp(int(std::sqrt(double(queue.memoryBudget()) / bytesPerPixel)), 64, longest);
    const std::vector<QRect> tiles = tilesOf(rect, side);
    if (tiles.size() == 1)
        return denoisedInOnePiece(queue, rect);
    Patchwork whole(queue, rect, 4);
    for (const QRect &tile : tiles)
        whole.add(denoisedInOnePiece(queue, tile));
    return whole.image();
}

Image DenoisedMosaic::developed(Queue &queue, const QRect &rect, const Pixels &pixels) const
{
    constexpr int glareReach = 4;
    const QRect around = grown(rect, std::max(glareReach, m_fringes.pixelMargin()));
    const Image in = padded(queue, pixels(around & m_source.pixels.rect()), around);
    const Image aligned = m_fringes.largestShift() > 0 ? m_fringes.alignedChannels(queue, rect, in) : in;
    kernels::Gains gains{};
    for (int colour = 0; colour < 3; ++colour)
        gains.of[colour] = m_camera.gain[colour] / m_asShot.gain[colour];
    return queue.compute({"denoise", "finish_denoised"}, rect, 3, in, aligned.plane(0),
                         aligned.plane(aligned.planes() == 2 ? 1 : 2), m_black, m_grain, gains, m_camera);
}

} // namespace calotype
