#include "ui/canvas/handles.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace calotype::handles {
namespace {

constexpr QColor shade(0, 0, 0, 130);
constexpr double radius = 4;
constexpr double mainRadius = 6;

void fillWith(QPainter &painter, const QColor &colour)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(shade);
    painter.setBrush(colour);
}

} // namespace

void drawLine(QPainter &painter, const QPolygonF &line, Qt::PenStyle style)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(shade, style == Qt::SolidLine ? 3 : 1));
    painter.drawPolyline(line);
    painter.setPen(QPen(theme::bright, 1, style));
    painter.drawPolyline(line);
}

void drawRound(QPainter &painter, QPointF centre, bool isMain)
{
    const double size = isMain ? mainRadius : radius;
    fillWith(painter, isMain ? theme::accent : theme::bright);
    painter.drawEllipse(centre, size, size);
}

void drawPin(QPainter &painter, QPointF centre)
{
    fillWith(painter, theme::bright);
    painter.drawEllipse(centre, mainRadius + 1, mainRadius + 1);
    fillWith(painter, theme::line);
    painter.drawEllipse(centre, radius, radius);
}

void drawSquare(QPainter &painter, QPointF centre)
{
    constexpr QPointF half(radius, radius);
    fillWith(painter, theme::bright);
    painter.drawRect(QRectF(centre - half, centre + half));
}

QSize captionSize(const QPainter &painter, const QString &text)
{
    return painter.fontMetrics().size(0, text) + QSize(16, 6);
}

void drawCaption(QPainter &painter, const QRectF &box, const QString &text)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 150));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(theme::bright);
    painter.drawText(box, Qt::AlignCenter, text);
    painter.restore();
}

bool isNear(QPointF handle, QPointF pointer)
{
    constexpr double reach = 9;
    return QLineF(handle, pointer).length() < reach;
}

} // namespace calotype::handles
