#include "pipeline/selection/superpixels.h"

#include "pipeline/selection/patches.h"

namespace calotype::selection {
namespace {

constexpr int pieceCount = 27'000;

// Squared. Hue tells things apart better than lightness, which shade changes. Steps count for more in shadows and
// highlights, which a tone curve has flattened.
float colourDifference(Colour a, Colour b)
{
    const Colour change = a - b;
    const float grey = (change[0] + change[1] + change[2]) / 3;
    const float level = lightness(a + b) / 2;
    return (3 * squared(change) - 7 * grey * grey) / (0.35F + 2.6F * level * (1 - level));
}

// The pieces of small patches of background that lie wholly along the frame.
std::vector<int> pocketsAlongFrame(const Plane &prior)
{
    constexpr int margin = 10;
    const QRect middle = QRect(QPoint(), prior.size()).adjusted(margin, margin, -margin, -margin);
    const auto isInMiddle = [&](int piece) { return middle.contains(piece % prior.width, piece / prior.width); };
    std::vector<int> pieces;
    if (middle.isValid())
        for (const std::vector<int> &pocket : connectedParts(inverted(prior)))
            if (pocket.size() < prior.values.size() / 100 && std::ranges::none_of(pocket, isInMiddle))
                pieces.insert(pieces.end(), pocket.begin(), pocket.end());
    return pieces;
}

// Whether the background near a piece is all of one even colour. `fromOutside` is the barrier between it and each
// piece.
bool isOnPlainGround(int piece, const Plane &depth, const Plane &fromOutside)
{
    int ground = 0;
    int plain = 0;
    depth.around(piece, 5, [&](int other) {
        ground += depth[other] < 0 ? 1 : 0;
        plain += depth[other] < 0 && fromOutside[other] < 0.02F ? 1 : 0;
    });
    return plain > 0.85 * ground;
}

} // namespace

// SLIC, by Achanta and others, 2012.
Superpixels::Superpixels(const Colours &picture, const std::stop_token &stop)
    : m_pieces(picture.size()), m_colours(patchGrid(picture.size(), pieceCount).boundedTo(picture.size())),
      m_places(m_colours.size()), m_roughness(m_colours.size())
{
    m_step = std::sqrt(float(picture.count()) / m_colours.count());
    m_pieces = gridOf(picture.size(), [&](int pixel) { return cellAt(pixel % picture.width, pixel / picture.width); });
    measure(picture);
    for (int round = 0; round < 4; ++round) {
        assign(picture, stop);
        measure(picture);
    }
    for (int pixel = 0; pixel < picture.count(); ++pixel)
        m_roughness[m_pieces[pixel]] += squared(picture[pixel] - colour(m_pieces[pixel])) / area(m_pieces[pixel]);
    for (float &roughness : m_roughness.values)
        roughness = std::sqrt(roughness);
    findBorders(picture);
}

int Superpixels::cellAt(int x, int y) const
{
    return y * m_colours.height / m_pieces.height * m_colours.width + x * m_colours.width / m_pieces.width;
}

void Superpixels::assign(const Colours &picture, const std::stop_token &stop)
{
    const float compactness = 0.004F / (m_step * m_step);
    forEachInParallel(picture.height, [&](int y, int) {
        throwIfStopped(stop);
        for (int x = 0; x < picture.width; ++x) {
            float least = 1e9F;
            m_colours.around(cellAt(x, y), 1, [&](int piece) {
                const Colour offset = (m_places[piece] - Colour{float(x), float(y), 0, 0}) * Colour{1, 1, 0, 0};
                const float cost = squared(picture(x, y) - m_colours[piece]) + compactness * squared(offset);
                if (cost < least) {
                    least = cost;
                    m_pieces(x, y) = piece;
                }
            });
        }
    });
}

void Superpixels::measure(const Colours &picture)
{
    Colours colours(m_colours.size());
    Colours places(m_colours.size());
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x) {
            colours[m_pieces(x, y)] += weighted(picture(x, y));
            places[m_pieces(x, y)] += Colour{float(x), float(y), 0, 1};
        }
    for (int piece = 0; piece < colours.count(); ++piece) {
        if (places[piece][3] > 0) {
            m_colours[piece] = unweighted(colours[piece]);
            m_places[piece] = unweighted(places[piece]);
        }
        m_places[piece][2] = places[piece][3];
    }
}

