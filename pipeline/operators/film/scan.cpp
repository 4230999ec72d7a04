#include "pipeline/operators/film/simulation.h"

namespace calotype::film {
namespace {

} // namespace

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
            in = m_printLight.apply(context, in, scanned, hashOf(density.settings, key, darkroom.recipe.hash(), gain));
            enlarger = {};
        }
    }

    const Stock &seen = darkroom.scanned();
    const DeviceTable scanner = lightTable(queue, hashOf(QString("film scanner"), seen.digest), seen, seen.viewer());
    const kernels::ScanLevels levels{float(darkroom.levelGain), float(darkroom.levelOffset),
                                     darkroom.levelled ? 1.0F : 100.0F};
    Buffer boundary;
    if (m_settings.gamut == Gamut::Oklch)
        boundary = queue.table(hashOf(QString("film gamut"), m_settings.gamutSpace),
                               [&] { return gamutBoundary(m_settings.gamutSpace); });
    const Image colour =
        queue.compute({"film/scan", "film_scan"}, scanned, 3, in, enlarger.values, enlarger.axes, timing, paper.values,
                      paper.axes, m_settings.printGamma, scanner.values, scanner.axes, levels,
                      darkroom.toWorking.floats(), glare(queue, scanned), m_settings.gamut, oklabMatrices(), boundary);
    return m_scanner.apply(queue, colour, rect);
}

} // namespace calotype::film
