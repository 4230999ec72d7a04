#pragma once

#include "pipeline/colour/temperature.h"

#include <optional>
#include <vector>

namespace calotype {

// Corrections by hue, saturation and value in linear ProPhoto RGB.
struct HsvTable {
    int hues = 0;
    int saturations = 0;
    int values = 0;
    bool hasSrgbValues = false; // Whether value is encoded with sRGB's curve.
    // For each value, each hue and each saturation: a turn in degrees, and factors for saturation and value.
    std::vector<float> entries{};

    bool isEmpty() const { return entries.empty(); }
};

// A camera profile, as the DNG specification describes it: from a DCP file, or a DNG's own.
struct CameraProfile {
    // What was measured under one light.
    struct Calibration {
        double kelvin = 0;
        Matrix3 xyzToCamera{};
        std::optional<Matrix3> forward{}; // From balanced camera RGB to XYZ under D50.
        HsvTable corrections{};
    };

    std::vector<Calibration> calibrations{}; // One to three, from the warmest light to the coldest.
    HsvTable look{};
    std::vector<float> toneCurve{}; // Pairs of input and output, from 0 to 1. Empty if it changes nothing.
    // The input that it shows as middle grey. A profile without one is meant for a usual curve, which adds a stop.
    double middleGrey = 0.09;
    bool wantsSharpening = true; // Not so in a DNG that was made from finished pictures.

    // The light in which the camera records grey as `neutral`.
    Temperature lightOf(const Vector3 &neutral) const;
    // The calibration for a light. Tables are mixed only on request.
    Calibration under(double kelvin, bool withTable = false) const;
    // From camera RGB that has been balanced for a light, to working RGB. Grey stays as it is.
    Matrix3 toWorking(const Temperature &light) const;
    bool hasForwardMatrices() const { return calibrations.front().forward.has_value(); }
    bool hasLook() const { return !look.isEmpty() || !toneCurve.empty(); }

    // The tone curve's output for each of `inputs`, which rise.
    std::vector<double> tones(const std::vector<double> &inputs) const;
    void setToneCurve(std::vector<float> pairs);
};

// From balanced camera RGB to working RGB, such that grey stays as it is. With a light, the camera's matrix is taken to
// have been measured under that, and colours are adapted from it.
Matrix3 balancedToWorking(const Matrix3 &xyzToCamera, const std::optional<Temperature> &light);

// The temperature of one of EXIF's kinds of light.
double kelvinOfIlluminant(int lightSource);

} // namespace calotype
