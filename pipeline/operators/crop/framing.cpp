#include "pipeline/operators/crop/framing.h"

#include "pipeline/operators/crop/ratio.h"

#include <QtMath>

namespace calotype::crop {
namespace {

QPointF project(const Matrix3 &matrix, QPointF point)
{
    const auto [x, y, w] = matrix * Vector3{point.x(), point.y(), 1};
    return {x / w, y / w};
}

Orientation orientationOf(const Choices &choices)
{
    const bool transpose = choices.turns % 2 == 1;
    const bool flipsX = transpose ? choices.flipVertical : choices.flipHorizontal;
    const bool flipsY = transpose ? choices.flipHorizontal : choices.flipVertical;
    return {(choices.turns >= 2) != flipsX, (choices.turns == 1 || choices.turns == 2) != flipsY, transpose};
}

// From the input's pixels to the turned picture's, measured from its centre.
Matrix3 turning(const Orientation &orientation, QSizeF input)
{
    const double x = orientation.mirrorX ? -1 : 1;
    const double y = orientation.mirrorY ? -1 : 1;
    Matrix3 matrix{{{{x, 0, -x * input.width() / 2}, {0, y, -y * input.height() / 2}, {0, 0, 1}}}};
    if (orientation.transpose)
        std::swap(matrix.rows[0], matrix.rows[1]);
    return matrix;
}

Matrix3 rotation(double degrees)
{
    const double cosine = std::cos(qDegreesToRadians(degrees));
    const double sine = std::sin(qDegreesToRadians(degrees));
    return {{{{cosine, -sine, 0}, {sine, cosine, 0}, {0, 0, 1}}}};
}

// Undoes a tilt of the camera by t, which makes lines converge by tan(t) / f and shortens them by cos(t). The lens is
// taken to be a 28 mm on full frame, as is usual for buildings. 100% is a tilt of 33 degrees.
Matrix3 perspective(const Choices &choices, QSizeF size)
{
    constexpr double focalLength = 1.3; // In half diagonals.
    const double across = choices.horizontal / 200.0;
    const double down = choices.vertical / 200.0;
    const double radius = std::hypot(size.width(), size.height()) / 2;
    return {{{{std::hypot(1, across * focalLength), 0, 0},
              {0, std::hypot(1, down * focalLength), 0},
              {-across / radius, down / radius, 1}}}};
}

} // namespace

Framing::Framing(const Choices &choices, QSize input)
    : m_orientation(orientationOf(choices)), m_turnedSize(m_orientation.transpose ? input.transposed() : input),
      m_resamples(choices.angle != 0 || choices.vertical != 0 || choices.horizontal != 0),
      m_sides(choices.ratio == originalRatio ? m_turnedSize : sidesOf(choices.ratio)),
      m_inputToPlane(perspective(choices, input) * rotation(choices.angle) * turning(m_orientation, input)),
      m_planeToInput(m_inputToPlane.inverted())
{
    const QRectF all({}, QSizeF(input));
    m_outline = Boundary(
        {toPlane(all.topLeft()), toPlane(all.topRight()), toPlane(all.bottomRight()), toPlane(all.bottomLeft())});
    const QSizeF percent = m_turnedSize / 100;
    const QSizeF box(choices.width * percent.width(), choices.height * percent.height());
    m_requested = centredOn({choices.x * percent.width(), choices.y * percent.height()},
                            m_sides ? m_sides->scaled(box, Qt::KeepAspectRatio) : box);
    m_rect = onWholePixels(m_outline.fitted(m_requested));
}

QRectF Framing::onWholePixels(const QRectF &rect) const
{
    // The short side follows from the rounded long one. It is then within half a pixel of the ratio, and so exact in
    // any smaller export whose sides can be.
    const double longest = std::max(rect.width(), rect.height());
    const QSizeF exact = m_sides ? rect.size() * (std::round(longest) / longest) : rect.size();
    const QSizeF size = exact.toSize().expandedTo({1, 1});
    if (m_resamples)
        return centredOn(rect.center(), size);
    const auto start = [](double centre, double length, double limit) {
        constexpr double nudge = 0.01; // An odd pixel always goes to the same side.
        return std::clamp(std::round(centre + (limit - length) / 2 - nudge), 0.0, limit - length) - limit / 2;
    };
    return {QPointF(start(rect.center().x(), size.width(), m_turnedSize.width()),
                    start(rect.center().y(), size.height(), m_turnedSize.height())),
            size};
}

QRectF Framing::whole() const
{
    const QRectF bounds = m_outline.bounds();
    return centredOn(bounds.center(), bounds.size().toSize().expandedTo({1, 1}));
}

QPointF Framing::toInput(QPointF onPlane) const
{
    return project(m_planeToInput, onPlane);
}

QPointF Framing::toPlane(QPointF inInput) const
{
    return project(m_inputToPlane, inInput);
}

} // namespace calotype::crop
