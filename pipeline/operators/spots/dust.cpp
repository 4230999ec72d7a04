// Dust on a sensor casts a faint, grey, round shadow with a soft edge. It can be told from the scene only where that is
// smooth, which is also the only place where it shows.

#include "pipeline/operators/spots/dust.h"

#include "pipeline/core/linear_system.h"
#include "pipeline/io/source.h"

#include <QLineF>

#include <numeric>

namespace calotype::local {
namespace {

constexpr int searchedEdge = 2048;
constexpr int mostSpecks = 200;
constexpr float darkest = 0.8F; // In stops.

struct Speck {
    QPointF centre;
    double radius = 0; // Where its shadow has ended.
    float depth = 0;
};

float greyOf(Float4 stops)
{
    return (stops[0] + 2 * stops[1] + stops[2]) / 4;
}

Grid<float> smoothed(Grid<float> grid, int passes)
{
    Grid<float> other(grid.rect());
    for (int pass = 0; pass < 2 * passes; ++pass) {
        const QPoint side = sides[pass % 2 == 0 ? 0 : 2];
        forEachPoint(grid.rect(), [&](QPoint place) {
            other[place] = (grid.clamped(place - side) + grid[place] + grid.clamped(place + side)) / 3;
        });
        std::swap(grid, other);
    }
    return grid;
}

// What a speck lies on, as it is judged from a ring around the speck.
struct Ground {
    int terms;    // Of the polynomial that is fitted.
    double inner; // The ring's radii and the speck's largest, in sizes.
    double outer;
    double widest;
    float faintest; // In stops.
};
constexpr Ground flat{3, 2, 3.2, 1.4, 0.02F};
constexpr Ground curved{6, 1.5, 2.3, 1.25, 0.014F}; // Such as soft clouds.

// A place in the picture, measured against the ground that fits the ring around it.
class Spotting {
public:
    Spotting(const Grid<Float4> &stops, QPoint centre, double size, const Ground &ground)
        : m_stops(stops), m_centre(centre), m_size(size), m_ground(ground)
    {
    }

    std::optional<Speck> speck();

private:
    template <typename Visit>
    void forEachBetween(double nearest, double farthest, const Visit &visit) const
    {
        const QPoint middle = m_centre.toPoint();
        forEachPoint(grown({middle, middle}, int(farthest * m_size) + 1) & m_stops.rect(), [&](QPoint place) {
            const QPointF away = place - m_centre;
            const double distance = std::sqrt(QPointF::dotProduct(away, away));
            if (distance >= nearest * m_size && distance < farthest * m_size)
                visit(away, distance, m_stops[place]);
        });
    }
    std::array<float, curved.terms> termsAt(QPointF away) const
    {
        const auto x = float(away.x() / m_size);
        const auto y = float(away.y() / m_size);
        return {1, x, y, x * x, x * y, y * y};
    }
    Float4 shadowAt(QPointF away, Float4 stops) const
    {
        const auto terms = termsAt(away);
        return std::inner_product(terms.begin(), terms.end(), m_factors.begin(), -stops);
    }
    static int sectorOf(QPointF away)
    {
        return 4 * int(away.x() > 0) + 2 * int(away.y() > 0) + int(std::abs(away.x()) > std::abs(away.y()));
    }
    bool hasOutline(double radius, float depth) const;
    bool fitRing();
    void recentre();

