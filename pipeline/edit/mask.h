#pragma once

#include "pipeline/colour/matrix.h"
#include "pipeline/edit/parameter.h"

#include <QPointF>
#include <QSize>
#include <QString>

#include <vector>

// Points are fractions of the upright source's width and height, and lengths are fractions of its long edge.
// A mask is stored as it was typed and may leave members out, so the defaults here must never change.
namespace calotype {

inline int longEdge(QSize size)
{
    return std::max(size.width(), size.height());
}

inline QPointF inPixels(QPointF point, QSize source)
{
    return {point.x() * source.width(), point.y() * source.height()};
}

// In fractions of the long edge both ways, so that circles are round.
inline QPointF inLengths(QPointF point, QSize source)
{
    return inPixels(point, source) / longEdge(source);
}

struct Stroke {
    static constexpr Range usualRadii{0.0005, 0.25};

    std::vector<QPointF> points{};
    double radius = 0.03;
    double hardness = 0.5;
    double strength = 1;
    bool erase = false;
};

// Each shape uses only some of the members.
struct MaskPart {
    enum class Shape { Linear, Radial, Brush, Luminance, Colour };
    enum class Mode { Add, Subtract, Intersect };

    Shape shape = Shape::Linear;
    Mode mode = Mode::Add;
    bool invert = false;

    QPointF from{0.5, 0.25}; // A linear gradient is full here,
    QPointF to{0.5, 0.55};   // and has faded here.
    QPointF centre{0.5, 0.5};
    std::array<double, 2> radii{0.2, 0.2};
    double angle = 0; // Clockwise, in degrees.
    std::vector<Stroke> strokes{};
    double low = 60; // CIE lightness.
    double high = 100;
    Vector3 colour{0.18, 0.18, 0.18}; // Working RGB.
    double tolerance = 20;
    double softness = 0.5;

    bool isRange() const { return shape == Shape::Luminance || shape == Shape::Colour; }
};

// Where an operator takes effect. With no parts, that is everywhere.
struct Mask {
    static constexpr int mostParts = 32;
    static constexpr double widestFeather = 0.1;

    std::vector<MaskPart> parts{};
    bool invert = false;
    double feather = 0;

    // Throws a usage error that says what is wrong, and where.
    static Mask parse(const QString &text);
    QString text() const;
    // Whether it depends on the picture's pixels.
    bool readsPicture() const;
};

} // namespace calotype
