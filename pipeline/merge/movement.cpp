// Something has moved where two frames differ by more than their noise explains, as in Granados, Kim, Tompkin and
// Theobalt (2013). The noise is measured on the differences themselves, so it is right for any kind of file.

#include "pipeline/merge/movement.h"

#include <bit>

namespace calotype::merge {
namespace {

// The variance of the difference between two pictures, for each stop below a ceiling of 1.
class Noise {
public:
    Noise(const Rgb &cleaner, const Rgb &noisier)
    {
        std::array<std::array<std::vector<float>, stops>, 3> bins;
        const int step = stepFor(cleaner.size(), 40'000);
        std::size_t count = 0;
        for (int y = 0; y < cleaner.height(); y += step) {
            for (int x = 0; x < cleaner.width(); x += step) {
                const Pixel difference = cleaner[y][x] - noisier[y][x];
                if (brightestOf(cleaner[y][x]) > 0.95F)
                    continue;
                ++count;
                for (int colour = 0; colour < 3; ++colour)
                    bins[colour][stopOf(cleaner[y][x][colour])].push_back(std::abs(difference[colour]));
            }
        }
        for (int colour = 0; colour < 3; ++colour)
            fit(m_variances[colour], bins[colour], count);
    }

    Pixel at(Pixel level) const
    {
        return Pixel{m_variances[0][stopOf(level[0])], m_variances[1][stopOf(level[1])],
                     m_variances[2][stopOf(level[2])], 1};
    }

private:
    static constexpr int stops = 20;
    using Variances = std::array<float, stops>;

    // The darkest is 0.
    static int stopOf(float level)
    {
        return std::clamp((std::bit_cast<qint32>(level) >> 23) - 127 + stops, 0, stops - 1);
    }

    // A thing that has moved may have a tone to itself, and must not pass for noise. So the commonest tones set a limit
    // for the others: darker ones have no more noise, and in brighter ones it grows no faster than the light.
    static void fit(Variances &variances, const std::array<std::vector<float>, stops> &bins, std::size_t count)
    {
        const auto varianceOf = [&](int stop) { return std::pow(quantileOf(bins[stop], 0.4) / 0.524F, 2.F); };
        int middle = 0;
        for (std::size_t below = 0; middle + 1 < stops && 2 * (below += bins[middle].size()) < count;)
            ++middle;
        const float typical = varianceOf(middle);
        for (int stop = 0; stop < stops; ++stop) {
            const float likely = std::ldexp(typical, std::max(stop - middle, 0));
            variances[stop] = (bins[stop].size() < 20 ? likely : std::min(varianceOf(stop), 3 * likely)) + 1e-9F;
        }
    }

    std::array<Variances, 3> m_variances{};
};

// The square of the difference, where 1 is what is to be expected. `slack` is a misalignment that does no harm.
Grey surpriseOf(const Rgb &cleaner, const Rgb &noisier, const Comparison &comparison, float slack)
{
    const Noise noise(cleaner, noisier);
    const float floor = comparison.floor / comparison.ceiling;
    return Grey::made(cleaner.size(), [&](int x, int y) {
        const Pixel own = cleaner[y][x];
        const Pixel difference = own - noisier[y][x];
        const Pixel across = cleaner.nearest(x + 1, y) - cleaner.nearest(x - 1, y);
        const Pixel down = cleaner.nearest(x, y + 1) - cleaner.nearest(x, y - 1);
        // A colour's weak channels are only as sure as the whole.
        const Pixel allowed = comparison.tolerance * (0.75F * own + 0.25F * brightestOf(own)) + floor;
        const Pixel surprise =
            difference * difference /
            (noise.at(own) + allowed * allowed + slack * slack / 4 * (across * across + down * down));
        return std::min((surprise[0] + surprise[1] + surprise[2]) / 3, 40.F);
    });
}

Rgb halvedBelow(const Rgb &frame, float ceiling)
{
    return halved(frame, [top = uniform(ceiling)](Pixel a, Pixel b, Pixel c, Pixel d) {
        return 0.25F / top * (lesser(a, top) + lesser(b, top) + lesser(c, top) + lesser(d, top));
    });
}

// The cells that hang together with `start`, which are cleared in `left`.
std::vector<QPoint> takePart(const Grey &left, QPoint start)
{
    std::vector<QPoint> part{start};
    left[start.y()][start.x()] = 0;
    for (std::size_t next = 0; next < part.size(); ++next) {
        for (const QPoint step : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)}) {
            const QPoint place = part[next] + step;
            if (left.bitmap().rect().contains(place) && std::exchange(left[place.y()][place.x()], 0.F) > 0)
                part.push_back(place);
        }
    }
    return part;
}

} // namespace

// At two sizes: the fine one sees what has shifted a little, and the coarse one what hides in the noise.
Grey movementBetween(const Rgb &guide, const Rgb &frame, const Comparison &comparison)
{
    Rgb cleaner = halvedBelow(guide, comparison.ceiling);
    Rgb noisier = halvedBelow(frame, comparison.ceiling * comparison.ratio);
    if (comparison.ratio > 1)
        std::swap(cleaner, noisier);
    const Grey fine = blurred(halved(surpriseOf(cleaner, noisier, comparison, 0.15F)));
    const Grey coarse = blurred(surpriseOf(halved(halved(cleaner)), halved(halved(noisier)), comparison, 0.05F));
    return Grey::made(fine.size(),
                      [&](int x, int y) { return ramp(2.5F, 6, std::max(fine[y][x], coarse.under(x, y, 2))); });
}

Grey movementAround(const Grey &movement, const Grey &marked)
{
    constexpr double leastShare = 0.15;
    const Grey left = Grey::made(movement.size(), [&](int x, int y) { return movement[y][x] > 0.2F ? 1.F : 0.F; });
    const Grey chosen = Grey::made(movement.size(), [](int, int) { return 0.F; });
    for (int y = 0; y < left.height(); ++y) {
        for (int x = 0; x < left.width(); ++x) {
            if (left[y][x] == 0)
                continue;
            const std::vector<QPoint> part = takePart(left, {x, y});
            double sum = 0;
            for (const QPoint cell : part)
                sum += marked[cell.y()][cell.x()];
            for (const QPoint cell : part)
                chosen[cell.y()][cell.x()] = sum > leastShare * double(part.size()) ? 1 : 0;
        }
    }
    return chosen;
}

} // namespace calotype::merge
