#include "pipeline/io/lens/fringes.h"

#include "pipeline/core/parallel.h"
#include "pipeline/io/source.h"

#include <QPointF>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace calotype {
namespace {

constexpr int patchSide = 16;
constexpr int slopeReach = 2;
constexpr int smoothSide = patchSide + 2 * slopeReach;
// It passes nothing that repeats every two or three photosites, so no trace of a Bayer or an X-Trans pattern is left.
constexpr std::array<float, 7> smoothing{1, 4, 8, 10, 8, 4, 1};
constexpr int windowSide = smoothSide + int(smoothing.size()) - 1;

using Patch = std::array<std::array<float, smoothSide>, smoothSide>;

double lengthOf(QPointF vector)
{
    return std::hypot(vector.x(), vector.y());
}

// A raw's samples, a colour at a time.
class Samples {
public:
    Samples(const Bitmap &pixels, const Sensor &sensor)
        : m_pixels(pixels), m_black(sensor.black[1]), m_range(sensor.white - m_black),
          m_gain(float(std::exp2(std::clamp(sensor.baselineExposure, 0.0, 20.0))) / m_range),
          m_block(sensor.xTrans ? 3 : 2)
    {
        for (int site = 0; site < 36; ++site)
            m_colours[site] = colourAt(sensor, {site % 6, site / 6});
    }

    QRect rect() const { return m_pixels.rect(); }
    QPointF centre() const { return QRectF(rect()).center(); }
    double corner() const { return lengthOf(centre()); }

    // The mean of a block that has the same share of each colour wherever it lies, with white at 1. NaN if it is
    // clipped.
    float brightness(QPoint corner) const
    {
        return withSampleType(m_pixels.sample(), [&]<typename Value>(Value) {
            const int count = m_block * m_pixels.channels();
            float sum = 0;
            for (int y = 0; y < m_block; ++y) {
                const Value *row = m_pixels.row<Value>(corner.y() + y) + corner.x() * m_pixels.channels();
                for (int index = 0; index < count; ++index)
                    sum += float(row[index]) < clipping() ? float(row[index]) : NAN;
            }
            return (sum / float(count * m_block) - m_black) * m_gain;
        });
    }

    // One colour around a point, in any unit. Nothing where it is clipped, which would move an edge.
    std::optional<Patch> smoothed(int colour, QPoint middle) const
    {
        const QRect window(middle - QPoint(windowSide, windowSide) / 2, QSize(windowSide, windowSide));
        if (!rect().contains(window))
            return {};
        Patch patch{};
        for (int y = 0; y < windowSide; ++y) {
            const std::array<float, windowSide> row = rowOf(colour, window.topLeft() + QPoint(0, y));
            if (std::ranges::max(row) >= clipping())
                return {};
            std::array<float, smoothSide> along{};
            for (std::size_t tap = 0; tap < smoothing.size(); ++tap)
                for (int x = 0; x < smoothSide; ++x)
                    along[x] += smoothing[tap] * row[x + tap];
            for (int line = std::max(0, y + smoothSide - windowSide); line <= std::min(y, smoothSide - 1); ++line)
                for (int x = 0; x < smoothSide; ++x)
                    patch[line][x] += smoothing[y - line] * along[x];
        }
        return patch;
    }

private:
    float clipping() const { return m_black + 0.96F * m_range; }

    // Zero at the photosites of other colours.
    std::array<float, windowSide> rowOf(int colour, QPoint first) const
    {
        std::array<float, windowSide> values{};
        withSampleType(m_pixels.sample(), [&]<typename Value>(Value) {
            const int channels = m_pixels.channels();
            const Value *row = m_pixels.row<Value>(first.y()) + first.x() * channels + (channels > 1 ? colour : 0);
            for (int phase = 0; phase < 6; ++phase)
                if (channels > 1 || m_colours[first.y() % 6 * 6 + (first.x() + phase) % 6] == colour)
                    for (int x = phase; x < windowSide; x += 6)
                        values[x] = float(row[qsizetype(x) * channels]);
        });
        return values;
    }

