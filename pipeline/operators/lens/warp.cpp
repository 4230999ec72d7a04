#include "pipeline/operators/lens/warp.h"

#include "pipeline/compute/cubic.h"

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

Warp::Warp(const Terms &distortion, const Terms &red, const Terms &blue, QSize size)
    : m_distortion(distortion), m_red(red), m_blue(blue), m_centre(size.width() / 2.0, size.height() / 2.0),
      m_corner(lengthOf(m_centre)), m_limit(turningPoint())
{
    if (distortion == none)
        return;
    // The border's points lie between the middle of a long side and a corner. None may come from further out.
    constexpr int steps = 64;
    const double nearest = std::min(m_centre.x(), m_centre.y()) / m_corner;
    double zoom = HUGE_VAL;
    for (int step = 0; step <= steps; ++step) {
        const double radius = std::lerp(nearest, 1.0, double(step) / steps);
        zoom = std::min(zoom, undistorted(radius) / radius);
    }
    for (std::size_t power = 0; power < m_distortion.size(); ++power)
        m_distortion[power] *= float(std::pow(zoom, power + 1));
    m_limit /= zoom;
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
    return m_centre + arm * valueOf(m_distortion, std::min(lengthOf(arm) / m_corner, m_limit));
}

QPointF Warp::toOutput(QPointF point) const
{
    const QPointF arm = point - m_centre;
    return m_centre + arm / valueOf(m_distortion, undistorted(lengthOf(arm) / m_corner));
}

QRect Warp::input(const Raster &raster, const QRect &rect) const
{
    if (!movesPixels())
        return rect;
    QRect needed;
    const QPointF half(0.5, 0.5);
    const auto include = [&](double x, double y) {
        const QPointF green = toInput((QPointF(x, y) + half) / raster.scale) - m_centre;
        for (const Terms &fringe : {m_red, none, m_blue}) {
            const QPointF point = m_centre + green * valueOf(fringe, lengthOf(green) / m_corner);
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
    return {float(centre.x() - 0.5), float(centre.y() - 0.5), float(1 / (m_corner * raster.scale))};
}

} // namespace calotype::lens
