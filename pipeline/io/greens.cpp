#include "pipeline/io/greens.h"

#include "pipeline/core/parallel.h"

#include <algorithm>
#include <cmath>

namespace calotype {
namespace {

// Under this a maze is less than half a level of 255, and many sound sensors have as much.
constexpr double visibleImbalance = 0.015;
// Over this it is a pattern in the scene.
constexpr double credibleImbalance = 0.25;

// A small block of the mosaic.
struct Patch {
    QPointF place;        // From 0 to 1 across the frame.
    Vector3 colour{};     // Over its green.
    double imbalance = 0; // The green beside red less the other, over their mean.
    double variance = 0;  // Of that, from noise and texture.
};

// Each green is compared with its four diagonal neighbours, so that a gradient makes no difference.
template <typename Value>
std::optional<Patch> patchAt(const Source &source, QPoint red, int quads)
{
    const Sensor &sensor = *source.sensor;
    Vector3 sums{};
    double difference = 0;
    double squares = 0;
    double brightest = 0;
    for (int index = 0; index < quads * quads; ++index) {
        const int x = red.x() + index % quads * 2;
        const int y = red.y() + index / quads * 2;
        const auto at = [&](int across, int down, int site) {
            return double(source.pixels.row<Value>(y + down)[x + across]) - sensor.black[site];
        };
        const double first = at(1, 0, 1);
        const double second = at(0, 1, 3);
        const double aroundFirst = (at(0, -1, 3) + at(2, -1, 3) + second + at(2, 1, 3)) / 4;
        const double aroundSecond = (at(-1, 0, 1) + first + at(-1, 2, 1) + at(1, 2, 1)) / 4;
        const double excess = (first - aroundFirst + aroundSecond - second) / 2;
        difference += excess;
        squares += excess * excess;
        sums = {sums[0] + at(0, 0, 0), sums[1] + (first + second) / 2, sums[2] + at(1, 1, 2)};
        brightest = std::max({brightest, first, second});
    }
    const double count = quads * quads;
    const double imbalance = difference / sums[1];
    const bool isUsable = sums[1] > 0 && brightest < 0.95 * (sensor.white - sensor.black[1]) &&
                          std::abs(imbalance) < credibleImbalance && std::isfinite(sums[0] + sums[2]);
    if (!isUsable)
        return {};
    return Patch{{double(red.x()) / source.pixels.size().width(), double(red.y()) / source.pixels.size().height()},
                 {sums[0] / sums[1], 1, sums[2] / sums[1]},
                 imbalance,
                 2 * std::max(squares - difference * difference / count, 0.0) / (sums[1] * sums[1])};
}

// Up to `most` a side, spread evenly.
std::vector<Patch> patchesOf(const Source &source, int most)
{
    constexpr int quads = 4;
    const QSize room = (source.pixels.size() - QSize(6, 6)) / 2 - QSize(quads + 1, quads + 1);
    const int across = std::min(most, room.width() / quads + 1);
    const int down = std::min(most, room.height() / quads + 1);
    std::vector<Patch> patches;
    for (int index = 0; !room.isEmpty() && index < across * down; ++index) {
        const QPoint quad(1 + room.width() * (index % across) / std::max(across - 1, 1),
                          1 + room.height() * (index / across) / std::max(down - 1, 1));
        const std::optional<Patch> patch = withSampleType(source.pixels.sample(), [&]<typename Value>(Value) {
            return patchAt<Value>(source, source.sensor->red + quad * 2, quads);
        });
        if (patch)
            patches.push_back(*patch);
    }
    return patches;
}

double median(std::vector<double> values)
{
    const auto middle = values.begin() + std::ptrdiff_t(values.size() / 2);
    std::ranges::nth_element(values, middle);
    return *middle;
}

// Whether several of the frame's 4 x 4 parts agree within themselves on an imbalance, as texture and noise do not.
bool isUneven(const std::vector<Patch> &patches)
{
    std::array<std::vector<double>, 16> parts;
    for (const Patch &patch : patches)
        parts[int(patch.place.y() * 4) * 4 + int(patch.place.x() * 4)].push_back(patch.imbalance);
    const auto isSure = [](std::vector<double> values) {
        if (values.size() < 4)
            return false;
        const double middle = median(values);
        for (double &value : values)
            value = std::abs(value - middle);
        const double standardError = 1.86 * median(values) / std::sqrt(values.size());
        return std::abs(middle) > std::max(visibleImbalance, 5 * standardError);
    };
    return std::ranges::count_if(parts, isSure) >= 3;
}

double dot(const Vector3 &first, const Vector3 &second)
{
    return first[0] * second[0] + first[1] * second[1] + first[2] * second[2];
}

// At each point of a coarse grid, the shares of red, green and blue that make up the difference of the greens. Leaks
// depend on the angle of the light, and on its colour.
class Crosstalk {
public:
    static constexpr int side = 13;

    // Local regression (Cleveland's), from the whole frame down to the nearest cells. Each pass fits what the last
    // left, so a part with nothing to go by keeps the estimate of its surroundings.
    explicit Crosstalk(const std::vector<Patch> &patches)
    {
        std::vector<double> reds;
        std::vector<double> blues;
        for (const Patch &patch : patches) {
            reds.push_back(patch.colour[0]);
            blues.push_back(patch.colour[2]);
        }
        m_usual = {median(reds), 0, median(blues)};
        for (const int reach : {2 * side, 6, 3, 2, 2, 2, 1})
            refine(patches, reach);
    }

