#include "pipeline/operators/spots/source_search.h"

#include "pipeline/develop/developer.h"
#include "pipeline/io/source.h"
#include "pipeline/operators/spots/hole.h"

namespace calotype::local {
namespace {

using Use = Hole::Use;

struct Moments {
    float count = 1e-9F;
    Float4 sum{};
    Float4 squares{};

    void add(Float4 value) { *this = {count + 1, sum + value, squares + value * value}; }
    Float4 mean() const { return sum / count; }
    float variance() const { return sumOf(squares / count - mean() * mean()); }
};

// At most a few hundred of them, evenly spread.
std::vector<QPoint> thinned(const std::vector<QPoint> &places)
{
    const std::size_t count = std::min<std::size_t>(places.size(), 401);
    std::vector<QPoint> some;
    some.reserve(count);
    for (std::size_t index = 0; index < count; ++index)
        some.push_back(places[index * places.size() / count]);
    return some;
}

Retoucher retoucherAsShot(Queue &queue, const Source &source, const Retouching &retouching, double scale,
                          Retoucher::Patches &patches)
{
    const auto fetch = [&queue, &source, scale](const QRect &rect) {
        return develop(queue, source, {}, {rect, scale}).colour;
    };
    return {queue, {source.size(), scale}, retouching, fetch, patches};
}

// Finds what one stroke copies. A large one is searched for in a smaller picture, whose pixels are the fill's cells.
class Search {
public:
    Search(Queue &queue, const Source &source, const Retouching &retouching, int index, Retoucher::Patches &patches)
        : m_queue(queue), m_source(source), m_retouching(retouching), m_index(index), m_patches(patches)
    {
    }

    std::shared_ptr<const Fill> fill();
    QPointF source();

private:
    Raster raster() const { return {m_source.size(), 1.0 / m_cell}; }
    double radius() const { return m_stroke.radius * longEdge(m_source.size()) / m_cell; }
    bool isThinnerThanAPixel() const { return radius() * m_cell < 0.5; }
    QRect window(double margin) const;
    Grid<Float4> pixelsOn(const QRect &rect) const
    {
        return retoucherAsShot(m_queue, m_source, m_retouching, raster().scale, m_patches).pixels(rect, m_index);
    }
    Grid<Use> usesOn(const QRect &rect) const;
    double takeInNeighbours();

    static constexpr qint64 largestWindow = 4'000'000;
    static constexpr double cellReach = 0.5; // A cell that the stroke only touches is in it.