void Superpixels::findBorders(const Colours &picture)
{
    struct Contact {
        int other = 0;
        float length = 0;
        float steps = 0; // The sum of the differences between the pixels that touch.
    };
    std::vector<std::vector<Contact>> contacts(m_colours.values.size());
    const auto touch = [&](int x, int y, int across, int down) {
        const auto [first, second] = std::minmax(m_pieces(x, y), m_pieces.nearest(x + across, y + down));
        if (first == second)
            return;
        std::vector<Contact> &list = contacts[first];
        auto contact = std::ranges::find(list, second, &Contact::other);
        if (contact == list.end())
            contact = list.insert(contact, {second});
        ++contact->length;
        contact->steps += colourDifference(picture(x, y), picture(x + across, y + down));
    };
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x) {
            touch(x, y, 1, 0);
            touch(x, y, 0, 1);
        }

    for (int first = 0; first < m_colours.count(); ++first)
        for (const auto &[second, length, steps] : contacts[first]) {
            // A gradient is no edge, however much the pieces differ.
            const float contrast = std::min(difference(first, second), 8 * steps / length);
            const float roughness = std::max(m_roughness[first], m_roughness[second]);
            const float unevenness = 1 + (contrast + 0.5F * roughness * roughness) / 0.001F;
            const float cost = 0.07F + 0.45F / (1 + contrast / 0.02F) + 15 / (unevenness * unevenness);
            m_borders.push_back({first, second, contrast * contrast + 1e-7F, cost * length / m_step});
        }
}

float Superpixels::difference(int a, int b) const
{
    const float texture = m_roughness[a] - m_roughness[b];
    return colourDifference(m_colours[a], m_colours[b]) + 4 * texture * texture;
}

// The log odds that a piece is the thing's, by the votes of pieces of a like colour nearby.
float Superpixels::colourOdds(int piece, const Plane &trust) const
{
    constexpr int reach = 10;
    float inside = 0.05F;
    float outside = 0.05F;
    const int x = piece % trust.width;
    const int y = piece / trust.width;
    for (int row = std::max(y - reach, 0); row <= std::min(y + reach, trust.height - 1); ++row)
        for (int column = std::max(x - reach, 0) + row % 2; column <= std::min(x + reach, trust.width - 1);
             column += 2) {
            const int other = row * trust.width + column;
            const float unlike = 1 + difference(piece, other) / 0.005F;
            const float vote = trust[other] / (unlike * unlike);
            inside += std::max(vote, 0.0F);
            outside -= std::min(vote, 0.0F);
        }
    return std::log(inside / outside);
}

// How much the colour must change on the way to each piece from the nearest seed, after Bai and Sapiro, "Geodesic
// Matting", 2009. A large step counts for much more than many small ones, so noise and gradients do not add up.
Plane Superpixels::barrier(const Plane &seeds) const
{
    Plane distance = gridOf(seeds.size(), [&](int piece) { return seeds[piece] > 0 ? 0.0F : 1.0F; });
    if (std::ranges::max(seeds.values) <= 0)
        return distance;
    const auto relax = [&](const Border &border) {
        distance[border.first] = std::min(distance[border.first], distance[border.second] + border.contrast);
        distance[border.second] = std::min(distance[border.second], distance[border.first] + border.contrast);
    };
    for (int round = 0; round < 3; ++round) {
        std::for_each(m_borders.begin(), m_borders.end(), relax);
        std::for_each(m_borders.rbegin(), m_borders.rend(), relax);
    }
    return gridOf(seeds.size(), [&](int piece) { return std::sqrt(std::sqrt(distance[piece])); });
}

