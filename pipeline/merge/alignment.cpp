// From coarse to fine, as in Bergen, Anandan, Hanna and Hingorani (1992).

#include "pipeline/merge/alignment.h"

#include "pipeline/compute/queue.h"
#include "pipeline/core/linear_system.h"
#include "pipeline/merge/cells.h"

namespace calotype::merge {
namespace {

constexpr int coarsestEdge = 80;

// Less most of what is smooth, which vignetting and tone mapping change.
Grey edgesOf(const Grey &tones)
{
    const Grey smooth = blurred(halved(halved(tones)));
    return Grey::made(tones.size(), [&](int x, int y) { return tones[y][x] - 0.7F * smooth.under(x, y, 4); });
}

float meanDifference(const Grey &guide, const Grey &frame, QPoint shift)
{
    const QRect whole({}, guide.size());
    const QRect area = whole & whole.translated(-shift);
    float sum = 0;
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (const float difference = guide[y][x] - frame[y + shift.y()][x + shift.x()]; !std::isnan(difference)) {
                sum += std::abs(difference);
                ++count;
            }
        }
    }
    return 3 * count < whole.width() * whole.height() ? HUGE_VALF : sum / float(count);
}

// Tries turns, scales and shifts of up to a sixth of the picture. Where the picture leaves it open, the least wins.
Matrix3 searched(const Grey &guide, const Grey &frame, const Warp &guess, float factor)
{
    const Grey guideEdges = edgesOf(guide);
    const Grey frameEdges = edgesOf(frame);
    const QPoint reach(guide.width() / 6, guide.height() / 6);
    std::array<std::pair<double, Matrix3>, 25> best{};
    forEachInParallel(int(best.size()), [&](int index, int) {
        const auto [turns, scales] = std::div(index, 5);
        const double turn = 0.04 * (turns - 2);
        const double scale = 0.04 * (scales - 2);
        const Matrix3 similarity =
            guess.homography * Matrix3{{{{1 + scale, -turn, 0}, {turn, 1 + scale, 0}, {0, 0, 1}}}};
        const Grey turned = warped(frameEdges, {guess.size, similarity}, factor);
        best[index] = {HUGE_VAL, guess.homography};
        for (int y = -reach.y(); y <= reach.y(); ++y) {
            for (int x = -reach.x(); x <= reach.x(); ++x) {
                const QPointF shift = QPointF(x, y) * factor / guess.radius();
                const double movement = std::hypot(shift.x(), shift.y()) + std::hypot(turn, scale);
                const double cost = (meanDifference(guideEdges, turned, {x, y}) + 0.002) * (1 + movement);
                if (cost < best[index].first)
                    best[index] = {cost, similarity * Matrix3{{{{1, 0, shift.x()}, {0, 1, shift.y()}, {0, 0, 1}}}}};
            }
        }
    });
    return std::ranges::min(best, {}, &std::pair<double, Matrix3>::first).second;
}

constexpr int unknowns = 8;
// The normal equations for a change of the homography's entries, with their right-hand side.
using Equations = std::array<std::array<double, unknowns + 1>, unknowns>;

// What has moved by itself fits badly, and so counts for little.
Equations equationsOf(const Plane<Cell> &cells, const Warp &warp, float factor)
{
    const double radius = warp.radius() / factor;
    Equations sums{};
    for (int index = 0; index < cells.width() * cells.height(); ++index) {
        const auto [row, column] = std::div(index, cells.width());
        const Cell &cell = cells[row][column];
        if (cell.xx + cell.yy <= 0)
            continue;
        const double x = ((column + 0.5) * cellSide * factor - warp.size.width() / 2.0) / warp.radius();
        const double y = ((row + 0.5) * cellSide * factor - warp.size.height() / 2.0) / warp.radius();
        const std::array<double, unknowns> across{x, y, 1, 0, 0, 0, -x * x, -x * y};
        const std::array<double, unknowns> down{0, 0, 0, x, y, 1, -x * y, -y * y};
        for (int first = 0; first < unknowns; ++first) {
            const double alongX = across[first] * cell.xx + down[first] * cell.xy;
            const double alongY = across[first] * cell.xy + down[first] * cell.yy;
            for (int second = 0; second < unknowns; ++second)
                sums[first][second] += (alongX * across[second] + alongY * down[second]) * radius * radius;
            sums[first][unknowns] += (across[first] * cell.x + down[first] * cell.y) * radius;
        }
    }
    return sums;
}

// Gauss and Newton's method, which remembers what the coarser levels have said. Where a frame is blurred, they say more
// than the fine ones.
class HomographyFit {
public:
    Matrix3 step(const Equations &level)
    {
        m_all = m_earlier;
        std::vector<Equation> rows;
        for (int row = 0; row < unknowns; ++row) {
            std::ranges::transform(m_all[row], level[row], m_all[row].begin(), std::plus());
            rows.emplace_back(m_all[row].data(), unknowns + 1);
        }
        // Damping keeps still what the picture says nothing of.
        for (int row = 0; row < unknowns; ++row)
            rows[row][row] += 3e4 + 1e-4 * (m_all[2][2] + m_all[5][5]);
        solve(rows);
        Matrix3 correction;
        for (int column = 0; column < unknowns; ++column) {
            const double change = rows[column][unknowns];
            correction.rows[column / 3][column % 3] += change;
            for (int row = 0; row < unknowns; ++row)
                m_earlier[row][unknowns] -= m_earlier[row][column] * change;
        }
        return correction;
    }

