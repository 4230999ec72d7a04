#pragma once

#include "pipeline/colour/matrix.h"
#include "pipeline/io/source.h"
#include "pipeline/operators/crop/boundary.h"

namespace calotype::crop {

// The crop's parameters, in the order in which they apply.
struct Choices {
    int turns = 0; // Clockwise.
    bool flipHorizontal = false;
    bool flipVertical = false;
    float angle = 0;
    float vertical = 0;
    float horizontal = 0;
    QString ratio = "free";
    float x = 0; // The rectangle, in percent of the turned picture's sides.
    float y = 0;
    float width = 100;
    float height = 100;
};

// What those make of a picture. "The plane" is the picture turned, straightened and put in perspective, but not yet
// cropped. It is measured in pixels, from the picture's centre.
class Framing {
public:
    Framing() = default;
    Framing(const Choices &choices, QSize input);

    const Orientation &orientation() const { return m_orientation; }
    QSizeF turnedSize() const { return m_turnedSize; }
    // False if every pixel of the result is one of the input's.
    bool resamples() const { return m_resamples; }
    // The shape that the rectangle must keep; nothing if it is free.
    std::optional<QSizeF> sides() const { return m_sides; }

    // These are on the plane.
    const Boundary &outline() const { return m_outline; }
    QRectF requested() const { return m_requested; }
    QRectF rect() const { return m_rect; } // Inside the outline, and of a whole size.
    QRectF whole() const;                  // Around the outline, and of a whole size.

    const Matrix3 &planeToInput() const { return m_planeToInput; }
    QPointF toInput(QPointF onPlane) const;
    QPointF toPlane(QPointF inInput) const;

private:
    QRectF onWholePixels(const QRectF &rect) const;

    Orientation m_orientation;
    QSizeF m_turnedSize;
    bool m_resamples = false;
    std::optional<QSizeF> m_sides;
    Matrix3 m_inputToPlane;
    Matrix3 m_planeToInput;
    Boundary m_outline;
    QRectF m_requested;
    QRectF m_rect;
};

} // namespace calotype::crop
