#include "pipeline/operators/film/spread.h"

#include <algorithm>
#include <cmath>

namespace calotype::film {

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

} // namespace calotype::film
