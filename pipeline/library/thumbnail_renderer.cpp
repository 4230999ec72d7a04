#include "pipeline/library/thumbnail_renderer.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/engine/pipe.h"
#include "pipeline/io/preview.h"
#include "pipeline/sidecar/camera_presets.h"
#include "pipeline/sidecar/named_files.h"
#include "pipeline/sidecar/sidecar.h"

#include <QScopeGuard>

#include <numeric>

namespace calotype {
namespace {

int longEdgeOf(QSize size)
{
    return std::max(size.width(), size.height());
}

Raster rasterIn(QSize box, QSize picture)
{
    return Raster::fitting(picture, std::max(1, longEdgeOf(picture.scaled(box, Qt::KeepAspectRatio))));
}

// Calls `add(covered, weight)` for each pixel of a row of `from` that pixel `index` of a row of `to` covers. The
// weights sum to 1.
template <typename Add>
void forEachCovered(int index, int to, int from, const Add &add)
{
    const float ratio = float(from) / to;
    const float start = index * ratio;
    const float end = start + ratio;
    for (int covered = int(start); covered < end && covered < from; ++covered)
        add(covered, (std::min(covered + 1.0F, end) - std::max(float(covered), start)) / ratio);
}

// Averages grey or RGB pixels down to `size`, and sets them upright.
Bitmap shrunk(const Bitmap &pixels, QSize size, const Orientation &orientation)
{
    Bitmap result(orientation.transpose ? size.transposed() : size, 3, Sample::UInt8);
    const int channels = pixels.channels();
    const int channelStep = channels == 1 ? 0 : 1;
    std::vector<float> line(std::size_t(pixels.size().width()) * channels);
    for (int y = 0; y < size.height(); ++y) {
        std::ranges::fill(line, 0.0F);
        forEachCovered(y, size.height(), pixels.size().height(), [&](int row, float weight) {
            std::transform(line.begin(), line.end(), pixels.row<const quint8>(row), line.begin(),
                           [weight](float sum, quint8 sample) { return sum + weight * sample; });
        });
        for (int x = 0; x < size.width(); ++x) {
            std::array<float, 3> sums{0.5F, 0.5F, 0.5F};
            forEachCovered(x, size.width(), pixels.size().width(), [&](int column, float weight) {
                for (int channel = 0; channel < 3; ++channel)
                    sums[channel] += weight * line[column * channels + channel * channelStep];
            });
            QPoint place(orientation.mirrorX ? size.width() - 1 - x : x,
                         orientation.mirrorY ? size.height() - 1 - y : y);
            if (orientation.transpose)
                place = place.transposed();
            std::ranges::transform(sums, result.row<quint8>(place.y()) + 3 * place.x(),
                                   [](float sum) { return quint8(std::min(sum, 255.0F)); });
        }
    }
    return result;
}

void convertToSrgb(const Bitmap &rgb, const Shaper &from)
{
    constexpr int levels = 4095;
    std::array<float, 256> linear{};
    for (int value = 0; value < 256; ++value)
        linear[value] = from.curve.linear(value / 255.0F);
    std::array<quint8, levels + 1> encoded{};
    for (int level = 0; level <= levels; ++level)
        encoded[level] = quint8(std::lround(255 * srgbCurve.encoded(float(level) / levels)));
    const std::array<float, 9> matrix = (Profile().shaper()->toWorking.inverted() * from.toWorking).floats();
    for (int y = 0; y < rgb.size().height(); ++y) {
        for (int x = 0; x < rgb.size().width(); ++x) {
            quint8 *pixel = rgb.row<quint8>(y) + 3 * x;
            const std::array in{linear[pixel[0]], linear[pixel[1]], linear[pixel[2]]};
            for (int channel = 0; channel < 3; ++channel) {
                const float out = std::inner_product(in.begin(), in.end(), matrix.begin() + 3 * channel, 0.0F);
                pixel[channel] = encoded[std::clamp(int(std::lrint(out * levels)), 0, levels)];
            }
        }
    }
}

} // namespace

Hash pictureHashOf(const Photo &photo, const Record &record)
{
    if (!record.history)
        return camera_presets::versionFor(photo.path);
    Hash hash = editHashOf(record);
    if (hash != 0)
        for (const QString &file : filesOf(record.history->edit(), photo.path))
            hash = hashOf(hash, versionOfFile(file));
    return hash;
}

Bitmap embeddedThumbnail(const QString &path, QSize box)
{
    const std::optional<Source> preview = decodePreview(path, longEdgeOf(box));
    // A profile that is more than a matrix and a curve is left to the renderer.
    if (!preview || !preview->profile.shaper())
        return {};
    const QSize size = rasterIn(preview->orientation.transpose ? box.transposed() : box, preview->pixels.size()).size();
    Bitmap thumbnail = shrunk(preview->pixels, size, preview->orientation);
    if (!preview->profile.isSrgb())
        convertToSrgb(thumbnail, *preview->profile.shaper());
    return thumbnail;
}

// The network runs only at full size. A large picture's noise averages out in a thumbnail, so it can do without. That
// of a tight crop does not, and there the network is quick.
Bitmap renderThumbnail(Renderer &renderer, const Plan &plan, const Raster &raster, const std::stop_token &stop)
{
    constexpr double mostPixels = 2e6;
    const bool isExact =
        plan.development().denoising && double(plan.size().width()) * plan.size().height() <= mostPixels;
    return renderFrame(renderer, plan, 0,
                       {.region = {raster.bounds(), raster.scale},
                        .exact = isExact,
                        .policy = {.keepsTiles = isExact},
                        .cancellation = {stop}})
        .pixels;
}

ThumbnailRenderer::ThumbnailRenderer(Engine &engine) : m_engine(engine) {}

ThumbnailRenderer::~ThumbnailRenderer() = default;

Bitmap ThumbnailRenderer::render(const SourcePointer &source, const Record &record, QSize box,
                                 const std::stop_token &stop)
{
    const Plan plan(source, historyFor(record, *source).edit());
    const Raster raster = rasterIn(box, plan.size());
    const std::scoped_lock lock(m_mutex);
    if (!m_renderer)
        m_renderer = std::make_unique<Renderer>(m_engine, RenderPriority::Thumbnail);
    // The next picture is of another photo.
    const auto forget = qScopeGuard([this] { m_renderer->clearCache(); });
    return renderThumbnail(*m_renderer, plan, raster, stop);
}

} // namespace calotype
