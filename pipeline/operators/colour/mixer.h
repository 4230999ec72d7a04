#pragma once

#include "pipeline/colour/matrix.h"
#include "pipeline/edit/parameter.h"

// What the colour mixer's panel needs to know of it. A slider's key is its colour's, an underscore and its quantity's.
namespace calotype::operators {

std::vector<Option> mixerColours();
std::vector<Option> mixerQuantities();

// How much each of mixerColours() counts for a colour in working RGB. At most two do, and add up to 1. For a grey,
// whose hue is noise, none does.
std::vector<double> mixerShares(const Vector3 &working);

} // namespace calotype::operators
