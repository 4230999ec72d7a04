// The cells are joined by a smoothness term, as by Bruhn, Weickert and Schnörr (2005).

#include "pipeline/merge/flow.h"

#include "pipeline/compute/queue.h"
#include "pipeline/merge/cells.h"

namespace calotype::merge {
namespace {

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
