// Lucas and Kanade's method (1981) in small cells, from coarse to fine as in Bergen, Anandan, Hanna and Hingorani
// (1992), and with the mean gradient of both pictures, after Benhimane and Malis (2004). Each cell has a brightness and
// a contrast of its own, so neither exposure nor a phone's tone mapping matters. The flow joins the cells with a
// smoothness term, as Bruhn, Weickert and Schnörr (2005) do.

#include "pipeline/merge/alignment.h"

#include "pipeline/compute/queue.h"
#include "pipeline/core/linear_system.h"

namespace calotype::merge {
namespace {

constexpr int cellSide = 8;
constexpr int coarsestEdge = 80;

// What a cell says of the step `d` that would bring the frame onto the guide: A d = b, weighted by how sure that is.
struct Cell {
    float xx = 0;
    float xy = 0;
    float yy = 0;
    float x = 0;
    float y = 0;
    float correlation = 0;
    float contrast = 0; // The greater of the two pictures' variances.
};

Cell cellAt(const Grey &guide, const Grey &frame, const QRect &area)
{
    // The four values are the two tones, and their gradient. Counting from one of them keeps the sums precise.
    const Pixel origin{guide[area.center().y()][area.center().x()], frame[area.center().y()][area.center().x()], 0, 0};
    Pixel sum{};
    std::array<Pixel, 4> products{};
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const float *a = guide[y];
        const float *b = frame[y];
        const int row = guide.width();
        for (int x = area.left(); x <= area.right(); ++x) {
            const Pixel value = Pixel{a[x], b[x], 0.25F * (a[x + 1] - a[x - 1] + b[x + 1] - b[x - 1]),
                                      0.25F * (a[x + row] - a[x - row] + b[x + row] - b[x - row])} -
                                origin;
            sum += value;
            products[0] += value[0] * value;
            products[1] += value[1] * value;
            products[2] += value[2] * value;
            products[3] += value[3] * value;
        }
    }
    if (std::isnan(sum[1] + sum[2] + sum[3]))
        return {};
    const auto count = float(area.width() * area.height());
    for (int index = 0; index < 4; ++index)
        products[index] = (products[index] - sum[index] / count * sum) / count;

    constexpr float faint = 1e-6F;
    constexpr float bestPrecision = 0.15F; // Pixels.
    const auto &[ofGuide, ofFrame, ofX, ofY] = products;
    const float gain = std::sqrt(std::sqrt((ofGuide[0] + faint) / (ofFrame[1] + faint)));
    const float correlation = ofGuide[1] / std::sqrt((ofGuide[0] + faint) * (ofFrame[1] + faint));
    const float misfit = std::max(ofGuide[0] / (gain * gain) + ofFrame[1] * gain * gain - 2 * ofGuide[1], 0.F);
    const float belief = std::max(correlation, 0.F);
    const float weight = count * belief * belief / (misfit + bestPrecision * bestPrecision * (ofX[2] + ofY[3]) + faint);
    const Pixel difference = weight * (ofGuide / gain - ofFrame * gain);
    return {weight * ofX[2],
            weight * ofX[3],
            weight * ofY[3],
            difference[2],
            difference[3],
            correlation,
            std::max(ofGuide[0], ofFrame[1])};
}

Plane<Cell> cellsOf(const Grey &guide, const Grey &frame)
{
    const QRect inner = QRect({}, guide.size()).adjusted(1, 1, -1, -1);
    return Plane<Cell>::made(
        {(guide.width() + cellSide - 1) / cellSide, (guide.height() + cellSide - 1) / cellSide}, [&](int x, int y) {
            const QRect area = QRect(x * cellSide, y * cellSide, cellSide, cellSide) & inner;
            return std::min(area.width(), area.height()) < cellSide / 2 ? Cell() : cellAt(guide, frame, area);
        });
}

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

// One step of Gauss and Newton's method. What has moved by itself fits badly, and so counts for little.
Matrix3 correctionFrom(const Plane<Cell> &cells, const Warp &warp, float factor)
{
    constexpr int unknowns = 8;
    const double radius = warp.radius() / factor;
    std::array<std::array<double, unknowns + 1>, unknowns> sums{};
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
                sums[first][second] += alongX * across[second] + alongY * down[second];
            sums[first][unknowns] += across[first] * cell.x + down[first] * cell.y;
        }
    }
    // Damping keeps still what the picture says nothing of.
    const double damping = 30 + 1e-4 * (sums[2][2] + sums[5][5]);
    std::vector<Equation> rows;
    for (int index = 0; index < unknowns; ++index)
        rows.emplace_back(sums[index].data(), unknowns + 1)[index] += damping;
    solve(rows);
    Matrix3 correction;
    for (int index = 0; index < unknowns; ++index)
        correction.rows[index / 3][index % 3] += rows[index][unknowns] / radius;
    return correction;
}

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