    const Bitmap &m_pixels;
    float m_black;
    float m_range;
    float m_gain; // A merged bracket has most of its picture far below white.
    int m_block;
    std::array<int, 36> m_colours{};
};

struct Edge {
    QPoint place{};
    double worth = 0;
};

// The sharpest step along a short stretch of the line from the picture's centre through `middle`.
Edge edgeNear(const Samples &samples, QPointF middle, int length)
{
    constexpr int pace = 4;
    constexpr double darkNoise = 0.01;
    const QRect inside = samples.rect().marginsRemoved(QMargins(1, 1, 1, 1) * (windowSide / 2));
    const QPointF arm = middle - samples.centre();
    const double radius = lengthOf(arm) / samples.corner();
    Edge best;
    if (radius < 0.15)
        return best;
    const QPointF outward = arm / lengthOf(arm);
    double last = NAN;
    for (int along = -length / 2; along <= length / 2; along += pace) {
        const QPointF point = middle + outward * along;
        const double here = inside.contains(point.toPoint()) ? samples.brightness(point.toPoint()) : NAN;
        const double worth = std::sqrt(radius / (std::abs(here + last) + darkNoise)) * std::abs(here - last);
        if (worth > best.worth)
            best = {(point - outward * (pace / 2.0)).toPoint(), worth};
        last = here;
    }
    return best;
}

// The best of one from each cell of a grid, so that they are spread over the picture.
std::vector<Edge> edgesIn(const Samples &samples)
{
    constexpr double cells = 2400;
    constexpr std::size_t mostEdges = 900;
    constexpr double leastWorth = 0.01;
    const QSize size = samples.rect().size();
    const int side = std::max(patchSide, int(std::sqrt(size.width() / cells * size.height())));
    std::vector<Edge> edges;
    for (int y = side / 2; y < size.height(); y += side)
        for (int x = side / 2; x < size.width(); x += side)
            if (const Edge edge = edgeNear(samples, QPointF(x, y), side); edge.worth > leastWorth)
                edges.push_back(edge);
    std::ranges::stable_sort(edges, std::greater(), &Edge::worth);
    edges.resize(std::min(edges.size(), mostEdges));
    return edges;
}

// How much further out than green a colour shows an edge, in pixels.
struct Shift {
    double radius = 0;
    double outward = 0;
    double variance = 0;
    QPointF response{}; // What `outward` would be if the whole colour were a pixel to the right, or lower.
};

QPointF slopeAt(const Patch &patch, int x, int y)
{
    return QPointF(8 * (patch[y][x + 1] - patch[y][x - 1]) - (patch[y][x + 2] - patch[y][x - 2]),
                   8 * (patch[y + 1][x] - patch[y - 1][x]) - (patch[y + 2][x] - patch[y - 2][x])) /
           12;
}

// Between any two colours, one channel is a linear function of another, so a coloured edge shows no shift. What is left
// over is a multiple of green's slope, as in Lucas and Kanade's registration. `other` has been read `aside` off the
// line along `outward`. The variance is infinite if the two do not show the same thing.
Shift shiftBetween(const Patch &green, const Patch &other, QPointF outward, QPointF aside)
{
    enum { Green, Slope, Other };
    Vector3 sums{};
    std::array<Vector3, 3> products{};
    QPointF response;
    for (int y = slopeReach; y < slopeReach + patchSide; ++y) {
        for (int x = slopeReach; x < slopeReach + patchSide; ++x) {
            const QPointF slope = slopeAt(green, x, y);
            const Vector3 values{green[y][x] + QPointF::dotProduct(slope, aside), QPointF::dotProduct(slope, outward),
                                 other[y][x]};
            response += slope * values[Slope];
            for (int row = 0; row < 3; ++row) {
                sums[row] += values[row];
                for (int column = row; column < 3; ++column)
                    products[row][column] += values[row] * values[column];
            }
        }
    }
    const auto spread = [&](int row, int column) {
        return products[row][column] - sums[row] * sums[column] / (patchSide * patchSide);
    };
    const double determinant = spread(Green, Green) * spread(Slope, Slope) - std::pow(spread(Green, Slope), 2);
    if (!(determinant > 1e-3 * spread(Green, Green) * spread(Slope, Slope)) || !(spread(Other, Other) > 0))
        return {.variance = HUGE_VAL};
    const double gain =
        (spread(Green, Other) * spread(Slope, Slope) - spread(Slope, Other) * spread(Green, Slope)) / determinant;
    const double lag =
        (spread(Slope, Other) * spread(Green, Green) - spread(Green, Other) * spread(Green, Slope)) / determinant;
    const double unexplained =
        std::max(spread(Other, Other) - gain * spread(Green, Other) - lag * spread(Slope, Other), 0.0);
    if (std::abs(gain) < 1e-3)
        return {.variance = HUGE_VAL};
    constexpr double independentPixels = 10;
    const double variance = unexplained / independentPixels * spread(Green, Green) / determinant / (gain * gain);
    return {.outward = -lag / gain,
            .variance = unexplained < 0.1 * spread(Other, Other) ? variance : HUGE_VAL,
            .response = response / products[Slope][Slope]};
}

// A slope tells only a small shift, so a larger one is followed in whole pixels first.
std::optional<Shift> shiftAt(const Samples &samples, const Patch &green, int colour, QPoint place)
{
    constexpr int mostSteps = 5;
    const QPointF arm = place - samples.centre();
    const QPointF outward = arm / lengthOf(arm);
    QPoint offset;
    for (int step = 0; step < mostSteps; ++step) {
        const std::optional<Patch> other = samples.smoothed(colour, place + offset);
        if (!other)
            return {};
        const double along = QPointF::dotProduct(offset, outward);
        Shift shift = shiftBetween(green, *other, outward, offset - outward * along);
        if (std::abs(shift.outward) < 0.8) {
            shift.radius = lengthOf(arm) / samples.corner();
            shift.outward += along;
            return shift.variance < 0.25 ? std::optional(shift) : std::nullopt;
        }
        offset = (outward * (along + std::clamp(shift.outward, -3.0, 3.0))).toPoint();
    }
    return {};
}

// The unknowns, in pixels: the two terms' shifts at a corner, and a shift of the whole colour. No lens makes that last
// one, but edges that fall between a mosaic's photosites do, and it must not be taken for fringes.
constexpr int unknowns = 4;
using Unknowns = std::array<double, unknowns>;
using Covariance = std::array<Unknowns, unknowns>;

double dot(const Unknowns &first, const Unknowns &second)
{
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

struct Fit {
    Unknowns values{};
    // Before any edge is seen: the cubic term is small unless the edges reach far enough out to show otherwise.
    Covariance covariance{{{100, 0, 0, 0}, {0, 0.25, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};

    static Unknowns basisAt(double radius, QPointF response = {})
    {
        return {radius, radius * radius * radius, response.x(), response.y()};
    }

    double errorOf(const Shift &shift) const
    {
        return shift.outward - dot(values, basisAt(shift.radius, shift.response));
    }

    Unknowns covarianceWith(const Unknowns &basis) const
    {
        Unknowns result{};
        std::ranges::transform(covariance, result.begin(), [&](const Unknowns &row) { return dot(row, basis); });
        return result;
    }

    double shiftAt(double radius) const { return std::abs(dot(values, basisAt(radius))); }
    double uncertaintyAt(double radius) const
    {
        return std::sqrt(dot(covarianceWith(basisAt(radius)), basisAt(radius)));
    }

    // A step of recursive least squares.
    void add(const Shift &shift, double variance)
    {
        const Unknowns basis = basisAt(shift.radius, shift.response);
        const Unknowns pull = covarianceWith(basis);
        const double total = variance + dot(pull, basis);
        const double error = errorOf(shift);
        for (int row = 0; row < unknowns; ++row) {
            values[row] += pull[row] * error / total;
            for (int column = 0; column < unknowns; ++column)
                covariance[row][column] -= pull[row] * pull[column] / total;
        }
    }
};

// Each pass gives less weight to the edges that the last one fitted badly, by Cauchy's function.
Fit robustFit(const std::vector<Shift> &shifts)
{
    Fit fit;
    std::vector<double> errors(shifts.size());
    for (int pass = 0; pass < 10; ++pass) {
        std::ranges::transform(shifts, errors.begin(), [&](const Shift &each) { return std::abs(fit.errorOf(each)); });
        const auto median = errors.begin() + qsizetype(errors.size() / 2);
        std::ranges::nth_element(errors, median);
        const double scatter = std::max(1.5 * *median, 0.03);
        Fit next;
        for (const Shift &shift : shifts)
            next.add(shift, shift.variance + scatter * scatter + std::pow(fit.errorOf(shift), 2) / 2);
        fit = next;
    }
    return fit;
}

Fringes::Terms termsOf(const std::vector<Shift> &shifts, double corner)
{
    constexpr std::size_t leastEdges = 30;
    constexpr double leastVisible = 0.15; // Pixels.
    if (shifts.size() < leastEdges)
        return {};
    const Fit fit = robustFit(shifts);
    const auto isClear = [&](double radius) {
        return fit.shiftAt(radius) > std::max(leastVisible, 6 * fit.uncertaintyAt(radius));
    };
    constexpr std::array radii{0.3, 0.5, 0.7, 0.9};
    const bool holdsFurtherOut = fit.uncertaintyAt(0.9) < std::max(leastVisible, fit.shiftAt(0.9) / 3);
    // Rounded, so that it is short to store and the same on any processor.
    const auto rounded = [&](double pixels) { return std::round(pixels / corner * 1e6) / 1e6; };
    const Fringes::Terms terms{rounded(fit.values[0]), rounded(fit.values[1])};
    const bool isCredible = std::max(std::abs(terms[0]), std::abs(terms[1])) <= Fringes::largestTerm;
    return std::ranges::any_of(radii, isClear) && holdsFurtherOut && isCredible ? terms : Fringes::Terms{};
}

} // namespace

Fringes measureFringes(const Bitmap &samples, const Sensor &sensor)
{
    if (sensor.isMonochrome || std::min(samples.size().width(), samples.size().height()) <= windowSide)
        return {};
    const Samples colours(samples, sensor);
    const std::vector<Edge> edges = edgesIn(colours);
    std::vector<std::array<std::optional<Shift>, 2>> found(edges.size());
    forEachInParallel(int(edges.size()), [&](int index, int) {
        const QPoint place = edges[index].place;
        if (const std::optional<Patch> green = colours.smoothed(1, place))
            found[index] = {shiftAt(colours, *green, 0, place), shiftAt(colours, *green, 2, place)};
    });
    const auto fitted = [&](int which) {
        std::vector<Shift> shifts;
        for (const auto &both : found)
            if (const std::optional<Shift> &shift = both[which])
                shifts.push_back(*shift);
        return termsOf(shifts, colours.corner());
    };
    return {fitted(0), fitted(1)};
}

double largestShift(const Fringes::Terms &terms)
{
    const auto [linear, cubic] = terms;
    // With opposite signs, the shift may be greatest on the way out.
    const double turn = linear * cubic < 0 ? std::min(std::sqrt(-linear / (3 * cubic)), 1.0) : 1;
    return std::max(std::abs(linear + cubic), std::abs(turn * (linear + cubic * turn * turn)));
}

} // namespace calotype
