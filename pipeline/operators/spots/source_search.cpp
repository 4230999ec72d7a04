#include "pipeline/operators/spots/source_search.h"

#include <QLineF>

namespace calotype::local {
namespace {

// In radii of the spot.
constexpr double nearest = 2.3;
constexpr double farthest = 6;
constexpr double rim = 1.5;

double radiusInPixels(const Spot &spot, QSize source)
{
    return spot.radius * longEdge(source);
}

// The logarithm of light, as healing sees it. Beyond the edges, the last pixel repeats.
class Stops {
public:
    explicit Stops(const Bitmap &pixels) : m_size(pixels.size())
    {
        for (int y = 0; y < m_size.height(); ++y)
            for (int x = 0; x < m_size.width(); ++x)
                for (int channel = 0; channel < 3; ++channel)
                    m_values.push_back(
                        std::log2(std::max(pixels.row<float>(y)[x * pixels.channels() + channel], 0.0F) + 0.004F));
    }

    double at(QPoint point, int channel) const
    {
        const int x = std::clamp(point.x(), 0, m_size.width() - 1);
        const int y = std::clamp(point.y(), 0, m_size.height() - 1);
        return m_values[3 * (y * m_size.width() + x) + channel];
    }

private:
    QSize m_size;
    std::vector<float> m_values;
};

struct Moments {
    double count = 0;
    double sum = 0;
    double squares = 0;

    void add(double value) { *this = {count + 1, sum + value, squares + value * value}; }
    double mean() const { return sum / count; }
    double variance() const { return squares / count - mean() * mean(); }
};

double mismatch(const Stops &stops, QPoint target, QPoint source, double radius, Spot::Mode mode)
{
    const int reach = int(std::ceil(rim * radius));
    double cost = 0;
    for (int channel = 0; channel < 3; ++channel) {
        Moments difference;
        Moments around;
        Moments inside;
        for (int y = -reach; y <= reach; ++y) {
            for (int x = -reach; x <= reach; ++x) {
                const double there = stops.at(source + QPoint(x, y), channel);
                if (x * x + y * y <= radius * radius) {
                    inside.add(there);
                } else if (x * x + y * y <= reach * reach) {
                    around.add(stops.at(target + QPoint(x, y), channel));
                    difference.add(stops.at(target + QPoint(x, y), channel) - there);
                }
            }
        }
        // Healing makes up for a difference of level, though noise and texture still differ with it.
        const double level = difference.mean() * difference.mean() * (mode == Spot::Mode::Heal ? 0.05 : 1);
        const double odd = inside.mean() + difference.mean() - around.mean();
        cost += difference.variance() + level + odd * odd + std::max(inside.variance() - around.variance(), 0.0);
    }
    return cost;
}

} // namespace

void sampleForSpot(Probe &probe, const Probe::Subject &subject, const Spot &spot)
{
    constexpr double sampledRadius = 8;
    const double radius = radiusInPixels(spot, subject.source->size());
    const double scale = std::min(sampledRadius / radius, 1.0);
    probe.sample(subject, spot.target, scale, int((farthest + rim) * std::max(radius * scale, 1.0)) + 2);
}

QPointF bestSource(const Spot &spot, const Surroundings &surroundings, const std::vector<Spot> &others, QSize source)
{
    constexpr double forbidden = 1e3; // More than any mismatch: such a place is chosen only if there is no other.
    const Stops stops(surroundings.pixels);
    const double radius = std::max(radiusInPixels(spot, source) * surroundings.scale, 1.0);
    const QPoint target(int(surroundings.centre.x()), int(surroundings.centre.y()));
    const QRectF inPicture = QRectF(QPointF(), surroundings.pixels.size()).adjusted(radius, radius, -radius, -radius);
    const int reach = int(farthest * radius);
    const int step = radius > 4 ? 2 : 1;

    QPointF best = spot.target;
    double lowest = HUGE_VAL;
    for (int y = -reach; y <= reach; y += step) {
        for (int x = -reach; x <= reach; x += step) {
            const double distance = std::hypot(x, y) / radius;
            const QPointF place =
                spot.target + QPointF(double(x) / source.width(), double(y) / source.height()) / surroundings.scale;
            if (distance < nearest || distance > farthest || !QRectF(0, 0, 1, 1).contains(place))
                continue;
            const bool isTaken = std::ranges::any_of(others, [&](const Spot &other) {
                return QLineF({}, inLengths(place - other.target, source)).length() < spot.radius + other.radius;
            });
            const QPoint candidate = target + QPoint(x, y);
            const double cost = (mismatch(stops, target, candidate, radius, spot.mode) + 1e-4) * (1 + 0.05 * distance) +
                                (isTaken ? forbidden : 0) + (inPicture.contains(candidate) ? 0 : forbidden);
            if (cost < lowest) {
                lowest = cost;
                best = place;
            }
        }
    }
    return best;
}

} // namespace calotype::local
