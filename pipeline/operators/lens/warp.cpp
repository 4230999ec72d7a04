#include "pipeline/operators/lens/warp.h"

#include "pipeline/compute/cubic.h"

#include <QRectF>

#include <numeric>

namespace calotype::lens {
namespace {

double valueOf(const Terms &terms, double radius)
{
    return std::accumulate(terms.rbegin(), terms.rend(), 0.0,
                           [radius](double sum, float term) { return sum * radius + term; });
}

double lengthOf(QPointF arm)
{
    return std::hypot(arm.x(), arm.y());
}

} // namespace

Terms termsOf(const Polynomial &polynomial)
{
    Terms terms = Warp::none;
    for (std::size_t power = 0; power < std::min(terms.size(), polynomial.size()); ++power)
        terms[power] = float(polynomial[power]);
    return terms;
}

Warp::Warp(const LensCorrection &correction, QSize size)
    : m_distortion(termsOf(correction.distortion)), m_red(termsOf(correction.red)), m_blue(termsOf(correction.blue)),
      m_tangential(correction.tangential), m_corner(std::hypot(size.width(), size.height()) / 2),
      m_limit(turningPoint())
{
    const QPointF half(size.width() / 2.0, size.height() / 2.0);
    const QPointF offset = correction.axis * m_corner;
    m_centre = half + offset;
    if (!distorts())
        return;
    // The border's points lie between the nearest side and the furthest corner. None may come from further out.
    constexpr int steps = 64;
    const QPointF aside(std::abs(offset.x()), std::abs(offset.y()));
    const double nearest = std::max(std::min(half.x() - aside.x(), half.y() - aside.y()), 0.5) / m_corner;
    const double furthest = lengthOf(half + aside) / m_corner;
    double zoom = correction.isFramed ? 1 : HUGE_VAL;
    for (int step = 0; step <= steps; ++step) {
        const double radius = std::lerp(nearest, furthest, double(step) / steps);
        zoom = std::min(zoom, undistorted(radius) / radius);
    }
    zoomBy(zoom);
    for (int step = 0; step < 200 && !m_tangential.isNull() && !staysInside(size); ++step)
        zoomBy(0.999);
}

void Warp::zoomBy(double factor)
{
    for (std::size_t power = 0; power < m_distortion.size(); ++power)
        m_distortion[power] *= float(std::pow(factor, power + 1));
    m_tangential *= factor * factor;
    m_limit /= factor;
}

bool Warp::staysInside(QSize size) const
{
    constexpr int steps = 16;
    const QRectF picture({}, size);
    for (int step = 0; step <= steps; ++step) {
        const QPointF along = picture.bottomRight() * step / steps;
        for (const QPointF point : {QPointF(along.x(), 0), QPointF(along.x(), size.height()), QPointF(0, along.y()),
                                    QPointF(size.width(), along.y())})
            if (!picture.adjusted(-0.25, -0.25, 0.25, 0.25).contains(toInput(point)))
                return false;
    }
    return true;
}

QPointF Warp::decentring(QPointF arm) const
{
    return (m_tangential * QPointF::dotProduct(arm, arm) + arm * 2 * QPointF::dotProduct(m_tangential, arm)) / m_corner;
}

double Warp::distorted(double radius) const
{
    return radius * valueOf(m_distortion, radius);
}

double Warp::turningPoint() const
{
    constexpr double step = 0.01;
    constexpr double furthest = 2;
    double radius = step;
    while (radius < furthest && distorted(radius + step) > distorted(radius))
        radius += step;
    return radius;
}

double Warp::undistorted(double radius) const
{
    double low = 0;
    double high = m_limit;
    for (int halving = 0; halving < 32; ++halving) {
        const double middle = (low + high) / 2;
        (distorted(middle) < radius ? low : high) = middle;
    }
    return high;
}

QPointF Warp::toInput(QPointF point) const
{
    const QPointF arm = point - m_centre;
    return m_centre + arm * valueOf(m_distortion, std::min(lengthOf(arm) / m_corner, m_limit)) + decentring(arm);
}

QPointF Warp::toOutput(QPointF point) const
{
    // Decentring is slight, so it is enough to take off what the last guess would have.
    QPointF guess;
    for (int pass = 0; pass < (m_tangential.isNull() ? 1 : 8); ++pass) {
        const QPointF arm = point - m_centre - decentring(guess);
        guess = arm / valueOf(m_distortion, undistorted(lengthOf(arm) / m_corner));
    }
    return m_centre + guess;
}

QRect Warp::input(const Raster &raster, const QRect &rect) const
{
    if (!distorts() && m_red == none && m_blue == none)
        return rect;
    QRect needed;
    const QPointF half(0.5, 0.5);
    const auto include = [&](double x, double y) {
        const QPointF output = (QPointF(x, y) + half) / raster.scale;
        const QPointF origin = m_centre + decentring(output - m_centre);
        const QPointF green = toInput(output) - origin;
        for (const Terms &fringe : {m_red, none, m_blue}) {
            const QPointF point = origin + green * valueOf(fringe, lengthOf(green) / m_corner);
            needed |= cubicFootprint(point * raster.scale - half, raster.size());
        }
    };
    // Between these points, a side bulges by less than a pixel.
    constexpr int steps = 32;
    for (int step = 0; step <= steps; ++step) {
        const double x = std::lerp(rect.left(), rect.right(), double(step) / steps);
        const double y = std::lerp(rect.top(), rect.bottom(), double(step) / steps);
        include(x, rect.top());
        include(x, rect.bottom());
        include(rect.left(), y);
        include(rect.right(), y);
    }
    return grown(needed, 1);
}

kernels::LensAxis Warp::axisOn(const Raster &raster) const
{
    const QPointF centre = m_centre * raster.scale;
    const double unit = 1 / (m_corner * raster.scale);
    return {float(centre.x() - 0.5), float(centre.y() - 0.5), float(unit), float(m_tangential.x() * unit),
            float(m_tangential.y() * unit)};
}

} // namespace calotype::lens