// Gauss and Seidel's sweeps, on a flow in pixels of the cells' own level. Neighbours that differ much hold each other
// less (Charbonnier), so that a near thing can move against its background.
void relax(const Plane<Pixel> &flow, const Plane<Cell> &cells)
{
    constexpr float stiffness = 60;
    constexpr float pull = 0.3F; // Towards the homography.
    const auto start = Plane<Pixel>::made(flow.size(), [&](int x, int y) { return flow[y][x]; });
    for (int sweep = 0; sweep < 12; ++sweep) {
        for (int index = 0; index < flow.width() * flow.height(); ++index) {
            const auto [y, x] =
                std::div(sweep % 2 == 0 ? index : flow.width() * flow.height() - 1 - index, flow.width());
            const Cell &cell = cells[y][x];
            const Pixel from = start[y][x];
            Pixel wanted{cell.x + cell.xx * from[0] + cell.xy * from[1],
                         cell.y + cell.xy * from[0] + cell.yy * from[1]};
            float held = pull;
            for (const QPoint step : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)}) {
                const Pixel other = flow.nearest(x + step.x(), y + step.y());
                const Pixel apart = (other - flow[y][x]) * (other - flow[y][x]);
                const float tie = stiffness / std::sqrt(1 + 4 * (apart[0] + apart[1]));
                wanted += tie * other;
                held += tie;
            }
            const float xx = cell.xx + held;
            const float yy = cell.yy + held;
            const Pixel solved = Pixel{yy * wanted[0] - cell.xy * wanted[1], xx * wanted[1] - cell.xy * wanted[0]} /
                                 (xx * yy - cell.xy * cell.xy);
            flow[y][x] = lesser(greater(solved, from - 1.5F), from + 1.5F);
        }
    }
}

} // namespace

Tones::Tones(const Rgb &frame, float gain, float ceiling)
    : size(frame.size()), firstFactor(double(size.width()) * size.height() > 1e6 ? 2 : 1)
{
    // The square root evens out the noise.
    const auto light = [=](Pixel pixel) {
        const Pixel held = lesser(pixel * (gain / ceiling), uniform(1));
        return 0.25F * (held[0] + held[2]) + 0.5F * held[1];
    };
    const auto tone = [](float level) { return std::sqrt(std::max(level + 0.002F, 0.F)); };
    levels.push_back(firstFactor == 1 ? Grey::made(size, [&](int x, int y) { return tone(light(frame[y][x])); })
                                      : halved(frame, [&](Pixel a, Pixel b, Pixel c, Pixel d) {
                                            return tone(0.25F * (light(a) + light(b) + light(c) + light(d)));
                                        }));
    while (std::max(levels.back().width(), levels.back().height()) > coarsestEdge &&
           std::min(levels.back().width(), levels.back().height()) >= 2 * cellSide)
        levels.push_back(halved(blurred(levels.back())));
}

Alignment align(const Tones &guide, const Tones &frame, const Matrix3 &guess, const std::stop_token &stop)
{
    const std::size_t coarsest = guide.levels.size() - 1;
    Warp warp{guide.size, guess};
    warp.homography = searched(guide.levels.back(), frame.levels.back(), warp, guide.factor(coarsest));
    const auto moved = [&](std::size_t level) { return warped(frame.levels[level], warp, guide.factor(level)); };
    for (std::size_t level = coarsest + 1; level-- > 0;) {
        const double pixels = double(guide.levels[level].width()) * guide.levels[level].height();
        for (int step = 0; step < (pixels > 1.5e6 ? 1 : pixels > 2e5 ? 2 : 6); ++step) {
            Cancellation{stop}.check();
            warp.homography =
                warp.homography * correctionFrom(cellsOf(guide.levels[level], moved(level)), warp, guide.factor(level));
        }
    }
    // Small enough for parallax and defocus not to count.
    const std::size_t judged = coarsest - std::min<std::size_t>(coarsest, 1);
    return {warp, likenessOf(guide.levels[judged], moved(judged))};
}

void addFlow(Warp &warp, const Tones &guide, const Tones &frame, const std::stop_token &stop)
{
    for (std::size_t level = std::max<std::size_t>(guide.levels.size() - 1, 1); level-- > 0;) {
        const float factor = guide.factor(level);
        const double pixels = double(guide.levels[level].width()) * guide.levels[level].height();
        for (int step = 0; step < (pixels > 1.5e6 ? 1 : pixels > 2e5 ? 2 : 4); ++step) {
            Cancellation{stop}.check();
            const Plane<Cell> cells = cellsOf(guide.levels[level], warped(frame.levels[level], warp, factor));
            const float cell = cellSide * factor;
            const auto flow = Plane<Pixel>::made(cells.size(), [&](int x, int y) {
                return warp.flow.isNull() ? Pixel{} : warp.flow.under(x, y, warp.cell / cell) / factor;
            });
            relax(flow, cells);
            flow.forEach([factor](Pixel &value, int, int) { value *= factor; });
            warp.flow = flow;
            warp.cell = cell;
        }
    }
}

} // namespace calotype::merge