// The minimum cut of Boykov and Jolly, 2001, found by the primal-dual method of Pock and Chambolle, 2011. `gain` is
// what it is worth to have each piece in the shape, and only those that are free may change.
void Superpixels::cut(Plane &shape, Plane gain, const std::vector<int> &free, const std::stop_token &stop) const
{
    std::vector<bool> isFree(shape.values.size());
    for (const int piece : free)
        isFree[piece] = true;
    std::vector<Border> borders;
    Plane stiffness(shape.size(), 1e-3F);
    for (const Border &border : m_borders)
        if (isFree[border.first] || isFree[border.second]) {
            borders.push_back(border);
            stiffness[border.first] += 2 * border.cost;
            stiffness[border.second] += 2 * border.cost;
        }
    std::vector<float> flows(borders.size());
    Plane ahead = shape;
    for (int round = 0; round < 150; ++round) {
        throwIfStopped(stop);
        for (std::size_t index = 0; index < borders.size(); ++index) {
            const auto [first, second, contrast, cost] = borders[index];
            const float flow = std::min(std::max(flows[index] + cost * (ahead[first] - ahead[second]), -cost), cost);
            const float change = flow - std::exchange(flows[index], flow);
            gain[first] -= change;
            gain[second] += change;
        }
        for (const int piece : free) {
            const float next = ramp(shape[piece] + gain[piece] / stiffness[piece], 0, 1);
            ahead[piece] = 2 * next - std::exchange(shape[piece], next);
        }
    }
}

// 1 for each piece whose colour is common among those that are above a half in `ground`.
Plane Superpixels::colouredLike(const Plane &ground) const
{
    constexpr int levels = 32;
    const auto binOf = [&](int piece) {
        const auto level = [&](int channel) { return std::clamp(int(colour(piece)[channel] * levels), 0, levels - 1); };
        return (level(0) * levels + level(1)) * levels + level(2);
    };
    Grid<int> counts({levels * levels, levels});
    for (int piece = 0; piece < ground.count(); ++piece)
        counts[binOf(piece)] += ground[piece] > 0.5F ? 1 : 0;
    return gridOf(ground.size(), [&](int piece) { return counts[binOf(piece)] >= 60 ? 1.0F : 0.0F; });
}

// The network slips in the frame's corners. So what it takes for a pocket of background there is given to the thing,
// if it has a colour of the thing nearby and not one of the other background.
Plane Superpixels::withoutPockets(const Plane &prior) const
{
    const std::vector<int> pockets = pocketsAlongFrame(prior);
    Plane ground = inverted(prior);
    for (const int piece : pockets)
        ground[piece] = 0;
    const Plane likeGround = colouredLike(ground);
    Plane closed = prior;
    for (const int piece : pockets) {
        bool isLikeThing = false;
        prior.around(piece, 8, [&](int other) {
            isLikeThing = isLikeThing || (prior[other] > 0.7F && difference(piece, other) < 0.003F);
        });
        if (isLikeThing && likeGround[piece] == 0)
            closed[piece] = 0.7F;
    }
    return closed;
}

// The pieces that are surely background, with pockets of the very same colour, such as between an arm and a body.
Plane Superpixels::outsideSeeds(const Plane &prior, const Plane &depth) const
{
    const Plane open = gridOf(prior.size(), [&](int piece) {
        return depth[piece] < (isPlain(piece) ? -2 : -6) && prior[piece] < 0.2F ? 1.0F : 0.0F;
    });
    return gridOf(prior.size(), [&](int piece) {
        int alike = 0;
        if (depth[piece] > -2 && depth[piece] < 12 && prior[piece] < 0.6F && isPlain(piece))
            open.around(piece, 14,
                        [&](int other) { alike += open[other] > 0 && difference(piece, other) < 0.0003F ? 1 : 0; });
        return alike >= 8 ? 1 : open[piece];
    });
}

