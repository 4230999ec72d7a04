#pragma once

#include <QPointF>

#include <functional>
#include <optional>
#include <vector>

namespace calotype {

// Coefficients, from the constant term up.
using Polynomial = std::vector<double>;

double valueOf(const Polynomial &polynomial, double at);

// A lens's distortion, fringes and vignetting in one shot. Each is a factor that depends on the distance from the
// lens's axis, in half diagonals of the picture. One that is not known is empty.
struct LensCorrection {
    static constexpr int mostTerms = 9;

    Polynomial distortion{}; // From where a point should be to where its green is.
    Polynomial red{};        // From there to its red and its blue.
    Polynomial blue{};
    Polynomial vignetting{}; // The share of the light that arrives, by the square of the distance.
    QPointF axis{};          // From the upright picture's centre.
    QPointF tangential{};    // Brown's decentring distortion: a point v is moved by p |v|² + 2 (p · v) v.
    bool isFramed = false;   // The distortion has the scale that the camera wants, and is not to show any more.

    bool isEmpty() const { return distortion.empty() && !hasFringes() && vignetting.empty() && tangential.isNull(); }
    bool hasFringes() const { return !red.empty() || !blue.empty(); }
};

// Where a camera says that a point of the corrected picture is on the sensor, as distances from the axis.
struct RadialPoint {
    double corrected = 0;
    double green = 0;
    double red = 1; // As factors of green's.
    double blue = 1;
};

// Makers have splines, inverses and polynomials of their own, which all become the one form. `pointAt` must move
// outward from zero, and is followed until `isFarEnough`. Nothing if no lens could be so.
std::optional<LensCorrection> fittedGeometry(const std::function<RadialPoint(double)> &pointAt,
                                             const std::function<bool(const RadialPoint &)> &isFarEnough);
// From the share of the light at each distance. Empty if that is all of it, or if no lens could be so.
Polynomial fittedVignetting(const std::function<double(double radius)> &lightAt);

} // namespace calotype
