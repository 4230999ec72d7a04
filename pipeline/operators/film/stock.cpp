#include "pipeline/operators/film/stock.h"

namespace calotype::film {

Spectrum Stock::light(const Vector3 &densities) const
{
    Spectrum total = base;
    for (int channel = 0; channel < 3; ++channel)
        for (int band = 0; band < bandCount; ++band)
            total[band] += densities[channel] * dyes[channel][band];
    return transmittance(total);
}

Spectra Stock::viewer() const
{
    const Spectrum &lamp = lightOf(viewing);
    return seenThrough(observer, scaled(lamp, 1 / response(observer[1], lamp)));
}

} // namespace calotype::film
