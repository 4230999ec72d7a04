#include "tests/support/regression_reference.h"

#include <numeric>
#include <stdexcept>

namespace calotype::test {
namespace {

using regression::Noise;
using Pixel = Grid::Pixel;
using Matrix = std::vector<std::vector<double>>;

double squared(double value)
{
    return value * value;
}

int squaredLength(QPoint point)
{
    return QPoint::dotProduct(point, point);
}

double dot(const Pixel &first, const Pixel &second)
{
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

void addTo(Pixel &sum, const Pixel &values, double weight)
{
    for (std::size_t index = 0; index < sum.size(); ++index)
        sum[index] += weight * values[index];
}

std::vector<QPoint> disc(int radius)
{
    std::vector<QPoint> points;
    for (int y = -radius; y <= radius; ++y)
        for (int x = -radius; x <= radius; ++x)
            if (x * x + y * y <= radius * radius + radius)
                points.emplace_back(x, y);
    return points;
}

template <typename Function>
double meanOfNine(QPoint centre, Function valueAt)
{
    double sum = 0;
    for (int index = 0; index < 9; ++index)
        sum += valueAt(centre + QPoint(index % 3 - 1, index / 3 - 1));
    return sum / 9;
}

Pixel varianceAt(const Noise &noise, const Pixel &colour)
{
    const double level = std::max(colour[0], 0.0) + noise.pedestal;
    Pixel variance;
    for (int plane = 0; plane < 3; ++plane) {
        const double tinted = plane == 0 ? 0 : noise.tint * std::min(squared(colour[plane] / level), 4.0);
        variance.push_back((noise.gain[plane] + tinted * noise.gain[0]) * std::pow(level, noise.power) +
                           squared(1e-4 * colour[0]));
    }
    return variance;
}

Grid guideOf(const Grid &noisy, const QRect &rect, const Noise &noise)
{
    const Grid variance(grown(rect, 5), [&](QPoint point) {
        const auto mean = [&](int plane) { return meanOfNine(point, [&](QPoint near) { return noisy[near][plane]; }); };
        return varianceAt(noise, {mean(0), mean(1), mean(2)});
    });
    const std::vector<QPoint> offsets = disc(3);
    const Grid distances(grown(rect, 2), [&](QPoint p) {
        Pixel all;
        for (const QPoint offset : offsets) {
            const QPoint q = p + offset;
            const auto in = [&](int c) {
                return squared(noisy[p][c] - noisy[q][c]) / (variance[p][c] + variance[q][c]);
            };
            all.push_back(0.64 * in(0) + 0.18 * in(1) + 0.18 * in(2));
        }
        return all;
    });
    return {rect, [&](QPoint point) {
                Pixel sum(3);
                double total = 0;
                for (std::size_t index = 0; index < offsets.size(); ++index) {
                    const auto distance = [&](QPoint near) { return distances[near][index]; };
                    const auto alike = [&](QPoint near) {
                        return std::exp(std::min(1 - meanOfNine(near, distance), 0.0));
                    };
                    const double weight = meanOfNine(point, alike) * std::exp(-0.06 * squaredLength(offsets[index]));
                    addTo(sum, noisy[point + offsets[index]], weight);
                    total += weight;
                }
                return Pixel{sum[0] / total, sum[1] / total, sum[2] / total};
            }};
}

// Hestenes' method: turns pairs of rows until all are at right angles. Each is then an eigenvector times its value.
Matrix scaledEigenvectors(Matrix rows)
{
    for (int sweep = 0; sweep < 12; ++sweep) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                const double angle =
                    std::atan2(2 * dot(rows[i], rows[j]), dot(rows[j], rows[j]) - dot(rows[i], rows[i])) / 2;
                const Pixel old = rows[j];
                addTo(rows[j], old, std::cos(angle) - 1);
                addTo(rows[j], rows[i], std::sin(angle));
                addTo(rows[i], rows[i], std::cos(angle) - 1);
                addTo(rows[i], old, -std::sin(angle));
            }
        }
    }
    return rows;
}

// A row for each principal component that is kept.
Matrix transformOf(Matrix samples, double threshold)
{
    const std::size_t size = samples[0].size();
    const double share = 1.0 / double(samples.size());
    Pixel mean(size);
    for (const Pixel &sample : samples)
        addTo(mean, sample, share);
    Matrix covariance(size, Pixel(size));
    for (Pixel &sample : samples) {
        addTo(sample, mean, -1);
        for (std::size_t row = 0; row < size; ++row)
            addTo(covariance[row], sample, sample[row] * share);
    }
    Matrix transform;
    for (const Pixel &row : scaledEigenvectors(covariance)) {
        const double value = std::sqrt(dot(row, row));
        if (const double t = std::min(std::sqrt(value) / threshold - 0.5, 1.0); t > 0)
            addTo(transform.emplace_back(size), row, t * t * (3 - 2 * t) / value);
    }
    return transform;
}

// Each row is an equation's coefficients and then its three right sides. Gives the first unknown of each.
Pixel eliminate(Matrix rows)
{
    for (std::size_t pivot = rows.size() - 1; pivot > 0; --pivot)
        for (std::size_t row = 0; row < pivot; ++row)
            addTo(rows[row], rows[pivot], -rows[row][pivot] / rows[pivot][pivot]);
    Pixel first(3);
    addTo(first, {rows[0].end() - 3, rows[0].end()}, 1 / rows[0][0]);
    return first;
}

// Luma, the chromas and the passes count, and position does not.
double distanceOf(const Pixel &features)
{
    double distance = 0.1 * squared(features[2]);
    for (std::size_t index = 3; index < features.size(); ++index)
        distance += (index < 5 ? 2.5 : 0.01) * squared(features[index]);
    return distance;
}

