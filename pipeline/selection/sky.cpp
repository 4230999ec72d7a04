#include "pipeline/selection/sky.h"

namespace calotype::selection {
namespace {

// The sky's colour is known for cells of this many pixels each way.
constexpr int cellSize = 3;

// The share of the sky's light that a colour lacks. Blue counts most, since clouds differ least in it.
float deficit(Colour colour, Colour sky)
{
    const Colour weights = (sky + 0.02F) * Colour{0.5F, 1, 2.5F, 0};
    const Colour lacking = sky - colour;
    // What has less blue but more red or green is no cloud, but something like a sunlit leaf.
    const float warmth = std::max(std::min(-std::min(lacking[0], lacking[1]), 3 * lacking[2]), 0.0F);
    return dot(lacking > 0 ? lacking : Colour{}, weights) / (dot(sky, weights) + 0.1F) +
           warmth * ramp(sky[2] - sky[0], -0.1F, 0);
}

// The mean of the brightest pixels in each cell, which are the sky's if it shows there at all.
Colours brightest(const Colours &picture)
{
    const auto brightness = [](Colour colour) { return dot(colour, Colour{0.15F, 0.25F, 0.6F, 0}); };
    Plane peaks({(picture.width + cellSize - 1) / cellSize, (picture.height + cellSize - 1) / cellSize});
    const auto cellOf = [&](int pixel) {
        return peaks.indexAt({(pixel % picture.width + 0.5) / picture.width,
                              (std::floor(double(pixel) / picture.width) + 0.5) / picture.height});
    };
    for (int pixel = 0; pixel < picture.count(); ++pixel)
        peaks[cellOf(pixel)] = std::max(peaks[cellOf(pixel)], brightness(picture[pixel]));
    Colours sums(peaks.size());
    for (int pixel = 0; pixel < picture.count(); ++pixel)
        if (brightness(picture[pixel]) > peaks[cellOf(pixel)] - 0.03F)
            sums[cellOf(pixel)] += weighted(picture[pixel]);
    return gridOf(sums.size(), [&](int cell) { return unweighted(sums[cell]); });
}

// The patches of sky, without specks and without what only faintly looks like it.
Plane skyPatches(const Plane &likelihood)
{
    const Plane smooth = blurred(likelihood);
    Plane kept(likelihood.size());
    for (const std::vector<int> &part : connectedParts(likelihood))
        if (std::ranges::count_if(part, [&](int patch) { return smooth[patch] > 0.75F; }) >= 3)
            for (const int patch : part)
                kept[patch] = 1;
    kept = dilated(kept, 3);
    return gridOf(kept.size(), [&](int patch) { return kept[patch] * likelihood[patch]; });
}

Colours continued(const Colours &colours, const Plane &isKnown)
{
    return filled(gridOf(colours.size(), [&](int cell) { return weighted(colours[cell]) * isKnown[cell]; }));
}

// The cells well above the skyline that no twig darkens.
Plane clearCells(const Colours &colours, const Plane &skyline, const Plane &cluttered)
{
    const Plane ground = dilated(enlarged(inverted(skyline), colours.size()), 1);
    return gridOf(colours.size(), [&](int cell) {
        if (ground[cell] > 0.1F)
            return 0.0F;
        float worst = 0;
        if (cluttered[cell] > 0.5F)
            colours.around(cell, 3, [&](int other) {
                if (ground[other] <= 0.1F)
                    worst = std::max(worst, deficit(colours[cell], colours[other]));
            });
        return worst < 0.07F ? 1.0F : 0.0F;
    });
}

// Follows the sky from gap to gap through foliage, for as long as its colour goes on.
void followGaps(const Colours &colours, const Plane &seeThrough, Plane &isSky, const std::stop_token &stop)
{
    const Colours open = continued(colours, isSky);
    for (int round = 0; round < 8; ++round) {
        throwIfStopped(stop);
        const Colours sky = continued(colours, isSky);
        const Plane distance = signedDistance(isSky);
        for (int cell = 0; cell < colours.count(); ++cell) {
            const float tolerance = 0.02F + 0.17F * lightness(sky[cell]);
            if (seeThrough[cell] > 0.5F && distance[cell] > -12 && deficit(colours[cell], sky[cell]) < 0.06F &&
                deficit(colours[cell], open[cell]) < 0.12F &&
                squared(colours[cell] - sky[cell]) < tolerance * tolerance)
                isSky[cell] = 1;
        }
    }
}

} // namespace

SkyMatte::SkyMatte(const Colours &picture, const Colours &darkest, const Superpixels &superpixels,
                   const Classes &classes, const std::stop_token &stop)
    : m_skyline(picture, superpixels,
                inverted(superpixels.snap(inverted(skyPatches(classes.sky)), {.isBackgroundSmooth = true}, stop)),
                Plane({1, 1}), Matte::Effort::Full, stop)
{
    const Colours colours = brightest(picture);
    const auto widened = [&](const auto &likelihood) {
        return enlarged(blurred(dilated(gridOf(classes.sky.size(), likelihood), 1)), colours.size());
    };
    const Plane seeThrough =
        widened([&, foliage = blurred(classes.foliage)](int patch) { return ramp(foliage[patch], 0.2F, 0.5F); });
    // Where the network sees nothing but sky, what is dark is a cloud.
    const Plane cluttered =
        widened([&](int patch) { return ramp(std::max(1 - classes.sky[patch], classes.foliage[patch]), 0.05F, 0.2F); });

    Plane isSky = clearCells(colours, m_skyline.alpha(), cluttered);
    followGaps(colours, seeThrough, isSky, stop);
    m_sky = blurred(continued(colours, isSky));
    const Plane distance = signedDistance(isSky);
    m_gaps = gridOf(colours.size(),
                    [&](int cell) { return ramp(seeThrough[cell], 0.3F, 0.7F) * ramp(distance[cell], -10, -5); });

    throwIfStopped(stop);
    const Colours sky = enlarged(m_sky, picture.size());
    const Plane clutter = enlarged(cluttered, picture.size());
    const Plane gaps = enlarged(m_gaps, picture.size());
    const Plane dark =
        blurred(dilated(gridOf(picture.size(), [&](int pixel) { return deficit(darkest[pixel], sky[pixel]); }), 2));
    // A dark cloud has no sharp edges.
    const Plane sharp = blurred(dilated(gridOf(picture.size(),
                                               [&](int pixel) {
                                                   float most = 0;
                                                   picture.around(pixel, clutter[pixel] > 0 ? 1 : 0, [&](int other) {
                                                       most = std::max(most, deficit(darkest[pixel], picture[other]));
                                                   });
                                                   return ramp(most, 0.12F, 0.22F);
                                               }),
                                        4));
    m_twigs = gridOf(picture.size(),
                     [&](int pixel) { return std::max(clutter[pixel] * sharp[pixel], gaps[pixel]) * dark[pixel]; });

    const Plane &alpha = m_skyline.alpha();
    const Plane some = dilated(gridOf(picture.size(), [&](int pixel) { return alpha[pixel] + gaps[pixel]; }), 2);
    const Plane notAll = dilated(
        gridOf(picture.size(), [&](int pixel) { return 1 - alpha[pixel] + ramp(m_twigs[pixel], 0.15F, 1); }), 2);
    m_settled = gridOf(picture.size(), [&](int pixel) {
        if (some[pixel] <= 0)
            return 0.0F;
        return notAll[pixel] <= 0 ? 1.0F : -1.0F;
    });
}

float SkyMatte::at(float u, float v, Colour colour) const
{
    if (const float settled = m_settled[m_settled.indexAt({u, v})]; settled >= 0)
        return settled;

    const Colour sky = m_sky.at(u, v);
    const float twigs = m_twigs.at(u, v);
    const float covered = ramp(deficit(colour, sky), 0.04F, std::max(0.85F * twigs, 0.3F));
    const float skyline = m_skyline.at(u, v, colour);
    // Below the skyline, what is much brighter than the sky is a sunlit leaf or a wall.
    const float excess = std::max(colour[0] - sky[0], colour[1] - sky[1]);
    const float gap = m_gaps.at(u, v) * ramp(excess, 0.2F, 0.1F) * (1 - covered);
    const float alpha = std::max(gap, std::min(skyline, 1 - covered * ramp(twigs, 0.15F, 0.3F)));

    // Where the sky and a dark twig share a pixel, most of the light is the sky's. A mask of the area alone would leave
    // a bright line round every twig in a darkened sky. `front` and `mixed` are relative to the sky, with a gamma of 2.
    const float front = std::max(1 - twigs, 0.4F);
    const float mixed = front + alpha * (1 - front);
    return ramp(alpha * (mixed + front) / ((1 + front) * mixed * mixed), 0.03F, 0.98F);
}

} // namespace calotype::selection