    Vector3 at(QPointF place) const
    {
        const QPointF cell = place * (side - 1);
        const int column = std::min(int(cell.x()), side - 2);
        const int row = std::min(int(cell.y()), side - 2);
        const Vector3 *upper = &m_shares[row * side + column];
        const Vector3 *lower = upper + side;
        Vector3 shares{};
        for (int colour = 0; colour < 3; ++colour)
            shares[colour] =
                std::lerp(std::lerp(upper[0][colour], upper[1][colour], cell.x() - column),
                          std::lerp(lower[0][colour], lower[1][colour], cell.x() - column), cell.y() - row);
        return shares;
    }

private:
    // Normal equations.
    struct Sums {
        Matrix3 products = Matrix3::diagonal({});
        Vector3 right{};

        void add(const Sums &other, double weight)
        {
            for (int row = 0; row < 3; ++row) {
                right[row] += weight * other.right[row];
                for (int column = 0; column < 3; ++column)
                    products.rows[row][column] += weight * other.products.rows[row][column];
            }
        }
    };

    void refine(const std::vector<Patch> &patches, int reach)
    {
        std::vector<Sums> nearest(m_shares.size());
        for (const Patch &patch : patches) {
            const Vector3 terms{patch.colour[0] - m_usual[0], 1, patch.colour[2] - m_usual[2]};
            const double error = patch.imbalance - dot(at(patch.place), patch.colour);
            Sums own;
            for (int row = 0; row < 3; ++row) {
                own.right[row] = terms[row] * error;
                own.products.rows[row] = {terms[row] * terms[0], terms[row], terms[row] * terms[2]};
            }
            // Cauchy's weights, so that fine stripes in the scene count for little.
            const QPoint point = (patch.place * (side - 1)).toPoint();
            nearest[point.y() * side + point.x()].add(own, 1 / (patch.variance + 2e-5 + error * error / 4));
        }
        for (int point = 0; point < side * side; ++point) {
            // The ridge holds back what the patches do not prove.
            Sums sums{Matrix3::diagonal({2e5, 1e5, 2e5})};
            for (int other = 0; other < side * side; ++other) {
                const int across = reach - std::abs(point % side - other % side);
                const int down = reach - std::abs(point / side - other / side);
                if (across > 0 && down > 0)
                    sums.add(nearest[other], double(across * down) / (reach * reach));
            }
            const Vector3 step = sums.products.inverted() * sums.right;
            Vector3 &shares = m_shares[point];
            shares = {shares[0] + step[0], shares[1] + step[1] - dot(step, m_usual), shares[2] + step[2]};
        }
    }

    Vector3 m_usual{}; // Red and blue over green. The fit is of what differs from these.
    std::array<Vector3, std::size_t(side) * side> m_shares{};
};

// Takes half of the difference from each green of a row. Red and blue are only read, so rows do not race.
template <typename Value>
void evenRow(const Source &source, const Crosstalk &crosstalk, int y)
{
    constexpr int run = 16; // Photosites that use the same shares.
    const Sensor &sensor = *source.sensor;
    const QSize size = source.pixels.size();
    const bool besideRed = (y - sensor.red.y()) % 2 == 0;
    const int beside = besideRed ? 0 : 2;
    const float black = sensor.black[beside + 1];
    const float sign = besideRed ? -0.5F : 0.5F;
    const float clipped = black + 0.98F * (sensor.white - black);
    auto *row = source.pixels.row<Value>(y);
    const auto *up = source.pixels.row<Value>(y > 0 ? y - 1 : 1);
    const auto *down = source.pixels.row<Value>(y + 1 < size.height() ? y + 1 : y - 1);
    const int length = std::min(run, size.width() / 128 * 2 + 2);
    for (int first = (sensor.red.x() + int(besideRed)) % 2; first < size.width(); first += length) {
        const Vector3 shares =
            crosstalk.at({std::min((first + length / 2.0) / size.width(), 1.0), double(y) / size.height()});
        for (int x = first; x < std::min(first + length, size.width()); x += 2) {
            const float green = float(row[x]) - black;
            const float sides = (float(row[x > 0 ? x - 1 : 1]) + float(row[x + 1 < size.width() ? x + 1 : x - 1])) / 2;
            const float ends = (float(up[x]) + float(down[x])) / 2;
            const auto difference = float(shares[1] * green + shares[beside] * (sides - sensor.black[beside]) +
                                          shares[2 - beside] * (ends - sensor.black[2 - beside]));
            const float most = float(credibleImbalance) * std::abs(green);
            const float evened = std::min(float(row[x]) + sign * std::clamp(difference, -most, most), sensor.white);
            // What has clipped must still be known to have.
            if (float(row[x]) < clipped)
                row[x] = Value(std::is_integral_v<Value> ? std::clamp(evened + 0.5F, 0.0F, float(fullScale<Value>))
                                                         : evened);
        }
    }
}

} // namespace

void evenGreens(const Source &source)
{
    if (!source.sensor || source.sensor->xTrans || source.pixels.channels() != 1 || !isUneven(patchesOf(source, 40)))
        return;
    const Crosstalk crosstalk(patchesOf(source, 100));
    forEachInParallel(source.pixels.size().height(), [&](int y, int) {
        withSampleType(source.pixels.sample(), [&]<typename Value>(Value) { evenRow<Value>(source, crosstalk, y); });
    });
}

} // namespace calotype