// What it is worth to have each piece in the shape. Lists the pieces for which that is in doubt.
Plane Superpixels::gains(const Plane &prior, const Plane &depth, const Hints &hints, std::vector<int> &doubtful) const
{
    // The network takes some plain background for a part of the thing, and misses thin parts. So it is not trusted
    // where the colour of one side runs on unchanged into the other. But a plain surface that was clicked is wanted.
    Plane clicked(prior.size());
    for (const QPointF point : hints.inside)
        clicked[pieceAt(point)] = isPlain(pieceAt(point)) ? 1 : 0;
    const Plane fromClick = barrier(clicked);
    const Plane seeds = outsideSeeds(prior, depth);
    const Plane likeOutside = hints.isBackgroundSmooth ? Plane(prior.size(), 1) : colouredLike(seeds);
    const Plane fromOutside = barrier(seeds);
    const Plane fromInside = barrier(gridOf(prior.size(), [&](int piece) {
        // Well inside, a faint edge is enough for a colour of its own, as between skin and a pink curtain.
        const float leastBarrier = depth[piece] > 8 && likeOutside[piece] == 0 ? 0.035F : 0.12F;
        return depth[piece] > 2 && prior[piece] > 0.7F && fromOutside[piece] > leastBarrier ? 1.0F : 0.0F;
    }));
    const Plane trust = gridOf(prior.size(), [&](int piece) {
        const float apart = ramp(fromOutside[piece], 0.05F, 0.14F);
        const float inside = std::max(apart, ramp(depth[piece], 14, 26)) * (0.25F + 0.75F * ramp(depth[piece], 1, 6));
        const float outside = (0.3F + 0.7F * ramp(depth[piece], -1, -6)) * (1 - 0.8F * apart);
        const float wanted = ramp(fromClick[piece], 0.07F, 0.05F);
        return std::lerp((2 * prior[piece] - 1) * (depth[piece] > 0 ? inside + 0.05F : outside),
                         depth[piece] > 0 ? 2.0F : 0.0F, wanted);
    });

    for (int piece = 0; piece < prior.count(); ++piece)
        if (depth[piece] > -10 && (depth[piece] < 8 || fromOutside[piece] < 0.15F))
            doubtful.push_back(piece);
    Plane gain(prior.size());
    forEachInParallel(int(doubtful.size()), [&](int index, int) {
        const int piece = doubtful[index];
        const float outside = fromOutside[piece];
        const float nearer = (outside - fromInside[piece]) / (outside + fromInside[piece] + 0.05F);
        float sum = 2.5F * trust[piece] + 0.6F * std::min(colourOdds(piece, trust), 30 * outside - 1) +
                    (nearer > 0 ? 0.5F : 1.5F) * nearer;
        if (hints.isBackgroundSmooth)
            sum += 2.5F * ramp(m_roughness[piece], 0.008F, 0.025F) * ramp(prior[piece], 0.1F, 0.35F) -
                   0.6F * ramp(outside, 0.08F, 0.05F);
        else if (outside > 0.08F && std::abs(depth[piece]) < 3 && isOnPlainGround(piece, depth, fromOutside))
            sum += 4 * ramp(outside, 0.08F, 0.16F); // What juts out there, such as a fingertip, is the thing's.
        else if (likeOutside[piece] > 0 && isPlain(piece))
            sum -= ramp(outside, 0.07F, 0.05F) * ramp(depth[piece], 14, 10); // A gap, such as between arm and body.
        gain[piece] = sum * area(piece) / (m_step * m_step);
    });
    return gain;
}

Plane Superpixels::snap(const Plane &patches, const Hints &hints, const std::stop_token &stop) const
{
    Plane prior = gridOf(m_colours.size(), [&](int piece) {
        return patches.at((m_places[piece][0] + 0.5F) / m_pieces.width, (m_places[piece][1] + 0.5F) / m_pieces.height);
    });
    if (!hints.isBackgroundSmooth)
        prior = withoutPockets(prior);
    Plane shape = gridOf(prior.size(), [&](int piece) { return prior[piece] > 0.5F ? 1.0F : 0.0F; });
    if (std::ranges::min(shape.values) == std::ranges::max(shape.values))
        return shape;

    std::vector<int> doubtful;
    const Plane depth = signedDistance(prior);
    Plane gain = gains(prior, depth, hints, doubtful);
    // A thin thing is nearly all outline, whose cost would otherwise wipe it out.
    const Plane thickness = dilated(depth, 10);
    for (const int piece : doubtful)
        gain[piece] *= 1 + 4 * ramp(thickness[piece], 6, 3);
    for (const QPointF point : hints.inside)
        gain[pieceAt(point)] += 100;
    for (const QPointF point : hints.outside)
        gain[pieceAt(point)] -= 100;
    cut(shape, std::move(gain), doubtful, stop);
    return shape;
}

} // namespace calotype::selection
