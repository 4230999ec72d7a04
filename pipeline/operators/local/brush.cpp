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

std::vector<Run> addStroke(std::vector<Segment> &segments, const Stroke &stroke, int number, QSize source, double pixel)
{
    constexpr int runLength = 16;
    const double outer = stroke.radius + pixel / 2;
    const double inner = stroke.radius * stroke.hardness - pixel / 2;
    const int last = int(stroke.points.size()) - 1;
    std::vector<Run> runs;
    for (int index = 0; index < std::max(last, 1); ++index) {
        const QPointF start = inLengths(stroke.points[index], source);
        const QPointF end = inLengths(stroke.points[std::min(index + 1, last)], source);
        if (index % runLength == 0)
            runs.push_back({int(segments.size()), 0, {start}});
        const QPointF along = end - start;
        segments.push_back({float(start.x()), float(start.y()), float(along.x()), float(along.y()),
                            float(1 / std::max(squared(along), 1e-16)), float(inner), float(outer),
                            float(stroke.strength), stroke.erase ? 0.0F : 1.0F, number});
        Run &run = runs.back();
        run.end = int(segments.size());
        run.disc.radius = std::max(run.disc.radius, std::sqrt(squared(end - run.disc.centre)));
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

} // namespace

BrushCells::BrushCells(const std::vector<Stroke> &strokes, QSize source, double pixel, const Mesh &mesh)
{
    std::vector<std::vector<Run>> runs;
    runs.reserve(strokes.size());
    for (const Stroke &stroke : strokes)
        runs.push_back(addStroke(segments, stroke, int(runs.size()), source, pixel));

    const QRect &cells = mesh.cells();
    lists.resize(cells.width() * cells.height() + 1);
    int cell = 0;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            lists[cell++] = int(lists.size());
            const Mesh::Disc disc = mesh.discAround(column, row);
            for (const std::vector<Run> &ofStroke : runs)
                listNearest(lists, segments, ofStroke, disc);
        }
    }
    lists[cell] = int(lists.size());
}

} // namespace calotype::local
