#include "pipeline/merge/exposure.h"

#include "pipeline/merge/frame.h"

namespace calotype::merge {
namespace {

constexpr int blockSide = 6;

// The means of a small block in two frames, which have far less noise than a pixel.
struct Pair {
    Pixel guide;
    Pixel frame;
    QPoint place;
};

// Only where neither has clipped.
std::vector<Pair> pairsOf(const Rgb &guide, const Rgb &frame, const Grey &covered)
{
    const int step = std::max(stepFor(guide.size(), 60'000), blockSide / 2);
    std::vector<Pair> pairs;
    for (int top = 0; top + blockSide <= guide.height(); top += step) {
        for (int left = 0; left + blockSide <= guide.width(); left += step) {
            Pair pair{{}, {}, {left, top}};
            Pixel most{};
            for (int index = 0; index < blockSide * blockSide; ++index) {
                const Pixel own = guide[top + index / blockSide][left + index % blockSide];
                const Pixel other = frame[top + index / blockSide][left + index % blockSide];
                pair.guide += own / float(blockSide * blockSide);
                pair.frame += other / float(blockSide * blockSide);
                most = greater(most, greater(own, other));
            }
            if (trustIn(most[3]) > 0.9F && covered[top / 2][left / 2] > 0.9F)
                pairs.push_back(pair);
        }
    }
    return pairs;
}

// Of values and their weights.
float weightedMedian(std::vector<std::pair<float, float>> votes, float fallback)
{
    std::ranges::sort(votes);
    double rest = 0;
    for (const auto &vote : votes)
        rest += vote.second / 2;
    for (const auto &[value, weight] : votes) {
        rest -= weight;
        if (rest <= 0)
            return value;
    }
    return fallback;
}

// With 1 as the fourth value, and for all if there are none.
Pixel medianOf(const std::vector<Pixel> &gains)
{
    Pixel median = uniform(1);
    for (int colour = 0; colour < 3 && !gains.empty(); ++colour) {
        std::vector<float> values(gains.size());
        std::ranges::transform(gains, values.begin(), [colour](Pixel gain) { return gain[colour]; });
        median[colour] = std::clamp(quantileOf(std::move(values)), 0.5F, 2.F);
    }
    return median;
}

std::vector<float> sortedGreens(const Rgb &frame)
{
    const int step = stepFor(frame.size(), 30'000);
    std::vector<float> greens;
    for (int y = step / 2; y < frame.height(); y += step)
        for (int x = step / 2; x < frame.width(); x += step)
            greens.push_back(frame[y][x][1]);
    std::ranges::sort(greens);
    return greens;
}

} // namespace

// More light keeps the order of the tones (Grossberg and Nayar, 2003).
float roughRatio(const Rgb &guide, const Rgb &frame)
{
    const std::vector<float> guides = sortedGreens(guide);
    const std::vector<float> frames = sortedGreens(frame);
    std::vector<std::pair<float, float>> votes;
    for (std::size_t index = 0; index < guides.size(); index += 8)
        if (const auto [low, high] = std::minmax(guides[index], frames[index]); low > 1e-5F && high < 0.8F)
            votes.emplace_back(frames[index] / guides[index], std::sqrt(low));
    return weightedMedian(std::move(votes), 0);
}

// The brighter frame decides a block's weight. By the other, those would be favoured that noise has raised.
float exposureRatio(const Rgb &guide, const Rgb &frame, const Grey &covered, float rough)
{
    std::vector<std::pair<float, float>> votes;
    for (const Pair &pair : pairsOf(guide, frame, covered))
        if (greyOf(pair.guide) > 0 && greyOf(pair.frame) > 0)
            votes.emplace_back(greyOf(pair.frame) / greyOf(pair.guide), greyOf(rough > 1 ? pair.frame : pair.guide));
    return weightedMedian(std::move(votes), rough);
}

void matchLocally(const Rgb &frame, const Rgb &guide, const Grey &covered, float ratio)
{
    constexpr int cellsAlong = 24;
    const int side = std::max(std::max(frame.width(), frame.height()) / cellsAlong, 4 * blockSide);
    const QSize size(frame.width() / side + 1, frame.height() / side + 1);
    std::vector<std::vector<Pixel>> votes(std::size_t(size.width()) * size.height());
    for (const Pair &pair : pairsOf(guide, frame, covered)) {
        // Dark tones say little, and a large difference is something that has moved.
        const float floor = 0.08F * greyOf(pair.frame);
        const Pixel gain = (pair.guide * ratio + floor) / (pair.frame + floor);
        if (std::min(greyOf(pair.frame), greyOf(pair.guide)) > 0.01F && gain[1] > 0.6F && gain[1] < 1.6F)
            votes[pair.place.y() / side * size.width() + pair.place.x() / side].push_back(gain);
    }
    // The fourth value is the weight, by which the others are multiplied.
    Rgb sums = Rgb::made(size, [&](int x, int y) {
        const std::vector<Pixel> &gains = votes[y * size.width() + x];
        return medianOf(gains) * float(gains.size());
    });
    // Far from any votes, as in a clipped sky, the whole picture's white balance still holds.
    std::vector<Pixel> all;
    for (const std::vector<Pixel> &gains : votes)
        all.insert(all.end(), gains.begin(), gains.end());
    sums = blurred(blurred(sums));
    sums.forEach([usual = medianOf(all)](Pixel &sum, int, int) { sum = (sum + 2.F * usual) / (sum[3] + 2); });
    frame.forEach([&](Pixel &pixel, int x, int y) { pixel *= sums.under(x, y, float(side)); });
}

} // namespace calotype::merge