    const Grid<Float4> &m_stops;
    QPointF m_centre;
    double m_size;
    Ground m_ground;
    std::array<Float4, curved.terms> m_factors{};
    float m_noise = 0;      // The ring's variance about the ground,
    float m_unevenness = 0; // and how far the worst of its sectors is from it.
};

// False if too little of the ring is in the picture.
bool Spotting::fitRing()
{
    if (!grown(m_stops.rect(), -int(m_size)).contains(m_centre.toPoint()))
        return false;
    const int unknowns = m_ground.terms;
    std::vector<Equation> rows(unknowns, Equation(unknowns + 3));
    forEachBetween(m_ground.inner, m_ground.outer, [&](QPointF away, double, Float4 stops) {
        const auto terms = termsAt(away);
        for (int row = 0; row < unknowns; ++row)
            for (int column = 0; column < unknowns + 3; ++column)
                rows[row][column] += terms[row] * (column < unknowns ? terms[column] : stops[column - unknowns]);
    });
    const auto count = float(rows[0][0]);
    if (count < 5 * m_size * m_size)
        return false;
    solve(rows);
    for (int row = 0; row < unknowns; ++row)
        for (int channel = 0; channel < 3; ++channel)
            m_factors[row][channel] = float(rows[row][unknowns + channel]);

    std::array<float, 8> sectors{};
    m_noise = 0;
    forEachBetween(m_ground.inner, m_ground.outer, [&](QPointF away, double, Float4 stops) {
        const float shadow = greyOf(shadowAt(away, stops));
        m_noise += shadow * shadow / count;
        sectors[sectorOf(away)] += shadow * 8 / count;
    });
    m_unevenness = std::max(std::ranges::max(sectors), -std::ranges::min(sectors));
    return true;
}

void Spotting::recentre()
{
    QPointF moment;
    double mass = 1e-9;
    forEachBetween(0, 1.5, [&](QPointF away, double, Float4 stops) {
        const double shadow = std::max(greyOf(shadowAt(away, stops)), 0.0F);
        moment += away * shadow * shadow;
        mass += shadow * shadow;
    });
    m_centre += moment / mass;
}

// Whether the light steps up across this circle, by much the same all the way round. A cloud's hollow has no such rim.
bool Spotting::hasOutline(double radius, float depth) const
{
    std::array<std::array<float, 2>, 8> sums{};
    std::array<std::array<float, 2>, 8> counts{};
    forEachBetween(0.6 * radius / m_size, 1.4 * radius / m_size, [&](QPointF away, double distance, Float4 stops) {
        sums[sectorOf(away)][int(distance > radius)] += greyOf(shadowAt(away, stops));
        ++counts[sectorOf(away)][int(distance > radius)];
    });
    std::array<float, 8> steps{};
    std::ranges::transform(sums, counts, steps.begin(), [](const auto &sum, const auto &count) {
        return sum[0] / std::max(count[0], 1.0F) - sum[1] / std::max(count[1], 1.0F);
    });
    const auto [least, most] = std::ranges::minmax(steps);
    return least > 0.35F * depth && most < 2 * least;
}

std::optional<Speck> Spotting::speck()
{
    const double inner = m_ground.inner;
    constexpr float roughest = 0.09F;
    if (!fitRing() || m_noise > roughest * roughest)
        return {};
    // On curved ground, a peak may be well off the middle.
    for (int round = 0; round < (m_ground.terms == curved.terms ? 3 : 1); ++round) {
        recentre();
        if (!fitRing())
            return {};
    }

    // The shadow's mean at each distance.
    const double width = std::max(m_size / 5, 1.0);
    const auto ringAt = [&](double distance) { return std::size_t(distance / width); };
    std::vector<float> profile(ringAt(inner * m_size) + 1);
    std::vector<float> counts(profile.size(), 1e-9F);
    Float4 core{};
    float coreCount = 1e-9F;
    forEachBetween(0, inner, [&](QPointF away, double distance, Float4 stops) {
        profile[ringAt(distance)] += greyOf(shadowAt(away, stops));
        ++counts[ringAt(distance)];
        if (distance < 0.7 * m_size) {
            core += shadowAt(away, stops);
            ++coreCount;
        }
    });
    std::ranges::transform(profile, counts, profile.begin(), std::divides());
    core /= coreCount;
    const float depth = greyOf(core);
    const float doubt = std::sqrt(m_noise / coreCount);
    if (depth < std::max({m_ground.faintest, 7 * doubt, 4 * m_unevenness, 1.5F * std::sqrt(m_noise)}) ||
        depth > darkest)
        return {};

    // How far out it is still this share of its depth.
    const auto reachOf = [&](float share) {
        std::size_t ring = profile.size() - 1;
        while (ring > 0 && profile[ring] < share * depth)
            --ring;
        const float next = ring + 1 < profile.size() ? profile[ring + 1] : 0;
        const float beyond = (profile[ring] - share * depth) / std::max(profile[ring] - next, 1e-6F);
        return (double(ring) + 0.5 + std::clamp(beyond, 0.0F, 1.0F)) * width;
    };
    const double half = reachOf(0.5F);
    float irregularity = 0;
    float count = 1e-9F;
    forEachBetween(0, std::min(1.5 * half / m_size, inner), [&](QPointF away, double distance, Float4 stops) {
        irregularity += std::pow(greyOf(shadowAt(away, stops)) - profile[ringAt(distance)], 2.0F);
        ++count;
    });
    const bool isRound = irregularity / count < 1.4F * m_noise + 0.02F * depth * depth;
    const bool isGrey = std::max(std::abs(core[0] - depth), std::abs(core[2] - depth)) < 0.25F * depth + 4 * doubt;
    const bool isSoft = half > 1.9 && reachOf(0.2F) - reachOf(0.8F) > std::max(1.4, 0.2 * half);
    if (!isRound || !isGrey || !isSoft || half > m_ground.widest * m_size ||
        (m_ground.terms == curved.terms && !hasOutline(half, depth)))
        return {};
    return Speck{m_centre, std::max(reachOf(0.2F), 1.4 * half) * 1.3 + 1, depth};
}

// How much else of a peak's size there is for some way around. Stone and bark are full of dark dots.
float clutterAround(const Grid<float> &darkness, QPoint peak, int reach)
{
    float sum = 0;
    float count = 0;
    forEachPoint(grown({0, 0, 1, 1}, reach / 2), [&](QPoint step) {
        if (step.manhattanLength() > 4 && isIn(peak + 2 * step, darkness.rect())) {
            sum += std::abs(darkness[peak + 2 * step]);
            ++count;
        }
    });
    return sum / std::max(count, 1.0F);
}

// Dark blobs of each size are the peaks of a difference of Gaussians, an octave at a time.
std::vector<Speck> specksIn(const Grid<Float4> &stops, const Cancellation &cancellation)
{
    Grid<float> grey(stops.rect());
    forEachPoint(grey.rect(), [&](QPoint place) { grey[place] = greyOf(stops[place]); });
    std::vector<Speck> specks;
    for (int pitch = 1; pitch <= 8; pitch *= 2, grey = halved(grey)) {
        const Grid<float> narrow = smoothed(grey, 3);
        Grid<float> darkness = smoothed(narrow, 7);
        forEachPoint(grey.rect(), [&](QPoint place) { darkness[place] -= narrow[place]; });
        forEachPoint(grown(grey.rect(), -1), [&](QPoint place) {
            const auto isLower = [&](QPoint side) { return darkness[place + side] <= darkness[place]; };
            if (darkness[place] < curved.faintest / 6 || !std::ranges::all_of(sides, isLower))
                return;
            cancellation.check();
            const auto look = [&](double size, const Ground &ground) {
                const QPoint centre = place * pitch + QPoint(pitch / 2, pitch / 2);
                if (const auto speck = Spotting(stops, centre, size * pitch, ground).speck())
                    specks.push_back(*speck);
            };
            constexpr float busiest = 0.008F;
            const float clutter = clutterAround(darkness, place, 10 + 24 / pitch);
            if (clutter < busiest && darkness[place] > std::max(8 * clutter, flat.faintest / 5))
                for (const double size : {2.5, 3.5})
                    look(size, flat);
            // Clouds are clutter to a large speck, but that has pixels enough to be known by its outline.
            const float tolerated = pitch > 2 ? busiest : std::min(busiest, darkness[place] / 1.5F);
            if (pitch > 1 && clutterAround(darkness, place, 8) < tolerated)
                for (const double size : {2.5, 3.2, 4.0, 5.0})
                    look(size, curved);
        });
    }
    std::ranges::stable_sort(specks, std::greater(), [](const Speck &speck) { return speck.depth * speck.radius; });
    std::vector<Speck> distinct;
    for (const Speck &speck : specks) {
        const auto covers = [&](const Speck &other) {
            return QLineF(speck.centre, other.centre).length() < other.radius;
        };
        if (std::ssize(distinct) < mostSpecks && std::ranges::none_of(distinct, covers))
            distinct.push_back(speck);
    }
    return distinct;
}

} // namespace

int healDust(Queue &queue, const Source &source, Retouching &retouching)
{
    complete(queue, source, retouching);
    const Raster raster = Raster::fitting(source.size(), searchedEdge);
    Grid<Float4> stops =
        pixelsAsShot(queue, source, retouching, int(retouching.strokes.size()), {raster.bounds(), raster.scale});
    forEachPoint(stops.rect(), [&](QPoint place) { stops[place] = stopsOf(stops[place], 0.004F); });

    const std::vector<Speck> specks = specksIn(stops, queue.cancellation());
    const QSizeF size = QSizeF(source.size()) * raster.scale;
    for (const Speck &speck : specks)
        retouching.strokes.push_back(
            {.points = {{(speck.centre.x() + 0.5) / size.width(), (speck.centre.y() + 0.5) / size.height()}},
             .radius = speck.radius / std::max(size.width(), size.height()),
             .mode = Removal::Mode::Heal,
             .softness = 0.1});
    complete(queue, source, retouching);
    return int(specks.size());
}

} // namespace calotype::local
