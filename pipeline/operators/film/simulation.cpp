#include "pipeline/operators/film/simulation.h"

#include "pipeline/compute/reduce.h"
#include "pipeline/core/cache.h"
#include "pipeline/io/source.h"
#include "pipeline/operators/film/spectrum.h"

namespace calotype::film {
namespace {

constexpr double sharpeningSigma = 0.7;

std::shared_ptr<const Darkroom> darkroomFor(const FilmParameters &settings, const Materials &materials)
{
    static Cache<Darkroom> darkrooms(8);
    const DarkroomSettings setup = DarkroomSettings::of(settings);
    return darkrooms.get(hashOf(materials.hash(), setup.hash()),
                         [&] { return Darkroom(materials.film, materials.paper, setup); });
}

// In full-size pixels. An export is scaled down by Lanczos's filter, which averages a little more than a square does.
double grainAperture(const Raster &raster)
{
    return raster.scale < 1 ? 1.15 / raster.scale : 1;
}

Spread lightSpread(const FilmParameters &settings, const Stock &film)
{
    return diffusionFilter(settings.diffusion, settings.diffusionStrength, settings.diffusionSize,
                           settings.diffusionWarmth)
        .then(scatter(settings.scatter))
        .then(halation(film, settings.halation, settings.halationSize));
}

Spread printSpread(const FilmParameters &settings, bool printed)
{
    return diffusionFilter(printed ? settings.printDiffusion : Diffusion::Off, settings.printDiffusionStrength,
                           settings.printDiffusionSize, settings.printDiffusionWarmth);
}

Spread scannerSpread(const FilmParameters &settings)
{
    const double amount = settings.scanSharpen;
    const Spread unsharpMask =
        Spread().add(1 + amount, Spread::identity()).add(-amount, Spread::gaussian(sharpeningSigma));
    return Spread::gaussian(settings.scanBlur).then(unsharpMask);
}

using kernels::Expansion;

// Film wants the scene's light, but a finished photo has been through a tone curve, and a second would block up its
// shadows and leave its whites grey. This undoes a typical one; middle grey stays.
Expansion expansionFor(const Source &source, double amount)
{
    if (amount == 0 || source.sceneReferred || source.pixels.sample() == Sample::Float32)
        return {0, 0, 0, float(middleGrey)};
    const double contrast = 1 + 0.35 * amount;
    const double top = std::pow(std::exp2(1.8 * amount) / middleGrey, contrast);
    const double slope = (top - 1 / middleGrey) / (top - 1);
    return {float(1 / contrast), float(slope), float(1 / middleGrey - slope), float(middleGrey)};
}

double meteredGain(Context &context, const Image &in, const Expansion &expansion)
{
    Queue &queue = context.queue();
    const QSize size = context.previewRaster().size();
    const auto weighted = [&] {
        return queue.compute({"film/expose", "film_meter"}, in.rect(), 2, in, expansion, size.width(), size.height());
    };
    const auto summed = [&](const Image &whole) { return reduce(queue, whole, Reduction::Sum); };
    const Statistic sums = context.shared("meter", hashOf(expansion.exponent), {weighted, summed});
    return middleGrey / std::max(sums[0] / sums[1], 1e-6F);
}

// Puts back light that the sensor clipped.
Image boosted(Context &context, const Image &exposure, Hash exposureSettings, const FilmParameters &settings)
{
    Queue &queue = context.queue();
    const auto greatest = [&](const Image &whole) { return reduce(queue, whole, Reduction::Maximum); };
    const Statistic maxima = context.shared("brightest", exposureSettings, {[&] { return exposure; }, greatest});
    const float brightest = std::ranges::max(*maxima.values);
    const float start = std::exp2(settings.boostProtect);
    if (brightest <= start)
        return exposure;
    return queue.compute({"film/extras", "film_boost"}, exposure.rect(), 3, exposure, start, brightest,
                         std::pow(28.0F, 1 - settings.boostRange) / brightest,
                         brightest * (std::exp2(settings.boost) - 1));
}

} // namespace

Simulation::Simulation(const FilmParameters &settings, const Materials &materials, const Raster &raster)
    : m_settings(settings), m_raster(raster), m_pixel(1000.0 * settings.frame / settings.uncroppedEdge),
      m_darkroom(darkroomFor(settings, materials)),
      m_grain(*materials.film, grainAperture(raster) * m_pixel, settings.grainSize, settings.seed),
      m_light(onFilm(lightSpread(settings, *materials.film))),
      m_inhibitor(onFilm(inhibitorSpread(settings.couplers > 0 ? settings.couplerSpread : 0))),
      m_clouds(perChannel([&](int layer) {
          return Pyramid(settings.grain > 0 ? m_grain.clouds(layer) : Spread::identity(), raster.size());
      })),
      m_clumps(nearBlur(Spread::gaussian(settings.grain > 0 ? settings.grainBlur : 0))),
      m_acutance(nearBlur(Spread::gaussian(settings.grain > 0 && settings.grainSharpen > 0 ? sharpeningSigma : 0))),
      m_printLight(onFilm(printSpread(settings, materials.paper != nullptr))),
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

Simulation::Result Simulation::expose(Context &context, const Image &in, const QRect &rect) const
{
    Queue &queue = context.queue();
    const Stock &film = *m_darkroom->film;
    const Expansion expansion = expansionFor(context.source(), m_settings.expand);
    const auto gain =
        static_cast<float>(std::exp2(m_settings.exposure) * (m_darkroom->paper ? 1 : m_darkroom->compensation) *
                           (m_settings.autoExposure ? meteredGain(context, in, expansion) : 1));
    const Buffer grid =
        queue.table(hashOf(QString("film exposure"), film.digest), [&] { return exposureTable(film.sensitivities); });
    Image exposure = queue.compute({"film/expose", "film_expose"}, in.rect(), 3, in, expansion,
                                   sceneMatrix(film.balance).floats(), grid, gain);

    Hash settings = hashOf(film.digest, expansion.exponent, gain);
    if (m_settings.boost > 0) {
        exposure = boosted(context, exposure, settings, m_settings);
        settings = hashOf(settings, m_settings.boost, m_settings.boostRange, m_settings.boostProtect);
    }
    return {m_light.apply(context, exposure, rect, settings), hashOf(settings, m_light.hash())};
}

QRect Simulation::cloudInput(const QRect &rect) const
{
    if (std::ranges::all_of(m_clouds, &Pyramid::isIdentity))
        return rect;
    // With whole vectors to spare at both sides, the filter's loads are aligned and need not mind the edges.
    const QRect spare = rect.adjusted(-16, 0, 32, 0) & m_raster.bounds();
    return spare | m_clouds[0].input(rect) | m_clouds[1].input(rect) | m_clouds[2].input(rect);
}

QRect Simulation::developInput(const QRect &rect) const
{
    return m_inhibitor.input(cloudInput(m_clumps.input(m_acutance.input(rect))));
}

Simulation::Result Simulation::develop(Context &context, const Result &exposure, const QRect &rect) const
{
    Queue &queue = context.queue();
    const Stock &film = *m_darkroom->film;
    const Processing &development = m_darkroom->development;
    const QRect clumped = m_acutance.input(rect);
    const QRect grainy = m_clumps.input(clumped);
    const Hash settings = hashOf(exposure.settings, m_settings.gamma, m_settings.couplers);

    Image inhibitor;
    if (m_settings.couplers > 0) {
        const DeviceTable released =
            curveTable(queue, hashOf(QString("film silver"), film.digest), development.released);
        inhibitor = queue.compute({"film/develop", "film_release"}, exposure.image.rect(), 3, exposure.image,
                                  m_settings.gamma, released.values, released.axes, development.inhibition.floats());
        inhibitor = m_inhibitor.apply(context, inhibitor, cloudInput(grainy), settings);
    }

    const DeviceTable curves =
        curveTable(queue, hashOf(QString("film curves"), film.digest, m_settings.couplers), development.uninhibited);
    const DeviceTable subLayers = subLayerTable(queue, film, development);
    const kernels::Langmuir langmuir{toChannels(development.gain), toChannels(development.crowding)};

    // Dye clouds are usually much smaller than a pixel, and then no sub-layer needs planes of its own.
    int firstSharp = 3;
    while (firstSharp > 0 && m_clouds[firstSharp - 1].isIdentity())
        --firstSharp;
    const float amount = m_settings.grain;
    const auto developed = [&](const QRect &part) {
        return queue.compute({"film/develop", "film_develop"}, part, 3 * (firstSharp + 1), exposure.image, inhibitor,
                             m_settings.gamma, langmuir, curves.values, curves.axes, subLayers.values, subLayers.axes,
                             m_grain.constants, kernels::GrainBlend{1 - amount, amount, firstSharp});
    };
    Image density = firstSharp == 0 ? developed(grainy) : queue.image(grainy, 3);
    // In bands, so that those planes stay small.
    const int leastRows = 8 * cloudInput({grainy.center(), QSize(1, 1)}).height();
    const int rows = int(std::clamp<qint64>(queue.comfortablePixels() / 3 / grainy.width(), leastRows, 1 << 20));
    for (int top = grainy.top(); firstSharp > 0 && top <= grainy.bottom(); top += rows) {
        const QRect band = QRect(grainy.left(), top, grainy.width(), rows) & grainy;
        const Image layers = developed(cloudInput(band));
        Pyramid::addUp(queue, density.cropped(band), layers.plane(0, 3), layers.plane(3, 3 * firstSharp),
                       std::span(m_clouds).first(firstSharp));
    }
    inhibitor = {};

    density = m_clumps.apply(queue, density, clumped);
    if (!m_acutance.isIdentity())
        density =
            queue.compute({"film/extras", "film_acutance"}, rect, 3, density, m_acutance.apply(queue, density, rect),
                          toChannels(Grain::floor), m_settings.grainSharpen);
    return {density, hashOf(settings, m_inhibitor.hash(), amount, m_settings.grainSize, m_settings.grainBlur,
                            m_settings.grainSharpen, m_settings.seed, m_pixel)};
}

QRect Simulation::scanInput(const QRect &rect) const
{
    return m_printLight.input(m_scanner.input(rect));
}

// A speckled veil from the print's surface. Larger pixels average its speckle away.
Image Simulation::glare(Queue &queue, const QRect &rect) const
{
    if (m_settings.glare == 0)
        return {};
    const double variance = std::log1p(std::pow(0.7 * m_raster.scale, 2));
    const Pyramid blur = nearBlur(Spread::gaussian(0.5));
    const Image speckle = queue.compute({"film/extras", "film_glare"}, blur.input(rect), 1,
                                        static_cast<float>(std::log(m_settings.glare / 100.0) - variance / 2),
                                        static_cast<float>(std::sqrt(variance)), m_settings.seed);
    return blur.apply(queue, speckle, rect);
}

Image Simulation::scan(Context &context, const Result &density, const QRect &rect) const
{
    Queue &queue = context.queue();
    const Darkroom &darkroom = *m_darkroom;
    const QRect scanned = m_scanner.input(rect);

    Image in = density.image;
    DeviceTable enlarger;
    DeviceTable paper;
    kernels::PrintTiming timing{1, {}};
    if (darkroom.paper) {
        const auto [magenta, yellow] = darkroom.enlarger.filtration;
        const Hash key =
            hashOf(QString("film enlarger"), darkroom.film->digest, darkroom.paper->digest, magenta, yellow);
        const double gain = std::exp2(m_settings.printExposure) * darkroom.compensation;
        enlarger = lightTable(queue, key, *darkroom.film, darkroom.enlarger.sensitivities);
        paper = curveTable(queue, hashOf(QString("film paper"), darkroom.paper->digest), darkroom.paper->curves);
        timing = {static_cast<float>(gain * darkroom.enlarger.time),
                  toChannels(scaled(darkroom.enlarger.preflash, gain))};
        if (!m_printLight.isIdentity()) {
            in = queue.compute({"film/extras", "film_enlarge"}, in.rect(), 3, in, enlarger.values, enlarger.axes,
                               timing);
            in =
                m_printLight.apply(context, in, scanned, hashOf(density.settings, key, darkroom.settings.hash(), gain));
            enlarger = {};
        }
    }

    const Stock &seen = darkroom.scanned();
    const DeviceTable scanner = lightTable(queue, hashOf(QString("film scanner"), seen.digest), seen, seen.viewer());
    const kernels::ScanLevels levels{float(darkroom.levelGain), float(darkroom.levelOffset),
                                     darkroom.levelled ? 1.0F : 100.0F};
    Buffer boundary;
    if (m_settings.gamut == GamutMethod::Oklch)
        boundary = queue.table(hashOf(QString("film gamut"), m_settings.gamutSpace),
                               [&] { return gamutBoundary(m_settings.gamutSpace); });
    const Image colour =
        queue.compute({"film/scan", "film_scan"}, scanned, 3, in, enlarger.values, enlarger.axes, timing, paper.values,
                      paper.axes, m_settings.printGamma, scanner.values, scanner.axes, levels,
                      darkroom.toWorking.floats(), glare(queue, scanned), m_settings.gamut, oklabMatrices(), boundary);
    return m_scanner.apply(queue, colour, rect);
}

} // namespace calotype::film
