#pragma once

#include <QPolygonF>

class QPainter;

// What the tools draw over the picture: light on dark, so that it shows on any photo. All is in the canvas's pixels.
namespace calotype::handles {

void drawLine(QPainter &painter, const QPolygonF &line, Qt::PenStyle style = Qt::SolidLine);
void drawRound(QPainter &painter, QPointF centre, bool isMain = false);
void drawPin(QPainter &painter, QPointF centre); // For something that can be chosen.
void drawSquare(QPainter &painter, QPointF centre);
QSize captionSize(const QPainter &painter, const QString &text);
void drawCaption(QPainter &painter, const QRectF &box, const QString &text);

// Whether the pointer can take hold of it.
bool isNear(QPointF handle, QPointF pointer);

} // namespace calotype::handles
