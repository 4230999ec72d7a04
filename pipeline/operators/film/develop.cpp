#include "pipeline/operators/film/simulation.h"

namespace calotype::film {
namespace {

} // namespace

QRect Simulation::cloudInput(const QRect &rect) const
{
    return m_clouds[0].input(rect) | m_clouds[1].input(rect) | m_clouds[2].input(rect);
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
    const auto developed = [&](const QRect &part, const kernels::GrainBlend &blend) {
        return queue.compute({"film/develop", "film_develop"}, part, 3, exposure.image, inhibitor, m_settings.gamma,
                             langmuir, curves.values, curves.axes, subLayers.values, subLayers.axes, m_grain.constants,
                             blend);
    };

    // Dye clouds are usually much smaller than a pixel, and then all sub-layers are drawn in one pass.
    int firstSharp = 3;
    while (firstSharp > 0 && m_clouds[firstSharp - 1].isIdentity())
        --firstSharp;
    const float amount = m_settings.grain;
    Image density = developed(grainy, {1 - amount, amount, firstSharp, 3});
    for (int layer = 0; layer < firstSharp; ++layer) {
        const Pyramid &clouds = m_clouds[layer];
        density =
            clouds.apply(queue, developed(clouds.input(grainy), {0, amount, layer, layer + 1}), grainy, {density, 0});
    }

    density = m_clumps.apply(queue, density, clumped);
    if (!m_acutance.isIdentity())
        density =
            queue.compute({"film/extras", "film_acutance"}, rect, 3, density, m_acutance.apply(queue, density, rect),
                          toChannels(Grain::floor), m_settings.grainSharpen);
    return {density, hashOf(settings, m_inhibitor.hash(), amount, m_settings.grainSize, m_settings.grainBlur,
                            m_settings.grainSharpen, m_settings.seed, m_pixel)};
}

} // namespace calotype::film
