#include "pipeline/operators/crop/line_segments.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

// Edges are found as Canny (1986) does, and placed between pixels as Devernay (1995) does. Each is then followed for
// as long as it stays on one line.

namespace calotype::crop {
namespace {

// In stops, so that an edge counts the same in sun and in shade. It is NaN where the picture is transparent.
std::vector<float> tonesOf(const Bitmap &picture)
{
    const int width = picture.size().width();
    std::vector<float> tones;
    tones.reserve(std::size_t(width) * picture.size().height());
    double sum = 0;
    for (int y = 0; y < picture.size().height(); ++y) {
        for (int x = 0; x < width; ++x) {
            const float *pixel = picture.row<float>(y) + 4 * x;
            const float light = std::max(0.0F, pixel[0] + 2 * pixel[1] + pixel[2]);
            sum += std::sqrt(light);
            tones.push_back(pixel[3] > 0.99F ? light : NAN);
        }
    }
    const auto pedestal = float(0.1 * std::pow(sum / double(tones.size()), 2) + 1e-9); // It hides the blacks' noise.
    for (float &tone : tones)
        tone = std::log2(tone + pedestal);
    return tones;
}

// Along the rows for a stride of 1, and down the columns for their length. What wraps round lies in the border.
std::vector<float> smoothed(const std::vector<float> &in, std::size_t stride)
{
    std::vector<float> out = in;
    for (std::size_t at = 2 * stride; at + 2 * stride < in.size(); ++at)
        out[at] =
            (in[at - 2 * stride] + in[at + 2 * stride] + 4 * (in[at - stride] + in[at + stride]) + 6 * in[at]) / 16;
    return out;
}

struct EdgePoint {
    QPoint pixel;
    QPointF place;
    QPointF normal; // Towards the light.
    float strength = 0;
    bool isUsed = false;
};

std::vector<EdgePoint> edgesOf(const Bitmap &picture)
{
    constexpr float faintest = 0.02F; // Stops for each pixel.
    const int width = picture.size().width();
    const int height = picture.size().height();
    const std::vector<float> tones = smoothed(smoothed(tonesOf(picture), 1), width);
    const auto gradientAt = [&](std::size_t at) {
        return std::array{(tones[at + 1] - tones[at - 1]) / 2, (tones[at + width] - tones[at - width]) / 2};
    };
    const auto strengthAt = [&](std::size_t at) {
        const auto [x, y] = gradientAt(at);
        return std::sqrt(x * x + y * y);
    };

    // A thin frame is no part of the scene.
    const int border = 4 + std::min(width, height) / 100;
    std::vector<EdgePoint> edges;
    for (int y = border; y < height - border; ++y) {
        for (int x = border; x < width - border; ++x) {
            const std::size_t at = std::size_t(y) * width + x;
            const float strength = strengthAt(at);
            if (std::isnan(strength) || strength < faintest)
                continue;
            const auto [across, down] = gradientAt(at);
            const bool isSteep = std::abs(across) > std::abs(down);
            const float before = strengthAt(at - (isSteep ? 1 : width));
            const float after = strengthAt(at + (isSteep ? 1 : width));
            if (strength > before && strength >= after) {
                const double shift = (after - before) / (2 * (2.0 * strength - before - after));
                const QPointF place = isSteep ? QPointF(x + shift, y) : QPointF(x, y + shift);
                edges.push_back({{x, y}, place, QPointF(across, down) / strength, strength});
            }
        }
    }
    std::ranges::stable_sort(edges, std::greater(), &EdgePoint::strength);
    return edges;
}

// The points of one edge, and the line through them. They are measured from the first, and x runs along the edge.
class Run {
public:
    explicit Run(double slope) : m_firstSlope(slope) { add({}); }

    void add(QPointF point)
    {
        constexpr double trust = 5; // In the first point's direction, which serves until there are a few more.
        m_points.push_back(point);
        m_sum += point;
        m_products += point * point.x();
        const QPointF mean = m_sum / double(m_points.size());
        const QPointF spread = m_products - m_sum * mean.x();
        m_slope = (spread.y() + trust * m_firstSlope) / (spread.x() + trust);
        m_offset = mean.y() - m_slope * mean.x();
    }

