#include "pipeline/io/noise_fit.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

using Readings = std::vector<NoiseReading>;

template <typename Function>
double quantile(std::span<const NoiseReading> readings, double share, Function valueOf)
{
    std::vector<double> values(readings.size());
    std::ranges::transform(readings, values.begin(), valueOf);
    const auto wanted = values.begin() + std::ptrdiff_t(share * double(values.size()));
    std::ranges::nth_element(values, wanted);
    return *wanted;
}

// The quietest blocks of each brightness, after Ponomarenko et al. (2007).
Readings quietest(Readings blocks, double share)
{
    std::ranges::sort(blocks, {}, &NoiseReading::value);
    const std::size_t bins = std::clamp<std::size_t>(blocks.size() / 32, 1, 10);
    Readings quiet;
    for (std::size_t index = 0; index < bins; ++index) {
        const std::span bin(blocks.begin() + std::ptrdiff_t(blocks.size() * index / bins),
                            blocks.begin() + std::ptrdiff_t(blocks.size() * (index + 1) / bins));
        std::ranges::sort(bin, {}, &NoiseReading::busyness);
        const auto few = bin.first(std::size_t(share * double(bin.size())) + 1);
        quiet.push_back(
            {std::max(quantile(few, 0.5, &NoiseReading::value), 0.0), quantile(few, 0.5, &NoiseReading::variance)});
    }
    return quiet;
}

// Shot and read noise, by quantile regression. Texture only ever adds to a reading, so the line is laid through the
// lower ones.
std::pair<double, double> fitLine(const Readings &readings)
{
    constexpr double lowerShare = 0.35;
    // In a frame that is nearly all black, the noise itself sets the scale.
    const double typical = std::max({quantile(readings, 0.5, &NoiseReading::value),
                                     16 * std::sqrt(quantile(readings, 0.5, &NoiseReading::variance)), 1e-9});
    std::pair<double, double> best;
    double leastLoss = HUGE_VAL;
    for (int stops = -7; stops <= 6; ++stops) {
        const double pedestal = std::ldexp(typical, stops);
        const auto logSlope = [&](const NoiseReading &each) {
            return std::log((each.variance + 1e-30) / (each.value + pedestal));
        };
        const double fitted = quantile(readings, lowerShare, logSlope);
        // A picture of one brightness cannot tell the two apart.
        double loss = 0.02 * std::abs(stops + 2);
        for (const NoiseReading &reading : readings) {
            const double error = logSlope(reading) - fitted;
            loss += error * (error > 0 ? lowerShare : lowerShare - 1);
        }
        if (loss < leastLoss) {
            leastLoss = loss;
            best = {std::exp(fitted), std::exp(fitted) * pedestal};
        }
    }
    return best.second > 1e-25 ? best : std::pair(0.0, 0.0);
}

} // namespace

std::pair<double, double> fitNoise(std::vector<NoiseReading> readings, double share)
{
    return fitLine(quietest(std::move(readings), share));
}

double valueUnder(std::span<const NoiseReading> readings, double share)
{
    return quantile(readings, share, &NoiseReading::value);
}

} // namespace calotype
