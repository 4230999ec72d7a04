#include "ui/canvas/frame_stack.h"

#include "ui/canvas/viewport.h"

#include <QPainter>
#include <QtMath>

namespace calotype {

using namespace std::chrono_literals;

QImage imageOf(const Frame &frame)
{
    const Bitmap &pixels = frame.shown.isNull() ? frame.pixels : frame.shown;
    const QImage borrowed(pixels.row<const uchar>(0), pixels.size().width(), pixels.size().height(),
                          qsizetype(pixels.rowBytes()), QImage::Format_RGBA8888);
    return borrowed.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

FrameStack::FrameStack()
{
    m_grace.setInterval(200ms);
    m_settling.setInterval(250ms);
    for (QTimer *timer : {&m_grace, &m_settling})
        timer->setSingleShot(true);
    connect(&m_grace, &QTimer::timeout, this, [this] {
        m_viewIsHidden = true;
        emit changed();
    });
    connect(&m_settling, &QTimer::timeout, this, &FrameStack::reconsider);
}

void FrameStack::clear()
{
    m_preview = m_view = {};
    m_settling.stop();
    reconsider();
}

void FrameStack::setPreview(const Frame &frame)
{
    m_preview = Layer::of(frame);
    m_settling.start();
    reconsider();
}

void FrameStack::setView(const Frame &frame)
{
    if (frame.revision > m_view.revision)
        m_grace.stop();
    m_view = Layer::of(frame);
    reconsider();
}

void FrameStack::reconsider()
{
    if (m_view.image.isNull() || m_view.revision >= m_preview.revision) {
        m_grace.stop();
        m_viewIsHidden = m_viewIsHidden && m_settling.isActive();
    } else if (!m_viewIsHidden && !m_grace.isActive()) {
        m_grace.start();
    }
    emit changed();
}

void FrameStack::paint(QPainter &painter, const Viewport &viewport, const QRect &part) const
{
    const QRect wanted = viewport.placement() & part;
    if (wanted.isEmpty())
        return;
    QRegion uncovered = wanted;
    if (!m_viewIsHidden && m_view.pictureSize == viewport.picture()) {
        const QRect covered = m_view.target(viewport).toRect();
        painter.setClipRect(covered & wanted);
        m_view.paint(painter, viewport);
        // Where there is alpha, the preview must not show through.
        uncovered -= covered;
    }
    if (m_preview.pictureSize == viewport.picture()) {
        painter.setClipRegion(uncovered);
        m_preview.paint(painter, viewport);
    }
}

std::optional<QRgb> FrameStack::colourAt(QPointF point, const Viewport &viewport) const
{
    const auto sharp = m_viewIsHidden ? std::nullopt : m_view.colourAt(point, viewport);
    return sharp ? sharp : m_preview.colourAt(point, viewport);
}

FrameStack::Layer FrameStack::Layer::of(const Frame &frame)
{
    return {imageOf(frame), frame.pixels, frame.region, frame.pictureSize, frame.revision};
}

QRectF FrameStack::Layer::target(const Viewport &viewport) const
{
    // The rasters' sizes are rounded. Going by them, not by the scales, makes a whole frame fill the picture.
    const QSizeF raster = Raster{pictureSize, region.scale}.size();
    const QRectF whole = viewport.placement();
    return QTransform::fromTranslate(whole.x(), whole.y())
        .scale(whole.width() / raster.width(), whole.height() / raster.height())
        .mapRect(QRectF(region.rect));
}

void FrameStack::Layer::paint(QPainter &painter, const Viewport &viewport) const
{
    // Pixels of the scale that was asked for are copied as they are, or beyond 100% shown as squares.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, region.scale != viewport.region().scale);
    painter.drawImage(target(viewport), image);
}

std::optional<QRgb> FrameStack::Layer::colourAt(QPointF point, const Viewport &viewport) const
{
    if (pictureSize != viewport.picture())
        return {};
    const QRectF covered = target(viewport);
    const QPointF inside = point - covered.topLeft();
    const QPoint place(qFloor(inside.x() * (image.width() / covered.width())),
                       qFloor(inside.y() * (image.height() / covered.height())));
    if (!image.rect().contains(place))
        return {};
    const quint8 *pixel = pixels.row<quint8>(place.y()) + pixels.pixelBytes() * place.x();
    return qRgba(pixel[0], pixel[1], pixel[2], pixel[3]);
}

} // namespace calotype