    void finishLevel()
    {
        m_earlier = m_all;
        for (auto &row : m_earlier)
            row[unknowns] = 0;
    }

private:
    Equations m_earlier{};
    Equations m_all{};
};

// How well the cells with any detail match. With few of those, the tones themselves decide.
double likenessOf(const Grey &guide, const Grey &frame)
{
    const Plane<Cell> cells = cellsOf(guide, frame);
    std::array<double, 5> sums{};
    for (int y = 0; y < guide.height(); ++y) {
        for (int x = 0; x < guide.width(); ++x)
            if (const double a = guide[y][x], b = frame[y][x]; !std::isnan(b))
                sums = {sums[0] + 1, sums[1] + a, sums[2] + b, sums[3] + a * a + b * b, sums[4] + a * b};
    }
    const auto [count, a, b, squares, product] = sums;
    if (3 * count < guide.width() * guide.height())
        return 0;
    const double flat = 1e-4 * count;
    double total = 0.02 * cells.width() * cells.height();
    double sum = total * (2 * (product - a * b / count) + flat) / (squares - (a * a + b * b) / count + flat);
    for (int y = 0; y < cells.height(); ++y) {
        for (int x = 0; x < cells.width(); ++x) {
            const double weight = ramp(0.004F, 0.03F, std::sqrt(std::max(cells[y][x].contrast, 0.F)));
            sum += weight * cells[y][x].correlation;
            total += weight;
        }
    }
    return sum / total;
}

// `light` is averaged over the pixels that become one, and `tone` comes after that.
template <typename Light, typename Tone>
Tones tonesOf(const Rgb &frame, const Light &light, const Tone &tone)
{
    const bool isLarge = double(frame.width()) * frame.height() > 1e6;
    const auto ofBlock = [&](Pixel a, Pixel b, Pixel c, Pixel d) {
        return tone(0.25F * (light(a) + light(b) + light(c) + light(d)));
    };
    const auto ofPixel = [&](int x, int y) { return tone(light(frame[y][x])); };
    std::vector<Grey> levels{isLarge ? halved(frame, ofBlock) : Grey::made(frame.size(), ofPixel)};
    while (std::max(levels.back().width(), levels.back().height()) > coarsestEdge &&
           std::min(levels.back().width(), levels.back().height()) >= 2 * cellSide)
        levels.push_back(halved(blurred(levels.back())));
    return {frame.size(), isLarge ? 2 : 1, levels};
}

} // namespace

// The square root evens out the noise.
Tones Tones::forBracket(const Rgb &frame, float gain, float ceiling)
{
    return tonesOf(
        frame, [scale = gain / ceiling](Pixel pixel) { return greyOf(lesser(pixel * scale, uniform(1))); },
        [](float level) { return std::sqrt(std::max(level + 0.002F, 0.F)); });
}

// Linear, since under any curve a bright thing grows as it blurs, and that would be taken for the lens's breathing.
Tones Tones::forStack(const Rgb &frame)
{
    const int step = stepFor(frame.size(), 30'000);
    double sum = 0;
    int count = 0;
    for (int y = 0; y < frame.height(); y += step)
        for (int x = 0; x < frame.width(); x += step, ++count)
            sum += greyOf(frame[y][x]);
    return tonesOf(
        frame, [](Pixel pixel) { return greyOf(pixel); },
        [gain = float(0.25 / std::max(sum / count, 1e-6))](float level) { return gain * level; });
}

Alignment align(const Tones &guide, const Tones &frame, const Matrix3 &guess, const std::stop_token &stop)
{
    const std::size_t coarsest = guide.levels.size() - 1;
    Warp warp{guide.size, guess};
    warp.homography = searched(guide.levels.back(), frame.levels.back(), warp, guide.factor(coarsest));
    const auto moved = [&](std::size_t level) { return warped(frame.levels[level], warp, guide.factor(level)); };
    HomographyFit fit;
    for (std::size_t level = coarsest + 1; level-- > 0;) {
        const double pixels = double(guide.levels[level].width()) * guide.levels[level].height();
        for (int step = 0; step < (pixels > 1.5e6 ? 1 : pixels > 2e5 ? 2 : 6); ++step) {
            Cancellation{stop}.check();
            const Plane<Cell> cells = cellsOf(guide.levels[level], moved(level));
            warp.homography = warp.homography * fit.step(equationsOf(cells, warp, guide.factor(level)));
        }
        fit.finishLevel();
    }
    // Small enough for parallax and defocus not to count.
    const std::size_t judged = coarsest - std::min<std::size_t>(coarsest, 1);
    return {warp, likenessOf(guide.levels[judged], moved(judged))};
}

} // namespace calotype::merge
