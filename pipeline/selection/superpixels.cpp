#include "pipeline/selection/superpixels.h"

#include "pipeline/selection/patches.h"

namespace calotype::selection {
namespace {

constexpr int pieceCount = 3072 * Superpixels::perPatch * Superpixels::perPatch;

// Hue tells things apart better than lightness, which shade changes.
float difference(Colour a, Colour b)
{
    const Colour change = a - b;
    const float grey = (change[0] + change[1] + change[2]) / 3;
    return 3 * squared(change) - 7 * grey * grey;
}

struct Vote {
    int piece = 0;
    float weight = 0;
};

} // namespace

// SLIC, by Achanta and others, 2012.
Superpixels::Superpixels(const Colours &picture, const std::stop_token &stop)
    : pieces(picture.size()), colours(patchGrid(picture.size(), pieceCount).boundedTo(picture.size())),
      places(colours.size())
{
    step = std::sqrt(float(picture.count()) / colours.count());
    const auto cellOf = [&](int x, int y) {
        return y * colours.height / picture.height * colours.width + x * colours.width / picture.width;
    };
    const auto takeMeans = [&] {
        Colours colourSums(colours.size());
        Colours placeSums(colours.size());
        for (int y = 0; y < picture.height; ++y)
            for (int x = 0; x < picture.width; ++x) {
                colourSums[pieces(x, y)] += weighted(picture(x, y));
                placeSums[pieces(x, y)] += Colour{float(x), float(y), 0, 1};
            }
        for (int piece = 0; piece < colours.count(); ++piece) {
            if (placeSums[piece][3] > 0) {
                colours[piece] = unweighted(colourSums[piece]);
                places[piece] = unweighted(placeSums[piece]);
            }
            places[piece][2] = placeSums[piece][3];
        }
    };

    pieces = gridOf(picture.size(), [&](int index) { return cellOf(index % picture.width, index / picture.width); });
    takeMeans();
    const float compactness = 0.004F / (step * step);
    for (int round = 0; round < 4; ++round) {
        forEachInParallel(picture.height, [&](int y, int) {
            throwIfStopped(stop);
            for (int x = 0; x < picture.width; ++x) {
                float least = 1e9F;
                colours.around(cellOf(x, y), 1, [&](int piece) {
                    const Colour offset = (places[piece] - Colour{float(x), float(y), 0, 0}) * Colour{1, 1, 0, 0};
                    const float cost = squared(picture(x, y) - colours[piece]) + compactness * squared(offset);
                    if (cost < least) {
                        least = cost;
                        pieces(x, y) = piece;
                    }
                });
            }
        });
        takeMeans();
    }
}

// A few rounds of mean field inference, after Krähenbühl and Koltun, 2011: nearby pieces of a like colour vote.
Plane Superpixels::snap(const Plane &coarse, const std::stop_token &stop) const
{
    constexpr int reach = 2 * perPatch;
    const auto sampled = [&](const Plane &plane) {
        return gridOf(colours.size(), [&](int piece) {
            return plane.at((places[piece][0] + 0.5F) / pieces.width, (places[piece][1] + 0.5F) / pieces.height);
        });
    };
    const Plane soft = sampled(blurred(coarse));
    const Plane prior = sampled(coarse);
    std::vector<int> doubtful;
    for (int piece = 0; piece < prior.count(); ++piece)
        if (soft[piece] > 0.02F && soft[piece] < 0.98F)
            doubtful.push_back(piece);

    std::vector<std::vector<Vote>> votes(doubtful.size());
    forEachInParallel(int(doubtful.size()), [&](int index, int) {
        throwIfStopped(stop);
        const int piece = doubtful[index];
        votes[index].reserve((2 * reach + 1) * (2 * reach + 1));
        colours.around(piece, reach, [&](int other) {
            const float apart = squared((places[piece] - places[other]) * Colour{1, 1, 0, 0}) / (step * step);
            const float unlike = 1 + difference(colours[piece], colours[other]) / 0.006F;
            const float weight = places[other][2] / (step * step * unlike * unlike * (1 + apart / 16));
            if (other != piece && weight > 1e-3F)
                votes[index].push_back({other, weight});
        });
    });

    Plane belief = prior;
    for (int round = 0; round < 5; ++round) {
        throwIfStopped(stop);
        Plane next = belief;
        for (std::size_t index = 0; index < doubtful.size(); ++index) {
            float inside = 0.02F;
            float outside = 0.02F;
            for (const Vote vote : votes[index]) {
                inside += vote.weight * belief[vote.piece];
                outside += vote.weight * (1 - belief[vote.piece]);
            }
            const int piece = doubtful[index];
            const float before = std::clamp((prior[piece] + soft[piece]) / 2, 0.01F, 0.99F);
            next[piece] = logistic(0.7F * std::log(before / (1 - before)) + 1.3F * std::log(inside / outside));
        }
        belief = std::move(next);
    }
    return belief;
}

Plane Superpixels::spread(const Plane &values) const
{
    return gridOf(pieces.size(), [&](int pixel) { return values[pieces[pixel]]; });
}

} // namespace calotype::selection
