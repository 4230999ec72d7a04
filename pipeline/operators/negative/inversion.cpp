#include "pipeline/operators/negative/inversion.h"

#include "pipeline/operators/negative/layout.h"
#include "pipeline/operators/negative/measure.h"

#include <algorithm>
#include <cmath>
#include <numbers>

// Hurter and Driffield's characteristic curve is taken to be D = gamma log(1 + E / E0): a straight line with a toe.
namespace calotype::negative {
namespace {

constexpr double stopsPerDensity = std::numbers::ln10 / std::numbers::ln2;

// A flat scene is not stretched. A long one, or a scan that has been through a tone curve, is brought most of the way
// to the usual range.
double gammaFor(const Tones &tones, bool isMonochrome)
{
    constexpr double usualRange = 0.75;
    const double range = std::max(tones.lights[1] - tones.shadows[1], 0.0);
    return 0.5 * std::clamp(std::pow(range / usualRange, isMonochrome ? 0.6 : 0.75), 0.95, 2.5);
}

// The green density above the base that is to be middle grey. The picture's key, its lights and the film's usual
// exposure each have a say, so that snow stays light and night dark.
double greyFor(const std::optional<Tones> &tones, double base, double gamma)
{
    const double stop = gamma / stopsPerDensity;
    const double usual = 4.7 * stop;
    if (!tones)
        return usual;
    const double key = tones->key[1] - base;
    const double lights = tones->lights[1] - base;
    const double grey =
        0.4 * std::min(key, lights - 2.1 * stop) + 0.4 * (lights - 2.6 * stop) + 0.2 * std::min(usual, key + stop);
    return std::max({grey, lights - 3.8 * stop, 2 * stop});
}

} // namespace

Inversion::Inversion(const Evidence &evidence, double brightness, double contrast)
{
    const auto &[base, isMonochrome, film, frame] = evidence;
    GreyScale scale;
    if (isMonochrome)
        scale.slopes = {1, 1, 1};
    else if (film)
        scale = GreyScale::through({above(film->greys[0], base), above(film->greys[1], base)});
    const double gamma = film ? gammaFor(*film, isMonochrome) : 0.5;

    // A real toe is shorter than that curve's, so the base is not quite black, and keeps its grain.
    constexpr double fog = 0.3;
    const double grey = std::pow(10, std::min(greyFor(frame, base[1], gamma) / gamma, 10.0)) - 1 + fog;
    for (int channel = 0; channel < 3; ++channel) {
        const double own = gamma * scale.slopes[channel];
        m_constants.base[channel] = float(base[channel] * stopsPerDensity);
        m_constants.perDensity[channel] = float(1 / own);
        m_constants.gain[channel] = float(std::pow(10, -scale.offsets[channel] / own) / grey);
    }
    m_constants.fog = float(fog / grey);
    m_constants.darkest = float(0.05 / grey);
    m_constants.isMonochrome = int(isMonochrome);
    m_constants.brightness = float(brightness);
    m_constants.contrast = float(contrast);
    m_constants.shoulder = 8;
    // Film's layers hold each other back, which makes its colours about this much too strong.
    m_constants.saturation = 0.88F;
}

Vector3 Inversion::positiveOf(const Vector3 &density) const
{
    const kernels::Inversion &film = m_constants;
    if (film.isMonochrome != 0)
        return {1, 1, 1};
    Vector3 colour{};
    for (int channel = 0; channel < 3; ++channel) {
        const double stops = (density[channel] * stopsPerDensity - film.base[channel]) * film.perDensity[channel];
        const double exposure = std::max<double>((std::exp2(stops) - 1) * film.gain[channel] + film.fog, film.darkest);
        const double light = std::pow(exposure, film.contrast) * std::exp2(film.brightness);
        colour[channel] = std::pow(light / std::sqrt(1 + light / film.shoulder), film.saturation);
    }
    return colour;
}

} // namespace calotype::negative
