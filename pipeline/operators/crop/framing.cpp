#include "pipeline/operators/crop/framing.h"

#include "pipeline/core/text.h"

#include <QStringList>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <vector>

namespace calotype::crop {
namespace {

constexpr double tolerance = 1e-6; // Pixels.

double dot(QPointF first, QPointF second)
{
    return QPointF::dotProduct(first, second);
}

QPointF project(const Matrix3 &matrix, QPointF point)
{
    const auto [x, y, w] = matrix * Vector3{point.x(), point.y(), 1};
    return {x / w, y / w};
}

Orientation orientationOf(const CropParameters &parameters)
{
    const bool transpose = parameters.turns % 2 == 1;
    const bool flipsX = transpose ? parameters.flipVertical : parameters.flipHorizontal;
    const bool flipsY = transpose ? parameters.flipHorizontal : parameters.flipVertical;
    return {(parameters.turns >= 2) != flipsX, (parameters.turns == 1 || parameters.turns == 2) != flipsY, transpose};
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
Matrix3 perspective(const CropParameters &parameters, QSizeF size)
{
    constexpr double focalLength = 1.3; // In half diagonals.
    const double across = parameters.horizontal / 200.0;
    const double down = parameters.vertical / 200.0;
    const double radius = std::hypot(size.width(), size.height()) / 2;
    return {{{{std::hypot(1, across * focalLength), 0, 0},
              {0, std::hypot(1, down * focalLength), 0},
              {-across / radius, down / radius, 1}}}};
}

// Both axes turn, towards each other, so that a quarter turn or a flip only changes its sign. Areas stay as they are.
Matrix3 shearing(double degrees)
{
    const double half = qDegreesToRadians(degrees) / 2;
    const double scale = 1 / std::sqrt(std::cos(2 * half));
    const double along = scale * std::cos(half);
    const double across = scale * std::sin(half);
    return {{{{along, across, 0}, {across, along, 0}, {0, 0, 1}}}};
}

} // namespace

std::optional<QSizeF> sidesOf(const QString &ratio)
{
    constexpr double longest = 1e6;
    const QStringList parts = ratio.split(':');
    const QSizeF sides(parts.front().toDouble(), parts.back().toDouble());
    const auto isSound = [](double side) { return side >= 1 / longest && side <= longest; };
    if (parts.size() != 2 || !isSound(sides.width()) || !isSound(sides.height()))
        return {};
    return sides;
}

QString ratioOf(QSizeF sides)
{
    return QString::number(sides.width()) + ':' + QString::number(sides.height());
}

QString ratioError(const QString &ratio)
{
    if (ratio == freeRatio || ratio == originalRatio || sidesOf(ratio))
        return {};
    return Text::tr("'%1' is not a ratio: give free, original, or a width and a height such as 16:9").arg(ratio);
}

Boundary::Boundary(const std::array<QPointF, 4> &corners) : m_corners(corners)
{
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const QPointF along = corners[(index + 1) % corners.size()] - corners[index];
        const QPointF normal = QPointF(along.y(), -along.x()) / std::hypot(along.x(), along.y());
        const double distance = dot(normal, corners[index]);
        m_edges[index] = {distance < 0 ? -normal : normal, std::abs(distance)};
    }
}

double Boundary::Edge::clearance(const QRectF &rect) const
{
    const double extent = (std::abs(outward.x()) * rect.width() + std::abs(outward.y()) * rect.height()) / 2;
    return distance - dot(outward, rect.center()) - extent;
}

QRectF Boundary::bounds() const
{
    const auto [left, right] = std::ranges::minmax(m_corners, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(m_corners, {}, &QPointF::y);
    return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
}

double Boundary::room(const QRectF &rect) const
{
    double factor = HUGE_VAL;
    for (const Edge &edge : m_edges) {
        const double gap = edge.clearance({rect.center(), QSizeF(0, 0)});
        factor = std::min(factor, gap / (gap - edge.clearance(rect)));
    }
    return factor;
}

QRectF Boundary::fitted(const QRectF &rect) const
{
    const double factor = std::min(1.0, std::max(room(rect), room(centredOn({}, rect.size()))));
    return movedInside(centredOn(rect.center(), rect.size() * factor));
}

QRectF Boundary::largest(QSizeF shape, QPointF near) const
{
    QRectF best;
    QSizeF fits(0, 0);
    QSizeF step = shape.scaled(bounds().size(), Qt::KeepAspectRatio);
    for (int round = 0; round < 26; ++round, step /= 2) {
        const QRectF rect = movedInside(centredOn(near, fits + step));
        if (std::ranges::all_of(m_edges, [&](const Edge &edge) { return edge.clearance(rect) >= -tolerance; })) {
            best = rect;
            fits += step;
        }
    }
    return best;
}

// The places that are allowed form a convex polygon, whose nearest point is on one of its sides or at a vertex.
QRectF Boundary::movedInside(const QRectF &rect) const
{
    std::vector<QPointF> moves{{}};
    for (std::size_t index = 0; index < m_edges.size(); ++index) {
        const Edge &first = m_edges[index];
        moves.push_back(first.outward * first.clearance(rect));
        for (std::size_t other = 0; other < index; ++other) {
            const Edge &second = m_edges[other];
            const QPointF sum = second.outward * first.clearance(rect) - first.outward * second.clearance(rect);
            const double determinant = first.outward.x() * second.outward.y() - first.outward.y() * second.outward.x();
            if (std::abs(determinant) > 1e-9)
                moves.push_back(QPointF(sum.y(), -sum.x()) / determinant);
        }
    }
    std::erase_if(moves, [&](QPointF move) {
        return std::ranges::any_of(
            m_edges, [&](const Edge &edge) { return edge.clearance(rect.translated(move)) < -tolerance; });
    });
    if (moves.empty())
        return rect;
    return rect.translated(std::ranges::min(moves, {}, [](QPointF move) { return dot(move, move); }));
}

QRectF Boundary::towards(const QRectF &from, const QRectF &to) const
{
    double share = 1;
    for (const Edge &edge : m_edges)
        if (const double loss = edge.clearance(from) - edge.clearance(to); loss > tolerance)
            share = std::min(share, std::max(0.0, edge.clearance(from)) / loss);
    return {from.topLeft() + (to.topLeft() - from.topLeft()) * share, from.size() + (to.size() - from.size()) * share};
}

Framing::Framing(const CropParameters &parameters, QSize input)
    : m_orientation(orientationOf(parameters)), m_turnedSize(m_orientation.transpose ? input.transposed() : input),
      m_resamples(parameters.angle != 0 || parameters.vertical != 0 || parameters.horizontal != 0 ||
                  parameters.shear != 0),
      m_sides(parameters.ratio == originalRatio ? m_turnedSize : sidesOf(parameters.ratio)),
      m_inputToPlane(shearing(parameters.shear) * perspective(parameters, input) * rotation(parameters.angle) *
                     turning(m_orientation, input)),
      m_planeToInput(m_inputToPlane.inverted())
{
    const QRectF all({}, QSizeF(input));
    m_outline = Boundary(
        {toPlane(all.topLeft()), toPlane(all.topRight()), toPlane(all.bottomRight()), toPlane(all.bottomLeft())});
    const QSizeF percent = m_turnedSize / 100;
    const QSizeF box = QSizeF(parameters.width * percent.width(), parameters.height * percent.height())
                           .boundedTo(m_outline.bounds().size().expandedTo(percent * 100));
    m_requested = centredOn({parameters.x * percent.width(), parameters.y * percent.height()},
                            m_sides ? m_sides->scaled(box, Qt::KeepAspectRatio) : box);
    QRectF fitted = m_outline.fitted(m_requested);
    // Only perspective gives room for more than the picture's sides, and that room is off the centre.
    if (std::max(parameters.width, parameters.height) > 100 && fitted.width() < m_requested.width()) {
        const QRectF largest = m_outline.largest(m_requested.size(), m_requested.center());
        fitted = largest.width() < m_requested.width() ? largest : m_outline.movedInside(m_requested);
    }
    m_rect = onWholePixels(fitted);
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
