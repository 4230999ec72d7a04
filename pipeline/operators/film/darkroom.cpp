#include "pipeline/operators/film/darkroom.h"

#include "pipeline/operators/film/solve.h"
#include "pipeline/operators/film/upsampling.h"

#include <algorithm>

namespace calotype::film {
namespace {

constexpr double tiny = 1e-20;

} // namespace

Recipe Recipe::of(const operators::Film &settings)
{
    return {.exposure = settings.exposure,
            .gamma = settings.gamma,
            .couplers = settings.couplers,
            .printGamma = settings.printGamma,
            .filtration = {settings.magenta, settings.yellow},
            .preflash = settings.preflash,
            .blackPoint = settings.blackPoint,
            .whitePoint = settings.whitePoint};
}

Hash Recipe::hash() const
{
    return hashOf(exposure, gamma, couplers, printGamma, filtration.magenta, filtration.yellow, preflash, blackPoint,
                  whitePoint);
}

Vector3 Enlarger::exposure(const Spectrum &negative) const
{
    return perChannel(
        [&](int channel) { return time * response(sensitivities[channel], negative) + preflash[channel]; });
}

Darkroom::Darkroom(StockPointer exposed, StockPointer printedOn, const Recipe &settings)
    : film(std::move(exposed)), paper(std::move(printedOn)), recipe(settings),
      development(*film, recipe.gamma, recipe.couplers),
      toWorking(rgbToXyz(workingPrimaries).inverted() *
                adapt(whiteOf(scanned().viewing), workingPrimaries.white, Adaptation::Cat02))
{
    const Vector3 grey = response(film->sensitivities, greyUnder(film->balance));
    const Vector3 exposedGrey = scaled(grey, std::exp2(recipe.exposure));
    if (paper) {
        if (!paper->monochrome)
            solveNeutral(grey);
        enlarger = enlargerFor({neutral.magenta + recipe.filtration.magenta, neutral.yellow + recipe.filtration.yellow},
                               exposedGrey);
        const Spectrum flash = product(filteredLamp(neutral), transmittance(film->base));
        enlarger.preflash = scaled(response(paper->sensitivities, flash), recipe.preflash);
    }
    levelled = (recipe.blackPoint || recipe.whitePoint) && (paper || film->positive);
    if (levelled)
        solveLevels(paper ? exposedGrey : grey);
}

// Timed so that the geometric mean of the paper's exposures is 1 where the film was exposed to `grey`.
Enlarger Darkroom::enlargerFor(Filtration filtration, const Vector3 &grey) const
{
    Enlarger result{filtration, seenThrough(paper->sensitivities, filteredLamp(filtration))};
    const Vector3 exposure = result.exposure(film->light(development.densityWithoutCouplers(grey)));
    result.time = 1 / std::max(std::cbrt(exposure[0] * exposure[1] * exposure[2]), tiny);
    return result;
}

Vector3 Darkroom::scan(const Vector3 &filmDensity, const Enlarger &through, double printExposure) const
{
    Spectrum light = film->light(filmDensity);
    if (paper) {
        const Vector3 exposure = scaled(through.exposure(light), printExposure);
        light = paper->light(perChannel([&](int channel) {
            return paper->curves[channel](recipe.printGamma * std::log10(std::max(exposure[channel], tiny)));
        }));
    }
    return response(scanned().viewer(), light);
}

void Darkroom::solveNeutral(const Vector3 &grey)
{
    // The third unknown is idle. Filters beyond these bounds would pass no more, or less than no, light.
    const auto filtersOf = [](const Vector3 &guess) {
        return Filtration{std::clamp(guess[0], -100.0, 300.0), std::clamp(guess[1], -100.0, 300.0)};
    };
    const Vector3 density = Processing(*film, recipe.gamma, 1).density(grey);
    const auto imbalance = [](const Vector3 &colour, double idle) {
        const auto level = [&](int channel) { return std::log(std::max(colour[channel], tiny)); };
        return Vector3{level(0) - level(1), level(2) - level(1), idle};
    };
    // Equal exposures first: far from them the paper's curves are flat, and show no way to go.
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
        const double newBlack = recipe.blackPoint ? 0.001 : black;
        const double newWhite = recipe.whitePoint ? 0.955 : white;
        constexpr double leastRange = 0.05; // A print with no picture on it is not stretched into one.
        levelGain = std::max(newWhite - newBlack, leastRange) / std::max(white - black, leastRange);
        levelOffset = newBlack - levelGain * black;
        return levelGain * luminance(grey, compensation) + levelOffset;
    };
    const double wanted = luminance(grey, 1);
    levelledGrey(bisect([&](double stops) { return levelledGrey(stops) - wanted; }, -1.5, 1.5));
}

} // namespace calotype::film
