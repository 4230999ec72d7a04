#include "pipeline/operators/film/simulation.h"

#include "pipeline/core/cache.h"

namespace calotype::film {
namespace {

constexpr double sharpeningSigma = 0.7;

std::shared_ptr<const Darkroom> darkroomFor(const operators::Film &settings, const Materials &selection)
{
    static Cache<Darkroom> darkrooms(8);
    const Recipe recipe = Recipe::of(settings);
    return darkrooms.get(hashOf(selection.hash(), recipe.hash()),
                         [&] { return Darkroom(selection.film, selection.paper, recipe); });
}

// In full-size pixels. An export is scaled down by Lanczos's filter, which averages a little more than a square does.
double grainAperture(const Raster &raster)
{
    return raster.scale < 1 ? 1.15 / raster.scale : 1;
}

Spread lightSpread(const operators::Film &settings, const Stock &film)
{
    return diffusionFilter(settings.diffusion, settings.diffusionStrength, settings.diffusionSize,
                           settings.diffusionWarmth)
        .then(scatter(settings.scatter))
        .then(halation(film, settings.halation, settings.halationSize));
}

Spread printSpread(const operators::Film &settings, bool printed)
{
    return diffusionFilter(printed ? settings.printDiffusion : Diffusion::Off, settings.printDiffusionStrength,
                           settings.printDiffusionSize, settings.printDiffusionWarmth);
}

Spread scannerSpread(const operators::Film &settings)
{
    const double amount = settings.scanSharpen;
    const Spread unsharpMask =
        Spread().add(1 + amount, Spread::identity()).add(-amount, Spread::gaussian(sharpeningSigma));
    return Spread::gaussian(settings.scanBlur).then(unsharpMask);
}

} // namespace

Simulation::Simulation(const operators::Film &settings, const Materials &selection, const Raster &raster)
    : m_settings(settings), m_raster(raster), m_pixel(1000.0 * settings.frame / settings.uncroppedEdge),
      m_darkroom(darkroomFor(settings, selection)),
      m_grain(*selection.film, grainAperture(raster) * m_pixel, settings.grainSize, settings.seed),
      m_light(onFilm(lightSpread(settings, *selection.film))),
      m_inhibitor(onFilm(inhibitorSpread(settings.couplers > 0 ? settings.couplerSpread : 0))),
      m_clouds(perChannel([&](int layer) {
          return Pyramid(settings.grain > 0 ? m_grain.clouds(layer) : Spread::identity(), raster.size());
      })),
      m_clumps(nearBlur(Spread::gaussian(settings.grain > 0 ? settings.grainBlur : 0))),
      m_acutance(nearBlur(Spread::gaussian(settings.grain > 0 && settings.grainSharpen > 0 ? sharpeningSigma : 0))),
      m_printLight(onFilm(printSpread(settings, selection.paper != nullptr))),
      m_scanner(nearBlur(scannerSpread(settings)))
{
}

QRect Simulation::input(const QRect &rect) const
{
    return m_light.input(developInput(scanInput(rect)));
}

Image Simulation::render(Context &context, const Image &in) const
{
    const QRect developed = scanInput(context.rect());
    const Result density = develop(context, expose(context, in, developInput(developed)), developed);
    return scan(context, density, context.rect());
}

} // namespace calotype::film
