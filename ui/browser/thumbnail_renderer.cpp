#include "ui/browser/thumbnail_renderer.h"

#include "pipeline/core/error.h"
#include "pipeline/engine/pipe.h"
#include "pipeline/io/preview.h"
#include "pipeline/sidecar/sidecar.h"
#include "ui/canvas/frame_stack.h"

#include <QColorSpace>
#include <QScopeGuard>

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

QTransform turnOf(const Orientation &orientation)
{
    const QTransform mirror = QTransform::fromScale(orientation.mirrorX ? -1 : 1, orientation.mirrorY ? -1 : 1);
    return orientation.transpose ? mirror * QTransform(0, 1, 1, 0, 0, 0) : mirror;
}

} // namespace

QImage embeddedThumbnail(const QString &path, QSize box)
{
    const std::optional<Source> preview = decodePreview(path, longEdgeOf(box));
    if (!preview)
        return {};
    const QColorSpace space =
        preview->profile.isSrgb() ? QColorSpace::SRgb : QColorSpace::fromIccProfile(preview->profile.icc());
    const Bitmap &pixels = preview->pixels;
    // Qt follows only the profiles that are a matrix and curves, and newer versions keep grey ones for grey pixels.
    if (!space.isValid() || (pixels.channels() == 1 && preview->profile.icc() != Profile::grey(srgbCurve).icc()))
        return {};

    const QImage stored(pixels.row<const uchar>(0), pixels.size().width(), pixels.size().height(),
                        qsizetype(pixels.rowBytes()),
                        pixels.channels() == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888);
    const QSize size = rasterIn(preview->orientation.transpose ? box.transposed() : box, stored.size()).size();
    QImage image = stored.convertToFormat(QImage::Format_RGB32)
                       .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                       .transformed(turnOf(preview->orientation));
    if (pixels.channels() == 3)
        image.applyColorTransform(space.transformationToColorSpace(QColorSpace::SRgb));
    return image;
}

ThumbnailRenderer::ThumbnailRenderer(Engine &engine) : m_engine(engine) {}

ThumbnailRenderer::~ThumbnailRenderer() = default;

QImage ThumbnailRenderer::render(const SourcePointer &source, const Record &record, QSize box,
                                 const std::stop_token &stop)
{
    const Plan plan(source, historyFor(record, *source).edit());
    const Raster raster = rasterIn(box, plan.size());
    const std::scoped_lock lock(m_mutex);
    if (!m_renderer)
        m_renderer = std::make_unique<Renderer>(m_engine, RenderPriority::Thumbnail);
    // The next picture is of another photo.
    const auto forget = qScopeGuard([this] { m_renderer->clearCache(); });
    return imageOf(
        renderFrame(*m_renderer, plan, 0, {.region = {raster.bounds(), raster.scale}, .cancellation = {stop}}));
}

} // namespace calotype
