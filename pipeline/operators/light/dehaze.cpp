#include "kernels/shared/light.h"
#include "pipeline/operators/blur/grid.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/light/guided.h"
#include "pipeline/operators/table.h"

#include <numeric>

namespace calotype::operators {
namespace {

// The mean colour of the haziest hundredth of the picture: that whose darkest channel is brightest.
std::vector<float> measureAir(const std::vector<float> &planes)
{
    const std::size_t area = planes.size() / 3;
    std::vector<std::size_t> cells(area);
    std::iota(cells.begin(), cells.end(), 0);
    const auto count = std::ptrdiff_t(area / 100 + 1);
    std::ranges::partial_sort(cells, cells.begin() + count, std::greater(), [&](std::size_t cell) {
        return std::min({planes[cell], planes[area + cell], planes[2 * area + cell]});
    });

    std::vector<float> air(3);
    for (std::size_t channel = 0; channel < 3; ++channel)
        for (const std::size_t cell : std::span(cells).first(count))
            air[channel] += std::max(planes[channel * area + cell], 1e-6F) / float(count);
    // Haze is nearly grey. A strong colour here is that of a wall or a sunset, and taking it away would leave a cast.
    const float grey = (air[0] + air[1] + air[2]) / 3;
    for (float &channel : air)
        channel = std::clamp(channel, grey / 1.08F, grey * 1.08F);
    return air;
}

// The least of each patch, and then the greatest of those, which puts the edges of large things back in their place.
Image opened(Queue &queue, Image dark, int radius)
{
    for (const float sign : {1.0F, -1.0F})
        for (const int across : {0, 1})
            dark = queue.compute({"dehaze", "extreme"}, dark.rect(), 1, dark, radius, across, sign);
    return dark;
}

// After He, Sun and Tang, "Single image haze removal using dark channel prior" (2009).
struct Dehaze : PixelOperator {
    float amount = 0;

    static void describe(Table<Dehaze> &table)
    {
        table.type = {.id = "dehaze",
                      .label = Text::tr("Dehaze"),
                      .tooltip = Text::tr("Clears the veil of haze, mist or glare"),
                      .keywords = Keywords::tr("dehaze, haze, fog, mist"),
                      .stage = Stage::Scene,
                      .panel = {.section = ToolSection::Basic, .order = 50, .unfolded = true},
                      .programs = {"dehaze"},
                      .extraPrograms = {"guided", "blur/grid", "blur/columns"},
                      .maskable = true};
        table.number(&Dehaze::amount, signedSlider("amount", Text::tr("Amount"),
                                                   Text::tr("How much haze is taken away. Below 0, adds some")));
    }

    Image render(Context &context, const Image &in) const override
    {
        if (amount == 0)
            return in;
        Queue &queue = context.queue();
        const auto shrunk = [&] {
            return blur::shrunk(queue, in, blur::cellsUnder(in.rect(), Direction::Both), Direction::Both);
        };
        const auto airOf = [&](const Image &cells) { return measureAir(queue.download(cells)); };
        const Statistic measured = context.shared("air light", 0, {shrunk, airOf, blur::cellSize, blur::gridMargin(0)});
        const QSize preview = context.previewRaster().size();
        const int radius = std::max(preview.width(), preview.height()) / 100 + 1;
        const kernels::Air air{measured[0], measured[1], measured[2]};
        const Image lines = guidedLines(context, {"transmission", {0.015, 0.05}, 0.03F, 2 * radius}, [&] {
            const Image dark = queue.compute({"dehaze", "dark_channel"}, in.rect(), 1, in, air);
            return std::pair(dark, opened(queue, dark, radius));
        });
        return context.map("dehaze", in, lines, air, 0.9F * amount / 100);
    }
};

} // namespace

OperatorType dehazeType()
{
    return typeOf<Dehaze>();
}

} // namespace calotype::operators
