#include "kernels/shared/denoise.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

// How kernels/nlmeans.cl divides its work on a device. The sizes are the fastest that were measured.
struct Blocks {
    Blocks(Queue &queue, int patch)
    {
        const int lanes = queue.device().lanes;
        const bool isScalar = lanes == 1;
        const int rows = isScalar ? 8 : 16;
        const int vectors = isScalar ? 1 : 128 / lanes;
        const std::size_t offsetBytes = sizeof(float) * rows * vectors * lanes;
        const std::size_t batch =
            isScalar ? 1 : std::clamp<std::size_t>(queue.device().localMemory / offsetBytes, 1, 15);
        kernel.defines = QString("-DPATCH=%1 -DROWS=%2 -DVECTORS=%3 -DBATCH=%4")
                             .arg(patch)
                             .arg(rows)
                             .arg(vectors)
                             .arg(batch)
                             .toStdString();

        const auto localBytes = [&](QSize items) { return items.width() * offsetBytes * batch; };
        group = queue.fitGroup(kernel, {isScalar ? 128 : 1, 1}, localBytes);
        sums = {localBytes(group)};
        size = {(group.width() * vectors * lanes - 2 * patch) / lanes * lanes, rows};
        if (size.isEmpty())
            throw Error(Text::tr("The work-groups of %1 are too small for this patch radius").arg(queue.device().name));
    }

    Work covering(const QRect &rect) const
    {
        return {{((rect.width() - 1) / size.width() + 1) * group.width(), (rect.height() - 1) / size.height() + 1},
                group};
    }

    Kernel kernel{"nlmeans", "nlmeans"};
    QSize group;
    Local sums;
    QSize size; // The pixels that a group gives.
};

// Buades, Coll and Morel, "A non-local algorithm for image denoising" (2005), with the weights and the parameters of
// darktable's non-local means.
struct NonLocalMeans : PixelOperator {
    int radius = 2;
    float strength = 50;
    float luma = 0.5F;
    float chroma = 1;
    int search = 7;

    static void describe(Table<NonLocalMeans> &table)
    {
        table.type = {.id = "nlmeans",
                      .label = Text::tr("Smooth noise reduction"),
                      .tooltip =
                          Text::tr("Non-local means: averages pixels whose surroundings look alike. Judge it at 100%"),
                      .stage = Stage::Denoise,
                      .panel = {.section = ToolSection::Detail, .order = 30, .onlyIfUsed = true},
                      .maskable = true,
                      .costly = true};
        table.number(&NonLocalMeans::strength, {.key = "strength",
                                                .label = Text::tr("Strength"),
                                                .tooltip = Text::tr("How unlike two patches may be and still be mixed"),
                                                .range = {0, 100000},
                                                .softRange = Range{1, 1000},
                                                .travel = Parameter::Travel::Logarithmic,
                                                .decimals = 0});
        table.number(&NonLocalMeans::luma, {.key = "luma",
                                            .label = Text::tr("Luminance"),
                                            .tooltip = Text::tr("How much of the noise in lightness is removed"),
                                            .isFraction = true});
        table.number(&NonLocalMeans::chroma, {.key = "chroma",
                                              .label = Text::tr("Colour"),
                                              .tooltip = Text::tr("How much of the noise in colour is removed"),
                                              .isFraction = true});
        table.number(&NonLocalMeans::radius, {.key = "radius",
                                              .label = Text::tr("Patch radius"),
                                              .tooltip = Text::tr("The size of the surroundings that are compared"),
                                              .range = {0, 10},
                                              .softRange = Range{1, 4},
                                              .unit = Unit::Pixels});
        table.number(&NonLocalMeans::search,
                     {.key = "search",
                      .label = Text::tr("Search radius"),
                      .tooltip = Text::tr("How far to look. Twice as far takes four times as long"),
                      .range = {1, 20},
                      .softRange = Range{2, 12},
                      .unit = Unit::Pixels});
    }

    static int scaled(int length, double scale) { return int(std::ceil(length * scale)); }

    int margin(const Raster &raster) const override
    {
        return radius == 0 ? 0 : scaled(radius, raster.scale) + scaled(search, raster.scale);
    }

    Image render(Context &context, const Image &in) const override
    {
        if (radius == 0)
            return in;
        Queue &queue = context.queue();
        const int patch = scaled(radius, context.scale());
        const int reach = scaled(search, context.scale());
        const Blocks blocks(queue, patch);

        const float sharpness = std::sqrt(3000 / (1 + strength));
        const kernels::LabFactors scale{sharpness / 120, sharpness / 512};
        const QRect rect = context.rect();
        const int rows = blocks.size.height();
        const Image lab = queue.compute({"nlmeans", "scaled_lab", blocks.kernel.defines},
                                        grown(rect, patch + reach).adjusted(0, 0, 0, rows - 1), 3, in, scale);

        // In launches short enough to be cancelled, and not to trouble a GPU that also drives the screen.
        const double comparisons = 5e7 * queue.device().computeUnits;
        const int bandHeight = rows * int(1 + comparisons / (std::pow(2 * reach + 1, 2) * rect.width() * rows));
        Image out = queue.image(rect, 3);
        for (int top = rect.top(); top <= rect.bottom(); top += bandHeight) {
            const QRect band = QRect(rect.x(), top, rect.width(), bandHeight) & rect;
            queue.launch(blocks.kernel, blocks.covering(band), out.cropped(band), lab, reach, scale,
                         kernels::LabFactors{luma, chroma}, blocks.sums);
        }
        return out;
    }
};

} // namespace

OperatorType nlmeansType()
{
    return typeOf<NonLocalMeans>();
}

} // namespace calotype::operators
