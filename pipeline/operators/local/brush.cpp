#include "pipeline/operators/local/brush.h"

namespace calotype::local {
namespace {

using kernels::Segment;

// Neighbouring segments of one stroke, which can be passed over together.
struct Run {
    int first = 0;
    int end = 0;
    Mesh::Disc disc;
};

double squared(QPointF vector)
{
    return QPointF::dotProduct(vector, vector);
}

double distanceTo(const Segment &segment, QPointF point)
{
    const QPointF offset = point - QPointF(segment.x, segment.y);
    const QPointF along(segment.alongX, segment.alongY);
    const double share = std::clamp(QPointF::dotProduct(offset, along) * segment.inverseSquare, 0.0, 1.0);
    return std::sqrt(squared(offset - share * along));
}

struct Touch {
    QPointF place; // In lengths.
    double pressure = 1;
};

// A stroke that keeps to edges takes a new colour at least once in each radius, however quickly it was drawn.
std::vector<Touch> touchesOf(const Stroke &stroke, QSize source)
{
    constexpr double mostBetween = 16;
    std::vector<Touch> touches;
    for (std::size_t index = 0; index < stroke.points.size(); ++index) {
        const Touch next{inLengths(stroke.points[index], source),
                         stroke.pressures.empty() ? 1 : stroke.pressures[index]};
        if (stroke.edges && index > 0) {
            const Touch last = touches.back();
            const int steps =
                int(std::min(std::sqrt(squared(next.place - last.place)) / stroke.radius + 1, mostBetween));
            for (int step = 1; step < steps; ++step)
                touches.push_back({last.place + (next.place - last.place) * step / steps,
                                   std::lerp(last.pressure, next.pressure, double(step) / steps)});
        }
        touches.push_back(next);
    }
    return touches;
}

std::vector<Run> addStroke(std::vector<Segment> &segments, const Stroke &stroke, int number, QSize source, double pixel,
                           const BrushCells::ColourAt &colourAt)
{
    constexpr int runLength = 16;
    const std::vector<Touch> touches = touchesOf(stroke, source);
    const int last = int(touches.size()) - 1;
    std::vector<Run> runs;
    for (int index = 0; index < std::max(last, 1); ++index) {
        const Touch &start = touches[index];
        const Touch &end = touches[std::min(index + 1, last)];
        if (index % runLength == 0)
            runs.push_back({int(segments.size()), 0, {start.place}});
        const QPointF along = end.place - start.place;
        const Vector3 colour = stroke.edges ? colourAt(start.place + along / 2) : Vector3{};
        const auto root = [&](int channel) { return float(std::sqrt(std::clamp(colour[channel], 0.0, 1e8))); };
        segments.push_back({.x = float(start.place.x()),
                            .y = float(start.place.y()),
                            .alongX = float(along.x()),
                            .alongY = float(along.y()),
                            .inverseSquare = float(1 / std::max(squared(along), 1e-16)),
                            .inner = float(stroke.radius * stroke.hardness - pixel / 2),
                            .outer = float(stroke.radius + pixel / 2),
                            .strength = float(stroke.strength),
                            .target = stroke.erase ? 0.0F : 1.0F,
                            .stroke = number,
                            .varies = stroke.edges || !stroke.pressures.empty(),
                            .keepsToColour = stroke.edges,
                            .pressure = float(start.pressure),
                            .pressureRise = float(end.pressure - start.pressure),
                            .red = root(0),
                            .green = root(1),
                            .blue = root(2)});
        Run &run = runs.back();
        run.end = int(segments.size());
        run.disc.radius = std::max(run.disc.radius, std::sqrt(squared(end.place - run.disc.centre)));
    }
    return runs;
}

// Appends those of a stroke's segments that matter in a cell.
void listNearest(std::vector<int> &list, const std::vector<Segment> &segments, const std::vector<Run> &runs,
                 const Mesh::Disc &cell)
{
    const Segment &stroke = segments[runs.front().first];
    double reach = stroke.outer + cell.radius;
    std::vector<std::pair<int, double>> near;
    for (const Run &run : runs) {
        if (squared(run.disc.centre - cell.centre) > (run.disc.radius + reach) * (run.disc.radius + reach))
            continue;
        for (int index = run.first; index < run.end; ++index) {
            const double distance = distanceTo(segments[index], cell.centre);
            if (distance + cell.radius < stroke.inner) {
                list.push_back(index);
                return;
            }
            if (distance <= reach)
                near.emplace_back(index, distance);
            reach = std::min(reach, distance + 2 * cell.radius);
        }
    }
    for (const auto &[index, distance] : near)
        if (distance <= reach)
            list.push_back(index);
}

// As the kernel has it, but for the colour.
double coverAt(const Segment &segment, double distance, double pressure)
{
    const double size = std::lerp(0.01 * kernels::LIGHTEST_SIZE, 1.0, pressure);
    const double share = std::clamp((segment.outer - distance / size) / (segment.outer - segment.inner), 0.0, 1.0);
    return pressure * share * share * (3 - 2 * share);
}

// The same for a stroke that varies. Of a scribble's many passes, only the strongest and nearest count.
void listStrongest(std::vector<int> &list, const std::vector<Segment> &segments, const std::vector<Run> &runs,
                   const Mesh::Disc &cell)
{
    constexpr std::size_t mostListed = 96;
    const double reach = segments[runs.front().first].outer + cell.radius;
    std::vector<std::tuple<double, double, int>> near; // The most that it can cover, negated; its distance; its index.
    double certain = 0;
    for (const Run &run : runs) {
        if (squared(run.disc.centre - cell.centre) > (run.disc.radius + reach) * (run.disc.radius + reach))
            continue;
        for (int index = run.first; index < run.end; ++index) {
            const Segment &segment = segments[index];
            const double distance = distanceTo(segment, cell.centre);
            const auto [light, heavy] = std::minmax({segment.pressure, segment.pressure + segment.pressureRise});
            const double most = coverAt(segment, std::max(distance - cell.radius, 0.0), heavy);
            if (most > 0 && most >= certain)
                near.emplace_back(-most, distance, index);
            if (!segment.keepsToColour)
                certain = std::max(certain, coverAt(segment, distance + cell.radius, light));
        }
    }
    std::ranges::sort(near);
    // Only a brush that is much wider than the cell covers all of it from the nearest segments.
    if (reach > 5 * cell.radius)
        near.resize(std::min(near.size(), mostListed));
    for (const auto &[negated, distance, index] : near)
        if (-negated >= certain)
            list.push_back(index);
}

} // namespace

BrushCells::BrushCells(const std::vector<Stroke> &strokes, QSize source, double pixel, const Mesh &mesh,
                       const ColourAt &colourAt)
{
    std::vector<std::vector<Run>> runs;
    runs.reserve(strokes.size());
    for (const Stroke &stroke : strokes)
        runs.push_back(addStroke(segments, stroke, int(runs.size()), source, pixel, colourAt));

    const QRect &cells = mesh.cells();
    lists.resize(cells.width() * cells.height() + 1);
    int cell = 0;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            lists[cell++] = int(lists.size());
            const Mesh::Disc disc = mesh.discAround(column, row);
            for (const std::vector<Run> &ofStroke : runs)
                (segments[ofStroke.front().first].varies ? listStrongest : listNearest)(lists, segments, ofStroke,
                                                                                        disc);
        }
    }
    lists[cell] = int(lists.size());
}

} // namespace calotype::local
