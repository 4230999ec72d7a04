#pragma once

#include "pipeline/colour/matrix.h"
#include "pipeline/core/hash.h"
#include "pipeline/operators/film/stock.h"

#include <vector>

namespace calotype::film {

// A point-spread function for each channel, as a weighted sum of Gaussians. Every blur of the model is one, and so
// is any run of them, which can then be done as a single convolution.
struct Spread {
    struct Term {
        double weight = 1;
        double sigma = 0;
    };

    std::array<std::vector<Term>, 3> channels{};

    static Spread gaussian(const Vector3 &sigmas);
    static Spread gaussian(double sigma) { return gaussian({sigma, sigma, sigma}); }
    static Spread identity() { return gaussian(0); }
    // exp(-r / length) / (2 pi length^2)
    static Spread exponential(const Vector3 &lengths);
    static Spread exponential(double length) { return exponential({length, length, length}); }

    Spread &add(const Vector3 &weights, const Spread &other);
    Spread &add(double weight, const Spread &other) { return add({weight, weight, weight}, other); }
    // One blur after the other.
    Spread then(const Spread &other) const;
    Spread magnified(double factor) const;
    // The terms with a sigma from `least` up to, but not including, `limit`.
    Spread between(double least, double limit) const;

    double narrowest() const; // Infinite if there is no term.
    double widest() const;
    Hash hash() const;
};

// How light and inhibitor spread, in micrometres on the film. The figures are spektrafilm's.

enum class Diffusion { Off, Glimmer, BlackMist, Mist, Bloom };

Spread diffusionFilter(Diffusion family, double strength, double size, double warmth);
// Within the emulsion.
Spread scatter(double amount);
// Light that passes the emulsion and comes back from the far side of the base.
Spread halation(const Stock &film, double amount, double size);
Spread inhibitorSpread(double sigma);

} // namespace calotype::film
