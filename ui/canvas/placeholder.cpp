#include "ui/canvas/placeholder.h"

#include "ui/canvas/viewport.h"

#include <QPainter>
#include <QStyle>

namespace calotype {

void Placeholder::set(const QImage &srgb)
{
    m_image = srgb;
    m_painted = {};
}

void Placeholder::setScreen(std::shared_ptr<const Screen> screen)
{
    m_screen = std::move(screen);
    m_painted = {};
}

bool Placeholder::isSharperThan(QSize frame) const
{
    return longEdgeOf(m_image.size()) > longEdgeOf(frame);
}

QSize Placeholder::likelySize(QSize last) const
{
    constexpr int usualEdge = 6000;
    const int edge = std::max(last.isValid() ? longEdgeOf(last) : usualEdge, longEdgeOf(m_image.size()));
    return m_image.size().scaled(edge, edge, Qt::KeepAspectRatio).expandedTo({1, 1});
}

QImage Placeholder::scaled(QSize size) const
{
    // Smoothing the whole of a camera's full-size preview would take longer than showing it.
    const QImage thinned = m_image.width() > 4 * size.width() ? m_image.scaled(4 * size) : m_image;
    return converted(thinned.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

void Placeholder::paint(QPainter &painter, const Viewport &viewport) const
{
    const QRect placement = viewport.placement();
    const QSize size = m_image.size().scaled(placement.size(), Qt::KeepAspectRatio).expandedTo({1, 1});
    const QRect whole = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, placement);
    const QRect visible = whole & viewport.visible();
    if (visible.isEmpty())
        return;
    if (whole != m_painted.whole || visible != m_painted.visible) {
        // Only what is seen is converted. A painter's smoothing would skip pixels if it had to halve the size.
        QImage part(visible.size(),
                    m_image.hasAlphaChannel() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
        part.fill(Qt::transparent);
        QPainter onPart(&part);
        onPart.setRenderHint(QPainter::SmoothPixmapTransform);
        onPart.drawImage(whole.translated(-visible.topLeft()),
                         m_image.width() > 2 * size.width()
                             ? m_image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             : m_image);
        onPart.end();
        m_painted = {whole, visible, converted(part)};
    }
    painter.drawImage(visible, m_painted.image);
}

} // namespace calotype
