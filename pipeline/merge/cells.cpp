// Lucas and Kanade's method (1981), with the mean gradient of both pictures, after Benhimane and Malis (2004). Each
// cell has a brightness and a contrast of its own, so neither exposure nor a phone's tone mapping matters.

#include "pipeline/merge/cells.h"

namespace calotype::merge {
namespace {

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
    // Contrasts that are far apart mean that one is blurred, or shows something else.
    const float likeness = 2 / (gain * gain + 1 / (gain * gain));
    const float belief = std::max(correlation, 0.F) * likeness * likeness * likeness * likeness;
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

} // namespace

Plane<Cell> cellsOf(const Grey &guide, const Grey &frame)
{
    const QRect inner = QRect({}, guide.size()).adjusted(1, 1, -1, -1);
    return Plane<Cell>::made(
        {(guide.width() + cellSide - 1) / cellSide, (guide.height() + cellSide - 1) / cellSide}, [&](int x, int y) {
            const QRect area = QRect(x * cellSide, y * cellSide, cellSide, cellSide) & inner;
            return std::min(area.width(), area.height()) < cellSide / 2 ? Cell() : cellAt(guide, frame, area);
        });
}

} // namespace calotype::merge
