#include "pipeline/operators/film/optics.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace calotype::film {
namespace {

struct Family {
    Vector3 sizes; // Of the core, the halo and the bloom.
    Vector3 weights;
    double falloff;
    double warmth;
    double gain;
};

constexpr std::array families{
    Family{{10, 50, 260}, {0.60, 0.30, 0.10}, 3.2, 0, 0.65},
    Family{{16, 95, 380}, {0.40, 0.47, 0.13}, 3.5, 0.65, 0.75},
    Family{{14, 150, 650}, {0.28, 0.42, 0.30}, 2.9, 0.40, 1.05},
    Family{{20, 200, 1000}, {0.22, 0.30, 0.48}, 2.5, 0.85, 1.00},
};

// The share of light that a filter of this marked strength deflects.
double deflected(double strength)
{
    const SampledCurve byStops{-3, 1, {0.10, 0.20, 0.35, 0.55, 0.75}};
    return strength < 0.125 ? strength * 8 * byStops.values[0] : byStops(std::log2(strength));
}

// Exponentials whose lengths rise geometrically from size / range to size * range. A term's weight is asked for by
// its channel and its place, from -1 to 1.
template <typename Weight>
Spread group(int count, double size, double range, Weight weight)
{
    const auto placeOf = [=](int index) { return 2.0 * index / (count - 1) - 1; };
    Vector3 totals{};
    for (int channel = 0; channel < 3; ++channel)
        for (int index = 0; index < count; ++index)
            totals[channel] += weight(channel, placeOf(index));
    Spread result;
    for (int index = 0; index < count; ++index)
        result.add(perChannel([&](int channel) { return weight(channel, placeOf(index)) / totals[channel]; }),
                   Spread::exponential(size * std::pow(range, placeOf(index))));
    return result;
}

Spread mixed(const Vector3 &shares, const Spread &first, const Spread &second)
{
    return Spread().add(perChannel([&](int channel) { return 1 - shares[channel]; }), first).add(shares, second);
}

Spread partly(double share, const Spread &spread)
{
    return mixed({share, share, share}, Spread::identity(), spread);
}

} // namespace

Spread Spread::gaussian(const Vector3 &sigmas)
{
    Spread result;
    for (int channel = 0; channel < 3; ++channel)
        result.channels[channel] = {{1, sigmas[channel]}};
    return result;
}

Spread Spread::exponential(const Vector3 &lengths)
{
    const Spread unit = gaussian(lengths);
    return Spread()
        .add(0.1633, unit.magnified(0.5360))
        .add(0.6497, unit.magnified(1.5236))
        .add(0.1870, unit.magnified(2.7684));
}

Spread &Spread::add(const Vector3 &weights, const Spread &other)
{
    for (int channel = 0; channel < 3; ++channel)
        if (weights[channel] != 0)
            for (const Term &term : other.channels[channel])
                channels[channel].push_back({weights[channel] * term.weight, term.sigma});
    return *this;
}

Spread Spread::then(const Spread &other) const
{
    Spread result;
    for (int channel = 0; channel < 3; ++channel)
        for (const Term &first : channels[channel])
            for (const Term &second : other.channels[channel])
                result.channels[channel].push_back(
                    {first.weight * second.weight, std::hypot(first.sigma, second.sigma)});
    return result;
}

Spread Spread::magnified(double factor) const
{
    Spread result = *this;
    for (auto &terms : result.channels)
        for (Term &term : terms)
            term.sigma *= factor;
    return result;
}

Spread Spread::between(double least, double limit) const
{
    Spread result = *this;
    for (auto &terms : result.channels)
        std::erase_if(terms, [=](const Term &term) { return term.sigma < least || term.sigma >= limit; });
    return result;
}

double Spread::narrowest() const
{
    double result = HUGE_VAL;
    for (const auto &terms : channels)
        for (const Term &term : terms)
            result = std::min(result, term.sigma);
    return result;
}

double Spread::widest() const
{
    double result = 0;
    for (const auto &terms : channels)
        for (const Term &term : terms)
            result = std::max(result, term.sigma);
    return result;
}

Hash Spread::hash() const
{
    Hash result = 0;
    for (const auto &terms : channels)
        result = hashBytes(hashOf(result, terms.size()), terms.data(), terms.size() * sizeof(Term));
    return result;
}

Spread diffusionFilter(Diffusion family, double strength, double size, double warmth)
{
    if (family == Diffusion::Off)
        return Spread::identity();
    const Family &filter = families[static_cast<int>(family) - 1];
    const Vector3 tilt = scaled(Vector3{1.30, 0.15, -1.45}, std::clamp(filter.warmth + warmth, -1.5, 1.5));
    constexpr double bloomRange = 2.5;
    const Spread core = group(2, filter.sizes[0], 1.5, [](int, double) { return 1.0; });
    const Spread halo = group(3, filter.sizes[1], 2,
                              [&](int channel, double place) { return std::max(0.0, 1 + tilt[channel] * place); });
    const Spread bloom = group(4, filter.sizes[2], bloomRange,
                               [&](int, double place) { return std::pow(bloomRange, place * (2 - filter.falloff)); });
    const Spread all = Spread().add(filter.weights[0], core).add(filter.weights[1], halo).add(filter.weights[2], bloom);
    return partly(filter.gain * deflected(strength), all.magnified(size));
}

Spread scatter(double amount)
{
    return partly(amount,
                  mixed({0.78, 0.65, 0.67}, Spread::gaussian({2.2, 2.0, 1.6}), Spread::exponential({9.3, 9.7, 9.1})));
}

Spread halation(const Stock &film, double amount, double size)
{
    constexpr std::array<Vector3, 3> byBacking{{{0.015, 0.005, 0}, {0.08, 0.02, 0}, {0.30, 0.10, 0.015}}};
    const Vector3 returned = scaled(byBacking[static_cast<int>(film.antihalation)], amount);
    const double sigma = (film.cine ? 50 : 65) * size;
    const Spread bounces = Spread()
                               .add(4.0 / 7, Spread::gaussian(sigma))
                               .add(2.0 / 7, Spread::gaussian(sigma * std::numbers::sqrt2))
                               .add(1.0 / 7, Spread::gaussian(sigma * std::numbers::sqrt3));
    return mixed(perChannel([&](int channel) { return returned[channel] / (1 + returned[channel]); }),
                 Spread::identity(), bounces);
}

Spread inhibitorSpread(double sigma)
{
    if (sigma == 0)
        return Spread::identity();
    return Spread().add(0.94, Spread::gaussian(sigma)).add(0.06, Spread::exponential(200));
}

} // namespace calotype::film