Pixel fitAt(QPoint point, const Grid &noisy, const Grid &guide, const Noise &noise, int radius, double threshold)
{
    const Pixel variance = varianceAt(noise, guide[point]);
    Pixel scales{1, 0.15, 0.15, 16, 16, 16, 10, 10, 10, 20};
    for (int plane = 0; plane < 3; ++plane)
        scales[plane] *= (noisy[point].size() > 3 ? 0.4 : 1) / std::sqrt(variance[plane]);
    const auto featuresAt = [&](QPoint offset) {
        Pixel features{1.5 * offset.x() / radius, 1.5 * offset.y() / radius};
        for (std::size_t plane = 0; plane < noisy[point].size(); ++plane) {
            const Grid &from = plane < 3 ? guide : noisy;
            features.push_back(
                std::clamp((from[point + offset][plane] - from[point][plane]) * scales[plane], -32.0, 32.0));
        }
        return features;
    };
    std::vector<QPoint> window = disc(radius);
    std::erase_if(window, [](QPoint offset) { return squaredLength(offset) > 5 && offset.manhattanLength() % 2 == 1; });
    Matrix inner;
    for (const QPoint offset : window)
        if (4 * squaredLength(offset) <= std::max(radius * radius, 8))
            inner.push_back(featuresAt(offset));
    const Matrix transform = transformOf(inner, threshold);

    Matrix equations(transform.size() + 1, Pixel(transform.size() + 4));
    for (const QPoint offset : window) {
        const Pixel features = featuresAt(offset);
        double distance = distanceOf(features);
        for (const QPoint side : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            distance += 0.002 * squared((guide[point + offset + side][0] - guide[point + side][0]) * scales[0]);
        const auto levelAt = [&](QPoint at) { return std::max(guide[at][0], 0.0) + noise.pedestal; };
        if (const double ratio = levelAt(point) / levelAt(point + offset); noisy[point].size() > 3)
            distance += 0.1 * (ratio + 1 / ratio - 2);
        const double weight = std::exp2(-distance) * std::exp(-squaredLength(offset) / (2 * squared(0.45 * radius)));
        Pixel terms{1};
        for (const Pixel &component : transform)
            terms.push_back(dot(component, features));
        terms.insert(terms.end(), noisy[point + offset].begin(), noisy[point + offset].begin() + 3);
        for (std::size_t row = 0; row < equations.size(); ++row)
            addTo(equations[row], terms, weight * terms[row]);
    }
    for (std::size_t row = 1; row < equations.size(); ++row)
        equations[row][row] += 0.2 * equations[0][0];
    return eliminate(equations);
}

QPoint half(QPoint point)
{
    return {point.x() >> 1, point.y() >> 1};
}

Grid halved(const Grid &grid)
{
    const QPoint one(1, 1);
    return {{half(grid.rect().topLeft() + one), half(grid.rect().bottomRight() - one)}, [&](QPoint point) {
                Pixel mean(grid[2 * point].size());
                for (int index = 0; index < 4; ++index)
                    addTo(mean, grid[2 * point + QPoint(index % 2, index / 2)], 0.25);
                return mean;
            }};
}

} // namespace

Grid::Grid(const QRect &rect, const std::function<Pixel(QPoint)> &pixelAt) : m_rect(rect)
{
    for (int y = rect.top(); y <= rect.bottom(); ++y)
        for (int x = rect.left(); x <= rect.right(); ++x)
            m_pixels.push_back(pixelAt({x, y}));
}

const Pixel &Grid::operator[](QPoint point) const
{
    if (!m_rect.contains(point))
        throw std::out_of_range("The margin is too small");
    return m_pixels[(point.y() - m_rect.y()) * m_rect.width() + point.x() - m_rect.x()];
}

std::vector<float> Grid::floats() const
{
    std::vector<float> planar;
    for (std::size_t plane = 0; plane < m_pixels[0].size(); ++plane)
        for (const Pixel &pixel : m_pixels)
            planar.push_back(float(pixel[plane]));
    return planar;
}

Grid RegressionReference::denoised(const Grid &noisy, const QRect &rect, int level) const
{
    const auto filtered = [&](const QRect &part) {
        const Noise noise = profile.at(level);
        const Grid guide = guideOf(noisy, grown(part, radius + 1), noise);
        return Grid(part, [&](QPoint point) { return fitAt(point, noisy, guide, noise, radius, threshold); });
    };
    if (level == 2)
        return filtered(rect);

    const QRect below = grown({half(rect.topLeft()), half(rect.bottomRight())}, 1);
    const Grid coarse = denoised(halved(noisy), below, level + 1);
    const Grid fine = filtered({2 * below.topLeft(), 2 * below.size()});
    const Grid means = halved(fine);
    return {rect, [&](QPoint point) {
                Pixel sum = fine[point];
                for (int index = 0; index < 9; ++index) {
                    const QPoint near = half(point) + QPoint(index % 3 - 1, index / 3 - 1);
                    const QPoint away = 4 * near - 2 * point + QPoint(1, 1);
                    const auto tap = [](int halves) { return std::array{10, 5, 1}[std::abs(halves) / 2] / 16.0; };
                    const Pixel variance = varianceAt(profile.at(level + 1), coarse[near]);
                    for (int plane = 0; plane < 3; ++plane) {
                        const double most = (plane == 0 ? 0.5 : 1.5) * std::sqrt(variance[plane]);
                        sum[plane] += tap(away.x()) * tap(away.y()) *
                                      std::clamp(coarse[near][plane] - means[near][plane], -most, most);
                    }
                }
                return sum;
            }};
}

} // namespace calotype::test
