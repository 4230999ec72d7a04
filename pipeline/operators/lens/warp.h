#pragma once

#include "kernels/shared/geometry.h"
#include "pipeline/core/raster.h"
#include "pipeline/operators/lens/calibration.h"

#include <QPointF>

#include <array>

namespace calotype::lens {

// A polynomial as the kernels take it.
using Terms = kernels::LensPolynomial;
// The constant 1 for an empty one.
Terms termsOf(const Polynomial &polynomial);

// Moves points along their line from the picture's centre. The polynomials are those of a Calibration.
class Warp {
public:
    static constexpr Terms none{1};

    Warp() = default;
    // It is scaled to show as much of a picture of this size as leaves no empty border.
    Warp(const Terms &distortion, const Terms &red, const Terms &blue, QSize size);

    const Terms &distortion() const { return m_distortion; }
    const Terms &red() const { return m_red; }
    const Terms &blue() const { return m_blue; }
    bool shiftsColours() const { return m_red != none || m_blue != none; }
    bool movesPixels() const { return m_distortion != none || shiftsColours(); }

    // For green.
    QPointF toInput(QPointF point) const;
    QPointF toOutput(QPointF point) const;
    QRect input(const Raster &raster, const QRect &rect) const;
    kernels::LensAxis axisOn(const Raster &raster) const;

private:
    double distorted(double radius) const;
    double undistorted(double radius) const;
    double turningPoint() const;

    Terms m_distortion = none;
    Terms m_red = none;
    Terms m_blue = none;
    QPointF m_centre;
    double m_corner = 1; // Its distance from the centre, in pixels.
    double m_limit = 1;  // Further out, the polynomial turns back.
};

} // namespace calotype::lens
