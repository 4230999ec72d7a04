#pragma once

#include "pipeline/colour/matrix.h"
#include "pipeline/edit/settings.h"
#include "pipeline/io/source.h"

#include <QLineF>
#include <QRectF>
#include <QSizeF>
#include <QString>

#include <array>
#include <optional>

namespace calotype::crop {

inline const QString freeRatio = QStringLiteral("free");
inline const QString originalRatio = QStringLiteral("original");

// The two numbers of a name such as "16:9". Nothing for any other name.
std::optional<QSizeF> sidesOf(const QString &ratio);
QString ratioOf(QSizeF sides);
// Why this is not the name of a ratio; empty if it is one.
QString ratioError(const QString &ratio);

// The edge of a straightened picture: a convex quadrilateral around the origin, which a crop must stay within.
class Boundary {
public:
    Boundary() = default;
    // In order, either way round.
    explicit Boundary(const std::array<QPointF, 4> &corners);

    QRectF bounds() const;
    // `rect` if it lies inside. Otherwise it is moved, and shrunk if it would not fit in the middle either.
    QRectF fitted(const QRectF &rect) const;
    // The largest rectangle of this shape that lies inside. If it has a choice of places, the one nearest to `near`.
    QRectF largest(QSizeF shape, QPointF near = {}) const;
    // The nearest place inside, for a rectangle that has one.
    QRectF movedInside(const QRectF &rect) const;
    // The last rectangle that lies inside, on the way from one that does to another.
    QRectF towards(const QRectF &from, const QRectF &to) const;

private:
    struct Edge {
        QPointF outward;
        double distance = 0; // From the origin.

        // Negative if the rectangle crosses it.
        double clearance(const QRectF &rect) const;
    };

    // By how much a rectangle can be enlarged about its centre.
    double room(const QRectF &rect) const;

    std::array<QPointF, 4> m_corners;
    std::array<Edge, 4> m_edges;
};

inline QRectF centredOn(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

inline bool isSteep(const QLineF &line)
{
    return std::abs(line.dy()) > std::abs(line.dx());
}

// The crop's parameters, in the order in which they apply.
struct CropParameters {
    int turns = 0; // Clockwise.
    bool flipHorizontal = false;
    bool flipVertical = false;
    float angle = 0;
    float vertical = 0;
    float horizontal = 0;
    float shear = 0;
    QString ratio = "free";
    float x = 0; // The rectangle, in percent of the turned picture's sides.
    float y = 0;
    float width = 100;
    float height = 100;
};

// The geometry that these parameters give. "The plane" is the picture turned, straightened and put in perspective, but
// not yet cropped. It is measured in pixels, from the picture's centre.
class Framing {
public:
    Framing() = default;
    Framing(const CropParameters &parameters, QSize input);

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
    QLineF toPlane(const QLineF &line) const { return {toPlane(line.p1()), toPlane(line.p2())}; }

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

// A hidden parameter that renders the whole plane, uncropped and transparent outside the picture. The crop tool sets it
// for its view, and it is never stored.
inline const QString showsWholeKey = QStringLiteral("whole");

CropParameters parametersOf(const Settings &settings);

} // namespace calotype::crop
