#pragma once

#include "pipeline/operators/film/spread.h"
#include "pipeline/operators/film/stock.h"

// How light and inhibitor spread, in micrometres on the film. The figures are spektrafilm's.
namespace calotype::film {

enum class Diffusion { Off, Glimmer, BlackMist, Mist, Bloom };

Spread diffusionFilter(Diffusion family, double strength, double size, double warmth);
// Within the emulsion.
Spread scatter(double amount);
// Light that passes the emulsion and comes back from the far side of the base.
Spread halation(const Stock &film, double amount, double size);
Spread inhibitorSpread(double sigma);

} // namespace calotype::film
