#pragma once

#include "kernels/shared/film.h"

#include <array>
#include <cmath>

// The CIE's tables, the data that pipeline/tools/film_fit computes from them during the build, and how to read it.
namespace calotype::film {

inline constexpr int bandCount = 81;

// In nanometres.
constexpr double wavelength(int band)
{
    return 380 + 5 * band;
}

using Spectrum = std::array<double, bandCount>;
using Spectra = std::array<Spectrum, 3>;

extern const Spectra observer; // CIE 1931, 2 degrees.
extern const Spectrum daylight50;
extern const Spectrum daylight55;
extern const Spectrum daylight65;

// Jakob and Hanika, "A Low-Dimensional Function Space for Efficient Spectral Upsampling" (2019): a reflectance is
// the sigmoid of a quadratic. Ours is in abscissa(band), with the constant term first.
using Quadratic = std::array<double, 3>;

constexpr double abscissa(int band)
{
    return (wavelength(band) - 550) / 100;
}

constexpr double evaluate(const Quadratic &quadratic, int band)
{
    return quadratic[0] + abscissa(band) * (quadratic[1] + abscissa(band) * quadratic[2]);
}

inline double sigmoid(double value)
{
    return 0.5 + value / (2 * std::sqrt(1 + value * value));
}

// One quadratic for each chromaticity of a grid, whose columns step u = (1 - x)^2 and rows v = y / (1 - x) from 0 to 1.
inline constexpr int gridSize = kernels::GRID_SIZE;
extern const std::array<Quadratic, gridSize * gridSize> fittedQuadratics;

} // namespace calotype::film
