#pragma once

#include <span>
#include <utility>
#include <vector>

namespace calotype {

// What one small block of a picture says of its noise.
struct NoiseReading {
    double value = 0;
    double variance = 0;
    // How much else varies in it. Noise must leave this independent of `variance`, or choosing quiet blocks would
    // choose low noise.
    double busyness = 0;
};

// The shot and read noise for which the variance is shot * value + read. It goes by the median of the quietest `share`
// of the readings of each brightness. There must be at least one.
std::pair<double, double> fitNoise(std::vector<NoiseReading> readings, double share);

// The value that a share of the readings is under.
double valueUnder(std::span<const NoiseReading> readings, double share);

} // namespace calotype
