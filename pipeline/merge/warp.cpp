#include "pipeline/merge/warp.h"

#include "pipeline/compute/queue.h"

#include <numbers>

namespace calotype::merge {
namespace {

constexpr int taps = 6;
constexpr int phases = 128;

using Places = std::vector<std::array<float, 2>>;
using Weights = std::array<float, taps>;

// Lanczos's window with three lobes, which blurs less than a cubic.
std::vector<Weights> lanczosTable()
{
    const auto sinc = [](double t) { return t == 0 ? 1 : std::sin(std::numbers::pi * t) / (std::numbers::pi * t); };
    std::vector<Weights> table(phases + 1);
    for (int phase = 0; phase <= phases; ++phase) {
        float total = 0;
        for (int tap = 0; tap < taps; ++tap) {
            const double t = tap - 2 - double(phase) / phases;
            total += table[phase][tap] = float(sinc(t) * sinc(t / 3));
        }
        for (float &weight : table[phase])
            weight /= total;
    }
    return table;
}

int mirrored(int index, int length)
{
    return std::clamp(index < 0 ? -1 - index : index < length ? index : 2 * length - 1 - index, 0, length - 1);
}

// `first` is the top left one of the taps, and `stride` leads to the next row.
inline Pixel interpolated(const Pixel *first, std::ptrdiff_t stride, const Weights &across, const Weights &down)
{
    const std::array<Pixel, taps> weights{uniform(across[0]), uniform(across[1]), uniform(across[2]),
                                          uniform(across[3]), uniform(across[4]), uniform(across[5])};
    Pixel sum{};
    for (int line = 0; line < taps; ++line) {
        const Pixel *in = first + line * stride;
        sum += down[line] * ((weights[0] * in[0] + weights[1] * in[1]) + (weights[2] * in[2] + weights[3] * in[3]) +
                             (weights[4] * in[4] + weights[5] * in[5]));
    }
    // In linear light the lobes would draw rings around what is bright, so the four nearest pixels set limits.
    constexpr float leeway = 0.2F;
    const Pixel *upper = first + 2 * stride + 2;
    const Pixel *lower = upper + stride;
    const Pixel low = lesser(lesser(upper[0], upper[1]), lesser(lower[0], lower[1]));
    const Pixel high = greater(greater(upper[0], upper[1]), greater(lower[0], lower[1]));
    sum = lesser(greater(sum, low - leeway * greater(low, -low)), high + leeway * greater(high, -high));
    sum[3] = high[3];
    return sum;
}

} // namespace

double Warp::magnification() const
{
    const auto &rows = homography.rows;
    return std::sqrt(std::abs(rows[0][0] * rows[1][1] - rows[0][1] * rows[1][0])) / std::abs(rows[2][2]);
}

// It is smooth, so it is computed for every few pixels and straight in between.
void Warp::mapRow(int y, float factor, Places &places) const
{
    constexpr int stride = 8;
    const auto exactly = [&](int x) {
        const double fullX = (x + 0.5) * factor;
        const double fullY = (y + 0.5) * factor;
        const Vector3 there =
            homography * Vector3{(fullX - size.width() / 2.0) / radius(), (fullY - size.height() / 2.0) / radius(), 1};
        const Pixel rest = flow.isNull() ? Pixel{} : flow.at(float(fullX) / cell, float(fullY) / cell);
        const auto place = [&](int axis, int length) {
            const double full = there[axis] / there[2] * radius() + length / 2.0 + rest[axis];
            return std::abs(full) < 1e6 ? float(full / factor) : -1e6F;
        };
        return std::array{place(0, size.width()), place(1, size.height())};
    };
    const int count = int(places.size());
    auto next = exactly(0);
    for (int first = 0; first < count; first += stride) {
        const auto last = std::exchange(next, exactly(first + stride));
        for (int step = 0; step < std::min(stride, count - first); ++step) {
            const float share = float(step) / stride;
            places[first + step] = {last[0] + share * (next[0] - last[0]), last[1] + share * (next[1] - last[1])};
        }
    }
}

Grey Warp::coverage() const
{
    static constexpr float fade = 12;
    const Grey covered(halfOf(size));
    forEachInParallel(covered.height(), [&](int y, int) {
        Places places(covered.width());
        mapRow(y, 2, places);
        for (int x = 0; x < covered.width(); ++x) {
            // An edge that both frames have needs no fade.
            const auto inside = [](float place, float own) { return (place + 1) / std::min(own + 1, fade); };
            const auto along = [&](float place, int index, int length) {
                const float own = float(index) + 0.5F;
                return std::min(inside(place, own), inside(float(length) - place, float(length) - own));
            };
            covered[y][x] =
                ramp(0.1F, 0.9F,
                     std::min(along(places[x][0], x, covered.width()), along(places[x][1], y, covered.height())));
        }
    });
    return covered;
}

Rgb warped(const Rgb &frame, const Warp &warp, const std::stop_token &stop)
{
    static const std::vector<Weights> table = lanczosTable();
    const int width = frame.width();
    const int height = frame.height();
    const Rgb result(frame.size());
    forEachInParallel(height, [&](int y, int) {
        Cancellation{stop}.check();
        Places places(width);
        warp.mapRow(y, 1, places);
        Pixel *out = result[y];
        for (const auto &[across, down] : places) {
            const auto split = [](float place) {
                const float first = place - 2.5F;
                const int whole = int(first) - int(first < 0);
                return std::pair(whole, (int((first - float(whole)) * 2 * phases) + 1) / 2);
            };
            const auto [left, phaseX] = split(across);
            const auto [top, phaseY] = split(down);
            if (left >= 0 && top >= 0 && left + taps <= width && top + taps <= height) {
                *out++ = interpolated(frame[top] + left, width, table[phaseX], table[phaseY]);
                continue;
            }
            std::array<Pixel, std::size_t(taps) * taps> around{};
            for (int tap = 0; tap < taps * taps; ++tap)
                around[tap] = frame[mirrored(top + tap / taps, height)][mirrored(left + tap % taps, width)];
            *out++ = interpolated(around.data(), taps, table[phaseX], table[phaseY]);
        }
    });
    return result;
}

Grey warped(const Grey &frame, const Warp &warp, float factor)
{
    const Grey result(frame.size());
    const auto width = float(frame.width());
    const auto height = float(frame.height());
    forEachInParallel(frame.height(), [&](int y, int) {
        Places places(frame.width());
        warp.mapRow(y, factor, places);
        std::ranges::transform(places, result[y], [&](const std::array<float, 2> &place) {
            const auto [across, down] = place;
            return across >= 0 && down >= 0 && across <= width && down <= height ? frame.at(across, down) : NAN;
        });
    });
    return result;
}

} // namespace calotype::merge
