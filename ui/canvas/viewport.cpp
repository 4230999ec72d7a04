#include "ui/canvas/viewport.h"

#include <array>

namespace calotype {
namespace {

// Along one axis: the picture is centred if it is smaller than the area, and otherwise leaves no gap.
double heldCentre(double centre, double shown, double area)
{
    return shown <= area ? shown / 2 : std::clamp(centre, area / 2, shown - area / 2);
}

} // namespace

void Viewport::setPicture(QSize size)
{
    m_picture = size;
    m_aim.reset();
}

void Viewport::setArea(QSize size, int margin)
{
    m_area = size;
    m_margin = margin;
    m_aim.reset();
}

double Viewport::fittedScale() const
{
    const QSize room = m_area.shrunkBy({m_margin, m_margin, m_margin, m_margin});
    return Raster::fitting(m_picture, std::max(1, longEdgeOf(m_picture.scaled(room, Qt::KeepAspectRatio)))).scale;
}

double Viewport::scale() const
{
    if (isFitted())
        return fittedScale();
    const double zoom = *m_position.zoom;
    return zoom >= 1 ? zoom : Raster::fitting(m_picture, qRound(zoom * longEdgeOf(m_picture))).scale;
}

QSize Viewport::shownSize() const
{
    return scale() > 1 ? m_picture * scale() : Raster{m_picture, scale()}.size();
}

QPointF Viewport::centre() const
{
    const QPointF wanted =
        QPointF(m_position.centre.x() * m_picture.width(), m_position.centre.y() * m_picture.height()) * scale();
    const QSize shown = shownSize();
    return QPointF(heldCentre(wanted.x(), shown.width(), m_area.width()),
                   heldCentre(wanted.y(), shown.height(), m_area.height())) /
           scale();
}

void Viewport::setCentre(QPointF inPicture)
{
    m_position.centre = {inPicture.x() / m_picture.width(), inPicture.y() / m_picture.height()};
}

QRect Viewport::placement() const
{
    // The nudge keeps an exact half from rounding now one way and now the other.
    constexpr QPointF nudge(-1e-3, -1e-3);
    return {(middle() - centre() * scale() + nudge).toPoint(), shownSize()};
}

Region Viewport::region() const
{
    const Raster raster{m_picture, std::min(1.0, scale())};
    const double magnification = std::max(1.0, scale());
    const QRectF area(QPointF(-placement().topLeft()) / magnification, QSizeF(m_area) / magnification);
    return {area.toAlignedRect() & raster.bounds(), raster.scale};
}

QPointF Viewport::toPicture(QPointF inArea) const
{
    return centre() + (inArea - middle()) / scale();
}

void Viewport::setPosition(const Position &position)
{
    m_position = position;
    m_aim.reset();
}

void Viewport::zoomTo(double scale, QPointF anchor)
{
    constexpr double tremor = 8;
    if (scale <= fittedScale()) {
        fit();
        return;
    }
    if (!m_aim || (m_aim->anchor - anchor).manhattanLength() > tremor)
        m_aim = {anchor, toPicture(anchor)};
    m_position.zoom = std::min(scale, largestScale);
    setCentre(m_aim->point - (m_aim->anchor - middle()) / this->scale());
}

void Viewport::zoomBy(double factor, QPointF anchor)
{
    const double from = isFitted() ? fittedScale() : *m_position.zoom;
    const double to = from * factor;
    // It stops at 100% on the way through, as that is the one scale that must be hit exactly.
    zoomTo((from - 1) * (to - 1) < 0 ? 1 : to, anchor);
}

void Viewport::zoomStep(int direction)
{
    constexpr std::array stops{0.0, 1 / 16.0, 0.125, 0.25, 1 / 3.0, 0.5, 2 / 3.0, 1.0, 2.0, 4.0, 8.0, largestScale};
    constexpr double leastStep = 1.05;
    zoomTo(direction > 0 ? *std::upper_bound(stops.begin(), stops.end() - 1, scale() * leastStep)
                         : *(std::ranges::lower_bound(stops, scale() / leastStep) - 1),
           middle());
}

void Viewport::panBy(QPointF distance)
{
    setCentre(centre() - distance / scale());
    m_aim.reset();
}

} // namespace calotype