    QPointF at(double x) const { return {x, m_offset + m_slope * x}; }

    // Nothing if it is short, ragged or bent. A lens that has not been corrected may bend it a little.
    std::optional<QLineF> segment(double shortest) const
    {
        const auto [first, last] = std::ranges::minmax(m_points, {}, &QPointF::x);
        const QLineF line(at(first.x()), at(last.x()));
        if (line.length() < shortest)
            return {};
        const auto count = double(m_points.size());
        double squares = 0;
        double bow = 0;
        for (const QPointF point : m_points) {
            const double error = point.y() - at(point.x()).y();
            const double along = 2 * (point.x() - first.x()) / line.dx() - 1;
            squares += error * error / count;
            bow += error * (along * along - 1.0 / 3) * 45 / 4 / count;
        }
        const bool isStraight = std::sqrt(squares) < 0.3 && std::abs(bow) < 0.25 + 0.003 * line.length();
        return isStraight && count > 0.8 * line.dx() ? std::optional(line) : std::nullopt;
    }

private:
    std::vector<QPointF> m_points;
    QPointF m_sum;
    QPointF m_products;
    double m_firstSlope;
    double m_slope = 0;
    double m_offset = 0;
};

class EdgeMap {
public:
    EdgeMap(std::vector<EdgePoint> &edges, QSize size)
        : m_bounds({}, size), m_edges(std::size_t(size.width()) * size.height())
    {
        for (EdgePoint &edge : edges)
            m_edges[indexOf(edge.pixel)] = &edge;
    }

    // Both ways from `seed`. It uses up the points that it takes.
    std::optional<QLineF> follow(EdgePoint &seed, double shortest) const
    {
        constexpr int longestGap = 3;
        const bool isSteep = std::abs(seed.normal.x()) > std::abs(seed.normal.y());
        const auto swapped = [isSteep](QPointF point) { return isSteep ? point.transposed() : point; };
        seed.isUsed = true;
        Run run(-swapped(seed.normal).x() / swapped(seed.normal).y());
        for (const int step : {1, -1}) {
            for (int x = step, gap = 0; gap <= longestGap; x += step, ++gap) {
                if (EdgePoint *next = near(seed.place + swapped(run.at(x)), swapped({0, 1}).toPoint(), seed.normal)) {
                    next->isUsed = true;
                    run.add(swapped(next->place - seed.place));
                    gap = -1;
                }
            }
        }
        const std::optional<QLineF> line = run.segment(shortest);
        if (!line)
            return {};
        return QLineF(swapped(line->p1()), swapped(line->p2())).translated(seed.place + QPointF(0.5, 0.5));
    }

private:
    std::size_t indexOf(QPoint pixel) const { return std::size_t(pixel.y()) * m_bounds.width() + pixel.x(); }

    EdgePoint *near(QPointF place, QPoint sideways, QPointF normal) const
    {
        for (const int side : {0, -1, 1}) {
            const QPoint pixel = place.toPoint() + side * sideways;
            EdgePoint *edge = m_bounds.contains(pixel) ? m_edges[indexOf(pixel)] : nullptr;
            if (edge && !edge->isUsed && QPointF::dotProduct(edge->normal, normal) > 0.9 &&
                std::abs(QPointF::dotProduct(edge->place - place, normal)) < 0.8)
                return edge;
        }
        return nullptr;
    }

    QRect m_bounds;
    std::vector<EdgePoint *> m_edges; // For each pixel.
};

} // namespace

std::vector<QLineF> findSegments(const Bitmap &picture)
{
    const double shortest = std::max(16.0, 0.015 * std::max(picture.size().width(), picture.size().height()));
    std::vector<EdgePoint> edges = edgesOf(picture);
    const EdgeMap map(edges, picture.size());
    std::vector<QLineF> segments;
    for (EdgePoint &seed : edges)
        if (const std::optional<QLineF> segment = seed.isUsed ? std::nullopt : map.follow(seed, shortest))
            segments.push_back(*segment);
    return segments;
}

} // namespace calotype::crop
