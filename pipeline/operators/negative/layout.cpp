#include "pipeline/operators/negative/layout.h"

#include <algorithm>
#include <cmath>

namespace calotype::negative {
namespace {

using Marks = std::vector<bool>; // One for each cell.

struct Grid {
    const std::vector<Cell> &cells;
    QSize size;

    int count() const { return int(cells.size()); }

    template <typename Act>
    void forEachIn(const QRect &rect, const Act &act) const
    {
        const QRect inside = rect & QRect({}, size);
        for (int y = inside.top(); y <= inside.bottom(); ++y)
            for (int x = inside.left(); x <= inside.right(); ++x)
                act(y * size.width() + x);
    }

    QRect around(int index) const { return {index % size.width() - 1, index / size.width() - 1, 3, 3}; }

    // Those cells and their neighbours, which may have a part of what they show.
    template <typename Test>
    Marks near(const Test &isOne) const
    {
        Marks marks(cells.size());
        for (int index = 0; index < count(); ++index)
            if (isOne(index))
                forEachIn(around(index), [&](int other) { marks[other] = true; });
        return marks;
    }
};

// The thinnest density that a fair number of cells share, which dust, scratches and slivers of light do not.
struct Thinnest {
    Vector3 density{};
    // As with unexposed film: more cells have it than one a little denser or, in uneven light, many nearly have it.
    bool isEven = false;

