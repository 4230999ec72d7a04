#pragma once

#include "kernels/shared/geometry.h"
#include "pipeline/core/raster.h"
#include "pipeline/operators/lens/calibration.h"

#include <QPointF>

#include <array>

namespace calotype::lens {

// A polynomial as the kernels take it.
using Terms = kernels::LensPolynomial;
static_assert(Terms().size() == LensCorrection::mostTerms);
// The constant 1 for an empty one.
Terms termsOf(const Polynomial &polynomial);

// Moves points as a LensCorrection says.
class Warp {
public:
    static constexpr Terms none{1};

    Warp() = default;
    // It is scaled to show as much of a picture of this size as leaves no empty border; if it is framed, at most that.
    Warp(const LensCorrection &correction, QSize size);

    const Terms &distortion() const { return m_distortion; }
    const Terms &red() const { return m_red; }
    const Terms &blue() const { return m_blue; }
    bool distorts() const { return m_distortion != none || !m_tangential.isNull(); }

    // For green.
    QPointF toInput(QPointF point) const;
    QPointF toOutput(QPointF point) const;
    QRect input(const Raster &raster, const QRect &rect) const;
    kernels::LensAxis axisOn(const Raster &raster) const;

private:
    double distorted(double radius) const;
    double undistorted(double radius) const;
    double turningPoint() const;
    QPointF decentring(QPointF arm) const;
    bool staysInside(QSize size) const;
    void zoomBy(double factor);

    Terms m_distortion = none;
    Terms m_red = none;
    Terms m_blue = none;
    QPointF m_tangential;
    QPointF m_centre;    // The lens's axis.
    double m_corner = 1; // Half the diagonal, in pixels.
    double m_limit = 1;  // Further out, the polynomial turns back.
};

} // namespace calotype::lens
