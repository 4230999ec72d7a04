#include "pipeline/operators/film/darkroom.h"

#include "pipeline/operators/film/numerics.h"
#include "pipeline/operators/film/spectrum.h"

#include <algorithm>

namespace calotype::film {
namespace {

// spektrafilm's, with a row for each receiving layer and a column for each donor.
constexpr Matrix3 negativeInhibition{{{{0.336, 0.154, 0.168}, {0.353, 0.319, 0.226}, {0.302, 0.353, 0.273}}}};
constexpr Matrix3 positiveInhibition{{{{0.12, 0.08, 0.06}, {0.12, 0.08, 0.06}, {0.06, 0.06, 0.06}}}};

Vector3 read(const ChannelCurves &curves, const Vector3 &at)
{
    return perChannel([&](int channel) { return curves[channel](at[channel]); });
}

constexpr double tiny = 1e-20;

} // namespace

Processing::Processing(const Stock &film, double contrast, double couplers)
    : gamma(contrast), characteristic(film.curves), released(film.curves),
      inhibition((film.positive ? positiveInhibition : negativeInhibition) *
                 Matrix3::diagonal(scaled(Vector3{1, 1, 1}, couplers * film.inhibition)))
{
    for (int channel = 0; channel < 3; ++channel) {
        const SampledCurve &curve = film.curves[channel];
        const double fog = curve.lowest();
        const double greatest = curve.highest();
        for (double &value : characteristic[channel].values)
            value -= fog;
        for (double &value : released[channel].values)
            value = film.positive ? greatest - value : value - fog;
    }
    if (film.saturation)
        saturate(*film.saturation);

    uninhibited = perChannel([&](int channel) {
        const SampledCurve &curve = characteristic[channel];
        std::vector<double> positions;
        for (int index = 0; index < curve.size(); ++index) {
            const double at = curve.position(index);
            const double position = inhibited({at, at, at})[channel];
            // Strong couplers would fold the curve back on itself.
            positions.push_back(index == 0 ? position : std::max(position, positions.back() + curve.step() / 20));
        }
        return SampledCurve::through(positions, curve.values, 8 * curve.size());
    });
}

// Both sides are scaled so that middle grey is inhibited as it would be without saturation.
void Processing::saturate(const Saturation &constants)
{
    const Vector3 silver = read(released, {});
    const Vector3 inhibitor = inhibition * silver;
    for (int channel = 0; channel < 3; ++channel) {
        const double half = constants.donor[channel];
        for (double &value : released[channel].values)
            value *= (half + silver[channel]) / (half + value);
        crowding[channel] = 1 / constants.receiver[channel];
        gain[channel] = 1 + crowding[channel] * inhibitor[channel];
    }
}

Vector3 Processing::logExposure(const Vector3 &exposure) const
{
    return perChannel([&](int channel) { return gamma * std::log10(exposure[channel] + 1e-10); });
}

Vector3 Processing::inhibited(const Vector3 &logExposure) const
{
    const Vector3 inhibitor = inhibition * read(released, logExposure);
    return perChannel([&](int channel) {
        return logExposure[channel] - gain[channel] * inhibitor[channel] / (1 + crowding[channel] * inhibitor[channel]);
    });
}

Vector3 Processing::density(const Vector3 &exposure) const
{
    return read(uninhibited, inhibited(logExposure(exposure)));
}

Vector3 Processing::densityWithoutCouplers(const Vector3 &exposure) const
{
    return read(characteristic, logExposure(exposure));
}

DarkroomSettings DarkroomSettings::of(const FilmParameters &parameters)
{
    return {.exposure = parameters.exposure,
            .gamma = parameters.gamma,
            .couplers = parameters.couplers,
            .printGamma = parameters.printGamma,
            .filtration = {parameters.magenta, parameters.yellow},
            .preflash = parameters.preflash,
            .blackPoint = parameters.blackPoint,
            .whitePoint = parameters.whitePoint};
}

Hash DarkroomSettings::hash() const
{
    return hashOf(exposure, gamma, couplers, printGamma, filtration.magenta, filtration.yellow, preflash, blackPoint,
                  whitePoint);
}

Vector3 Enlarger::exposure(const Spectrum &negative) const
{
    return perChannel(
        [&](int channel) { return time * response(sensitivities[channel], negative) + preflash[channel]; });
}

Darkroom::Darkroom(StockPointer exposed, StockPointer printedOn, const DarkroomSettings &chosen)
    : film(std::move(exposed)), paper(std::move(printedOn)), settings(chosen),
      development(*film, settings.gamma, settings.couplers),
      toWorking(rgbToXyz(workingPrimaries).inverted() *
                adapt(whiteOf(scanned().viewing), workingPrimaries.white, Adaptation::Cat02))
{
    const Vector3 grey = response(film->sensitivities, greyUnder(film->balance));
    const Vector3 exposedGrey = scaled(grey, std::exp2(settings.exposure));
    if (paper) {
        if (!paper->monochrome)
            solveNeutral(grey);
        enlarger = enlargerFor(
            {neutral.magenta + settings.filtration.magenta, neutral.yellow + settings.filtration.yellow}, exposedGrey);
        const Spectrum flash = product(filteredLamp(neutral), transmittance(film->base));
        enlarger.preflash = scaled(response(paper->sensitivities, flash), settings.preflash);
    }
    levelled = (settings.blackPoint || settings.whitePoint) && (paper || film->positive);
    if (levelled)
        solveLevels(paper ? exposedGrey : grey);
}

// Timed so that the geometric mean of the paper's exposures is 1, or what the film asks, where it was exposed to
// `grey`.
Enlarger Darkroom::enlargerFor(Filtration filtration, const Vector3 &grey) const
{
    Enlarger result{filtration, seenThrough(paper->sensitivities, filteredLamp(filtration))};
    const Vector3 exposure = result.exposure(film->light(development.densityWithoutCouplers(grey)));
    result.time = std::exp2(film->printExposure) / std::max(std::cbrt(exposure[0] * exposure[1] * exposure[2]), tiny);
    return result;
}

Vector3 Darkroom::scan(const Vector3 &filmDensity, const Enlarger &through, double printExposure) const
{
    Spectrum light = film->light(filmDensity);
    if (paper) {
        const Vector3 exposure = scaled(through.exposure(light), printExposure);
        light = paper->light(perChannel([&](int channel) {
            return paper->curves[channel](settings.printGamma * std::log10(std::max(exposure[channel], tiny)));
        }));
    }
    return response(scanned().viewer(), light);
}

void Darkroom::solveNeutral(const Vector3 &grey)
{
    // The solver's third unknown is unused. Filters beyond these bounds would pass no more, or less than no, light.
    const auto filtersOf = [](const Vector3 &guess) {
        return Filtration{std::clamp(guess[0], -100.0, 300.0), std::clamp(guess[1], -100.0, 300.0)};
    };
    const Vector3 density = Processing(*film, settings.gamma, 1).density(grey);
    const auto imbalance = [](const Vector3 &colour, double idle) {
        const auto level = [&](int channel) { return std::log(std::max(colour[channel], tiny)); };
        return Vector3{level(0) - level(1), level(2) - level(1), idle};
    };
    // Solves for equal exposures first: far from them the paper's curves are flat, and give the solver no gradient.
    const auto exposureCast = [&](const Vector3 &guess) {
        return imbalance(enlargerFor(filtersOf(guess), grey).exposure(film->light(density)), guess[2]);
    };
    const auto printCast = [&](const Vector3 &guess) {
        return imbalance(toWorking * scan(density, enlargerFor(filtersOf(guess), grey), 1), guess[2]);
    };
    neutral = filtersOf(newton(printCast, newton(exposureCast, {50, 50, 0}, 40), 10));
}

void Darkroom::solveLevels(const Vector3 &grey)
{
    const auto luminance = [&](const Vector3 &exposure, double factor) {
        return scan(development.density(paper ? exposure : scaled(exposure, factor)), enlarger, factor)[1];
    };
    // The ends depend on the print's exposure too, so they are measured again at each trial.
    const auto levelledGrey = [&](double stops) {
        compensation = std::exp2(stops);
        const auto [black, white] =
            std::minmax({luminance({}, compensation), luminance({1e30, 1e30, 1e30}, compensation)});
        const double newBlack = settings.blackPoint ? 0.001 : black;
        const double newWhite = settings.whitePoint ? 0.955 : white;
        constexpr double leastRange = 0.05; // A print with no picture on it is not stretched into one.
        levelGain = std::max(newWhite - newBlack, leastRange) / std::max(white - black, leastRange);
        levelOffset = newBlack - levelGain * black;
        return levelGain * luminance(grey, compensation) + levelOffset;
    };
    const double wanted = luminance(grey, 1);
    levelledGrey(bisect([&](double stops) { return levelledGrey(stops) - wanted; }, -1.5, 1.5));
}

} // namespace calotype::film
