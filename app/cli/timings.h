#pragma once

#include "pipeline/engine/exporter.h"

namespace calotype::cli {

// The seconds that `work` takes.
double timed(const std::function<void()> &work);

// One for each step, in the order in which they first ran, summed over all tiles.
std::vector<Timing> summed(const std::vector<Timing> &timings);

// Each step's time and share, and its ratio to `copySeconds` if that is given.
QString timingTable(const std::vector<Timing> &timings, std::optional<double> copySeconds = {});

QString milliseconds(double seconds);

} // namespace calotype::cli