    static std::optional<Thinnest> of(const Grid &grid, const Marks &skipped);
};

// The mean of the densities within `reach` of `centre`, and their number. They are sorted by their means.
std::pair<Vector3, int> clusterAt(const std::vector<Vector3> &densities, const Vector3 &centre, double reach)
{
    Vector3 mean = centre;
    int count = 0;
    for (auto each = std::ranges::lower_bound(densities, meanOf(centre) - reach, {}, meanOf);
         each != densities.end() && meanOf(*each) <= meanOf(centre) + reach; ++each) {
        if (std::ranges::any_of(above(*each, centre), [&](double off) { return std::abs(off) > reach; }))
            continue;
        ++count;
        for (int channel = 0; channel < 3; ++channel)
            mean[channel] += ((*each)[channel] - mean[channel]) / count;
    }
    return {mean, count};
}

std::optional<Thinnest> Thinnest::of(const Grid &grid, const Marks &skipped)
{
    constexpr double close = 0.02;
    std::vector<Vector3> densities;
    for (int index = 0; index < grid.count(); ++index)
        if (!skipped[index])
            densities.push_back(grid.cells[index].density);
    if (densities.empty())
        return {};
    std::ranges::sort(densities, {}, meanOf);

    for (const double reach : {close, 3 * close}) {
        for (std::size_t index = 0; index <= densities.size() / 20; ++index) {
            auto [centre, count] = clusterAt(densities, densities[index], reach);
            if (count <= grid.count() / 250)
                continue;
            for (int turn = 0; turn < 3; ++turn)
                std::tie(centre, count) = clusterAt(densities, centre, reach);
            const auto thinnerThan = [&, level = meanOf(centre)](double step) {
                return std::ranges::lower_bound(densities, level + step, {}, meanOf) - densities.begin();
            };
            const bool standsOut =
                count > grid.count() / 100 && count > thinnerThan(4 * close) - thinnerThan(2 * close);
            return Thinnest{centre, (reach == close && standsOut) || thinnerThan(3 * close) > grid.count() / 12};
        }
    }
    return Thinnest{densities[densities.size() / 100]};
}

// Beside bare light, a colour film's mask is a large step in blue and a small one in red.
bool isMaskedFilm(const Thinnest &light, const Thinnest &film)
{
    const Vector3 step = above(film.density, light.density);
    const bool isLightWhite = light.density[2] - light.density[0] < 0.25;
    return step[2] > 0.35 && step[0] < 0.6 * step[2] && (film.isEven || isLightWhite);
}

// A black-and-white film's base is a small grey step, with nothing in between.
bool isClearFilm(const Thinnest &light, const Thinnest &film)
{
    const Vector3 step = above(film.density, light.density);
    return film.isEven && step[1] > 0.09 && step[1] < 0.5 && std::abs(step[2] - step[0]) < 0.03 + 0.2 * step[1];
}

// The thinnest film, and where there is bare light.
std::pair<Thinnest, Marks> findBase(const Grid &grid)
{
    const Marks clipped = grid.near([&](int index) { return !grid.cells[index].isSound; });
    const std::optional<Thinnest> first = Thinnest::of(grid, clipped);
    if (!first) {
        const Marks none(grid.cells.size());
        return {Thinnest::of(grid, none).value_or(Thinnest()), none};
    }
    for (const auto &[margin, isFilm] : {std::pair(0.25, &isMaskedFilm), std::pair(0.06, &isClearFilm)}) {
        const Marks light = grid.near([&, most = first->density[2] + margin](int index) {
            return !grid.cells[index].isSound || grid.cells[index].density[2] < most;
        });
        if (const std::optional<Thinnest> next = Thinnest::of(grid, light); next && isFilm(*first, *next))
            return {*next, light};
    }
    return {*first, clipped};
}

// What is denser than a picture mostly gets, and reaches the edge of the scan.
Marks findHolder(const Grid &grid, const Vector3 &base)
{
    const auto densityAt = [&](int index) { return meanOf(grid.cells[index].density) - meanOf(base); };
    double densest = 0;
    for (int index = 0; index < grid.count(); ++index)
        densest = std::max(densest, densityAt(index));
    const double least = std::clamp(0.8 * densest, 1.6, 2.2);

    Marks holder(grid.cells.size());
    std::vector<int> open;
    const auto take = [&](int index) {
        if (!holder[index] && densityAt(index) > least) {
            holder[index] = true;
            open.push_back(index);
        }
    };
    for (int index = 0; index < grid.count(); ++index)
        if (!QRect({}, grid.size).contains(grid.around(index)))
            take(index);
    while (!open.empty()) {
        const int index = open.back();
        open.pop_back();
        grid.forEachIn(grid.around(index), take);
    }
    return grid.near([&](int index) { return bool(holder[index]); });
}

// What is left when rows and columns that are nearly all `empty` are cut off, the emptiest first.
QRect trimmed(const Grid &grid, const Marks &empty)
{
    const auto emptiness = [&](const QRect &line) {
        int count = 0;
        grid.forEachIn(line, [&](int index) { count += empty[index] ? 1 : 0; });
        return double(count) / (line.width() * line.height());
    };
    QRect rect({}, grid.size);
    while (!rect.isEmpty()) {
        const std::array shares{
            emptiness({rect.topLeft(), rect.bottomLeft()}), emptiness({rect.topLeft(), rect.topRight()}),
            emptiness({rect.topRight(), rect.bottomRight()}), emptiness({rect.bottomLeft(), rect.bottomRight()})};
        const auto side = std::ranges::max_element(shares) - shares.begin();
        if (shares[side] < 0.75)
            break;
        rect -= QMargins(int(side == 0), int(side == 1), int(side == 2), int(side == 3));
    }
    return rect;
}

} // namespace

Layout Layout::of(const std::vector<Cell> &cells, QSize size)
{
    constexpr double unexposed = 0.05;
    const Grid grid{cells, size};
    const std::pair<Thinnest, Marks> found = findBase(grid);
    const Thinnest &thinnest = found.first;
    const Marks &light = found.second;
    const Marks holder = findHolder(grid, thinnest.density);
    const auto isExposed = [&](int index) {
        return meanOf(cells[index].density) > meanOf(thinnest.density) + unexposed;
    };

    Layout layout{thinnest.density, thinnest.isEven};
    Marks empty(cells.size());
    for (int index = 0; index < grid.count(); ++index)
        empty[index] = light[index] || holder[index] || !isExposed(index);
    const QRect frame = trimmed(grid, empty);
    if (std::min(frame.width(), frame.height()) <= 2)
        return layout;
    int exposed = 0;
    grid.forEachIn(frame.adjusted(1, 1, -1, -1), [&](int index) {
        const double density = meanOf(cells[index].density) - meanOf(layout.base);
        exposed += !empty[index] && density > 0.15 && density < 1.6 ? 1 : 0;
        if (!light[index] && !holder[index])
            layout.picture.push_back(above(cells[index].density, layout.base));
    });
    // A leader has tones between clear and black only at the edge between its two halves.
    if (exposed <= grid.count() / 12)
        layout.picture.clear();
    return layout;
}

} // namespace calotype::negative