    Queue &m_queue;
    const Source &m_source;
    const Retouching &m_retouching;
    int m_index;
    Retoucher::Patches &m_patches;
    const Removal &m_stroke = m_retouching.strokes[m_index];
    std::vector<const Removal *> m_parts{&m_stroke}; // Of the hole.
    int m_cell = 1;
};

QRect Search::window(double margin) const
{
    QRect rect;
    for (const Removal *part : m_parts)
        rect |= part->bounds(raster());
    return grown(rect, int(margin)) & raster().bounds();
}

// A fill continues whatever it touches, such as the next person in a group. So when that goes too, both holes are
// filled as one. A stroke that is small, or lies mostly on the earlier one, is a correction and leaves the rest alone.
// Returns the hole's area.
double Search::takeInNeighbours()
{
    constexpr double mostTimesLarger = 3;
    const std::vector<Removal::Pixel> pixels = m_stroke.pixels(raster(), cellReach);
    const QRect bounds = m_stroke.bounds(raster());
    auto isOwn = TiledGrid<quint8>::filled(bounds, 0);
    for (const Removal::Pixel &pixel : pixels)
        isOwn[pixel.place] = 1;
    const auto own = double(pixels.size());
    double area = own;
    for (const Removal &other : std::span(m_retouching.strokes).first(m_index)) {
        if (other.mode != Removal::Mode::Fill || other.opacity < 1 || !other.bounds(raster()).intersects(bounds))
            continue;
        m_queue.cancellation().check();
        const auto shared =
            double(std::ranges::count_if(other.pixels(raster(), cellReach, bounds),
                                         [&](const Removal::Pixel &pixel) { return isOwn[pixel.place] != 0; }));
        if (shared == 0 || shared >= 0.7 * own)
            continue;
        if (const double joined = area + double(other.pixels(raster(), cellReach).size()) - shared;
            joined < (1 + mostTimesLarger) * own && joined < largestWindow) {
            m_parts.push_back(&other);
            area = joined;
        }
    }
    return area;
}

// What other strokes cover is not copied, whether they come before or after: any of them may be deleted.
Grid<Use> Search::usesOn(const QRect &rect) const
{
    for (const bool avoidsOthers : {true, false}) {
        Grid<Use> uses(rect);
        const auto mark = [&](const Removal &stroke, Use use) {
            m_queue.cancellation().check();
            if (stroke.bounds(raster()).intersects(rect))
                for (const Removal::Pixel &pixel : stroke.pixels(raster(), cellReach, rect))
                    uses[pixel.place] = use;
        };
        if (avoidsOthers) {
            for (const Spot &circle : m_retouching.circles)
                mark(Removal::of(circle), Use::Keep);
            for (const Removal &other : m_retouching.strokes)
                mark(other, Use::Keep);
        }
        for (const Removal *part : m_parts)
            mark(*part, Use::Replace);
        qint64 sources = 0;
        forEachPoint(rect, [&](QPoint place) { sources += int(uses[place] == Use::Source); });
        if (sources > (avoidsOthers ? areaOf(rect) / 8 : 0))
            return uses;
    }
    refuse(Text::tr("stroke %1 leaves nothing to copy from").arg(m_index + 1));
}

std::shared_ptr<const Fill> Search::fill()
{
    constexpr double comfortableHole = 70'000;
    double area = takeInNeighbours();
    // A scribble is thicker than its brush.
    const auto margin = [&] { return 32 + std::max(4 * radius(), 0.8 * std::sqrt(area)); };
    // Cells of more than 4 pixels would put edges visibly out of line.
    while ((area > comfortableHole && m_cell < 4) ||
           (areaOf(window(margin())) > largestWindow && m_cell < Fill::largestCell)) {
        m_cell *= 2;
        area /= 4;
    }
    Fill found{m_source.size(), m_stroke.checksum(), m_cell};
    if (isThinnerThanAPixel() || m_stroke.pixels(raster(), cellReach).empty())
        return std::move(found).packed();

    const QRect rect = window(margin());
    Hole hole = Hole::in(pixelsOn(rect), usesOn(rect));
    Random random(m_stroke.variant);
    matchPatches(hole, m_stroke.variant, random, m_queue.cancellation());
    joinPieces(hole, random, m_queue.cancellation());
    for (const QPoint place : hole.pixelsToReplace()) {
        Fill::Run *last = found.runs.empty() ? nullptr : &found.runs.back();
        if (last && last->first + QPoint(last->length, 0) == place && last->offset == hole.offsets[place])
            ++last->length;
        else
            found.runs.push_back({place, 1, hole.offsets[place]});
    }
    return std::move(found).packed();
}

// The place nearby whose rim is most like the stroke's, with no blemish of its own and clear of the other strokes.
// Each variant takes the best that is not close to those before it.
QPointF Search::source()
{
    constexpr int farthest = 7; // In radii.
    const auto reach = [&] { return int(farthest * std::max(radius(), 2.0)); };
    while (radius() > 12 || areaOf(window(reach())) > largestWindow)
        m_cell *= 2;
    std::vector<QPoint> inside;
    std::vector<QPoint> rim;
    for (const auto &[place, distance] : m_stroke.pixels(raster(), radius() / 2 + 1.5))
        (distance <= radius() + cellReach ? inside : rim).push_back(place);
    if (isThinnerThanAPixel() || inside.empty())
        return m_stroke.points.front();
    inside = thinned(inside);
    rim = thinned(rim);

    const QRect rect = window(reach() + radius());
    const Grid<Use> uses = usesOn(rect);
    Grid<Float4> stops = pixelsOn(rect);
    forEachPoint(rect, [&](QPoint place) { stops[place] = stopsOf(stops[place], 0.004F); });
    Moments around;
    for (const QPoint place : rim)
        around.add(stops.clamped(place));

    const auto costOf = [&](QPoint offset) {
        constexpr float forbidden = 1e3; // More than any mismatch: such a place is chosen only if there is no other.
        const auto isTaken = [&](QPoint place) {
            return !isIn(place + offset, rect) || uses[place + offset] != Use::Source;
        };
        Moments difference;
        Moments copied;
        for (const QPoint place : rim)
            difference.add(stops.clamped(place) - stops.clamped(place + offset));
        for (const QPoint place : inside)
            copied.add(stops.clamped(place + offset));
        // Healing makes up for a difference of level, though noise and texture still differ with it.
        const float level =
            sumOf(difference.mean() * difference.mean()) * (m_stroke.mode == Removal::Mode::Heal ? 0.05F : 1);
        const Float4 odd = copied.mean() + difference.mean() - around.mean();
        const float mismatch =
            difference.variance() + level + sumOf(odd * odd) + std::max(copied.variance() - around.variance(), 0.0F);
        return (mismatch + 1e-4F) * float(1 + 0.3 * std::hypot(offset.x(), offset.y()) / reach()) +
               forbidden * float(std::ranges::count_if(inside, isTaken));
    };
    const int step = radius() > 4 ? 2 : 1;
    std::vector<std::pair<float, QPoint>> ranked;
    forEachPoint(grown({0, 0, 1, 1}, reach() / step),
                 [&](QPoint offset) { ranked.emplace_back(costOf(step * offset), step * offset); });
    std::ranges::stable_sort(ranked, {}, &std::pair<float, QPoint>::first);

    constexpr int choices = 8;
    QPoint best = ranked.front().second;
    for (int turn = 0; turn < m_stroke.variant % choices && !ranked.empty(); ++turn) {
        std::erase_if(ranked,
                      [&](const auto &each) { return (each.second - best).manhattanLength() < 1.5 * radius(); });
        best = ranked.empty() ? best : ranked.front().second;
    }
    return m_stroke.points.front() +
           m_cell * QPointF(double(best.x()) / m_source.size().width(), double(best.y()) / m_source.size().height());
}

} // namespace

Grid<Float4> pixelsAsShot(Queue &queue, const Source &source, const Retouching &retouching, int count,
                          const Region &region)
{
    Retoucher::Patches patches(retouching.strokes.size() + 1);
    return retoucherAsShot(queue, source, retouching, region.scale, patches).pixels(region.rect, count);
}

void complete(Queue &queue, const Source &source, Retouching &retouching)
{
    checkAreas(retouching.strokes, source.size());
    // With the digits that are stored, so that a search finds the same again.
    retouching.strokes = parseRemovals(textOf(retouching.strokes));
    // Each search sees the strokes before it, which would otherwise be blended again for every one.
    constexpr std::size_t mostScales = 12;
    Retoucher::Patches patches(mostScales * retouching.strokes.size() + 1);
    for (int index = 0; index < std::ssize(retouching.strokes); ++index) {
        Removal &stroke = retouching.strokes[index];
        if (stroke.isComplete(source.size()))
            continue;
        stroke.fill.reset();
        Search search(queue, source, retouching, index, patches);
        if (stroke.mode == Removal::Mode::Fill) {
            stroke.fill = search.fill();
        } else {
            stroke.source = search.source();
            stroke = parseRemovals(textOf({stroke})).front();
        }
    }
    // The fills count too, and what is stored must open again.
    checkAreas(parseRemovals(textOf(retouching.strokes)), source.size());
}

} // namespace calotype::local
