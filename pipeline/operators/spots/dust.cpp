// Dust on a sensor casts a faint, grey, round shadow with a soft edge. It can be told from the scene only where that is
// smooth, which is also the only place where it shows.

#include "pipeline/operators/spots/dust.h"

#include "pipeline/core/linear_system.h"
#include "pipeline/io/source.h"

#include <QLineF>

namespace calotype::local {
namespace {

constexpr int searchedEdge = 2048;
constexpr int mostSpecks = 200;
// In stops.
constexpr float faintest = 0.02F;
constexpr float darkest = 0.8F;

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

// A place in the picture, measured against the plane that fits the ring around it.
class Spotting {
public:
    Spotting(const Grid<Float4> &stops, QPoint centre, double size) : m_stops(stops), m_centre(centre), m_size(size) {}

    std::optional<Speck> speck();

private:
    // In sizes.
    static constexpr double inner = 2;
    static constexpr double outer = 3.2;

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
    Float4 shadowAt(QPointF away, Float4 stops) const
    {
        return m_level + m_across * float(away.x()) + m_down * float(away.y()) - stops;
    }
    bool fitRing();
    void recentre();

    const Grid<Float4> &m_stops;
    QPointF m_centre;
    double m_size;
    Float4 m_level{};
    Float4 m_across{};
    Float4 m_down{};
    float m_noise = 0;      // The ring's variance about the plane,
    float m_unevenness = 0; // and how far the worst of its sectors is from it.
};

// False if too little of the ring is in the picture.
bool Spotting::fitRing()
{
    if (!grown(m_stops.rect(), -int(m_size)).contains(m_centre.toPoint()))
        return false;
    std::vector<Equation> rows(3, Equation(6));
    forEachBetween(inner, outer, [&](QPointF away, double, Float4 stops) {
        const std::array<double, 6> terms{1, away.x(), away.y(), stops[0], stops[1], stops[2]};
        for (int row = 0; row < 3; ++row)
            for (int column = 0; column < 6; ++column)
                rows[row][column] += terms[row] * terms[column];
    });
    const auto count = float(rows[0][0]);
    if (count < 5 * m_size * m_size)
        return false;
    solve(rows);
    const auto solution = [&](int row) {
        return Float4{float(rows[row][3]), float(rows[row][4]), float(rows[row][5]), 0};
    };
    m_level = solution(0);
    m_across = solution(1);
    m_down = solution(2);

    std::array<float, 8> sectors{};
    m_noise = 0;
    forEachBetween(inner, outer, [&](QPointF away, double, Float4 stops) {
        const float shadow = greyOf(shadowAt(away, stops));
        m_noise += shadow * shadow / count;
        sectors[4 * int(away.x() > 0) + 2 * int(away.y() > 0) + int(std::abs(away.x()) > std::abs(away.y()))] +=
            shadow * 8 / count;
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

std::optional<Speck> Spotting::speck()
{
    constexpr float roughest = 0.09F;
    if (!fitRing() || m_noise > roughest * roughest)
        return {};
    recentre();
    if (!fitRing())
        return {};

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
    if (depth < std::max({faintest, 7 * doubt, 4 * m_unevenness, 1.5F * std::sqrt(m_noise)}) || depth > darkest)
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
    if (!isRound || !isGrey || !isSoft || half > 1.4 * m_size)
        return {};
    return Speck{m_centre, std::max(reachOf(0.2F), 1.4 * half) * 1.3 + 1, depth};
}

// Whether a peak is far higher than all else of its size for some way around. Stone and bark are full of dark dots.
bool standsAlone(const Grid<float> &darkness, QPoint peak, int reach)
{
    const auto isLower = [&](QPoint side) { return darkness[peak + side] <= darkness[peak]; };
    if (darkness[peak] < faintest / 5 || !std::ranges::all_of(sides, isLower))
        return false;
    float sum = 0;
    float count = 0;
    forEachPoint(grown({0, 0, 1, 1}, reach / 2), [&](QPoint step) {
        if (step.manhattanLength() > 4 && isIn(peak + 2 * step, darkness.rect())) {
            sum += std::abs(darkness[peak + 2 * step]);
            ++count;
        }
    });
    const float clutter = sum / std::max(count, 1.0F);
    return darkness[peak] > 8 * clutter && clutter < 0.008F;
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
            if (!standsAlone(darkness, place, 10 + 24 / pitch))
                return;
            cancellation.check();
            for (const double size : {2.5, 3.5})
                if (const auto speck =
                        Spotting(stops, place * pitch + QPoint(pitch / 2, pitch / 2), size * pitch).speck())
                    specks.push_back(*speck);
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
