#include "pipeline/compute/reduce.h"
#include "pipeline/io/source.h"
#include "pipeline/operators/film/simulation.h"
#include "pipeline/operators/film/upsampling.h"

namespace calotype::film {
namespace {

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
    const Statistic sums = context.shared("meter", hashOf(expansion.exponent), [&] {
        return reduce(queue, queue.compute({"film/expose", "film_meter"}, in.rect(), 2, in, expansion), Reduction::Sum);
    });
    return middleGrey / std::max(sums[0] / sums[1], 1e-6F);
}

// Puts back light that the sensor clipped.
Image boosted(Context &context, const Image &exposure, Hash exposureSettings, const operators::Film &settings)
{
    Queue &queue = context.queue();
    const Statistic maxima =
        context.shared("brightest", exposureSettings, [&] { return reduce(queue, exposure, Reduction::Maximum); });
    const float brightest = std::ranges::max(*maxima.values);
    const float start = std::exp2(settings.boostProtect);
    if (brightest <= start)
        return exposure;
    return queue.compute({"film/extras", "film_boost"}, exposure.rect(), 3, exposure, start, brightest,
                         std::pow(28.0F, 1 - settings.boostRange) / brightest,
                         brightest * (std::exp2(settings.boost) - 1));
}

} // namespace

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

} // namespace calotype::film
