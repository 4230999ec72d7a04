#pragma once

#include "pipeline/operators/local/probe.h"
#include "pipeline/operators/spots/spot.h"

namespace calotype::local {

// Asks for the surroundings that bestSource() needs.
void sampleForSpot(Probe &probe, const Probe::Subject &subject, const Spot &spot);

// The place nearby whose rim is most like the spot's, with no blemish of its own and clear of the other spots.
QPointF bestSource(const Spot &spot, const Surroundings &surroundings, const std::vector<Spot> &others, QSize source);

} // namespace calotype::local
