#pragma once

#include "kernels/shared/display.h"
#include "pipeline/colour/matrix.h"

#include <span>
#include <vector>

namespace calotype {

struct CameraProfile;

// Naka and Rushton's curve through middle grey and white, with the settings that a raw starts from.
struct DisplayCurve {
    static constexpr double grey = 0.18;

    float contrast = 1.6F;
    float white = 3.7F;
    float colour = 0.5F;

    kernels::Sigmoid sigmoid() const;
    // The stops above middle grey that it shows as `shown`.
    double stopsFor(double shown) const;
};

// Another tone curve, as the stops to add to each level before the default DisplayCurve. So the sliders of Display
// still work on it, and it goes on smoothly where nothing was measured.
class ToneShift {
public:
    static constexpr int knotCount = 13;

    // The knots of a cubic B-spline, a stop apart from the lowest level that the kernel's table has.
    static ToneShift fromKnots(std::span<const double> knots);
    // The profile must have a tone curve. Middle grey stays where it is, as that is the baseline's job.
    static ToneShift fromProfile(const CameraProfile &profile);

    const std::vector<float> &table() const { return m_table; }
    // What the default Display makes of a colour within the gamut, with this shift.
    Vector3 shown(const Vector3 &scene) const;

private:
    explicit ToneShift(std::vector<float> table);

    std::vector<float> m_table;
};

} // namespace calotype
