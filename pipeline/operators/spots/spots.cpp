#include "kernels/shared/spots.h"
#include "pipeline/operators/spots/spot.h"
#include "pipeline/operators/table.h"

#include <ranges>

namespace calotype::operators {
namespace {

using local::Spot;

// A spot on the raster being rendered.
struct Patch {
    Patch(const Spot &placed, const Raster &raster) : spot(placed)
    {
        const QPointF centre = inPixels(spot.target, raster.fullSize) * raster.scale;
        const double radius = spot.radius * longEdge(raster.fullSize) * raster.scale;
        // By whole pixels, so that grain is copied without being blurred.
        const QPoint shift = (inPixels(spot.source - spot.target, raster.fullSize) * raster.scale).toPoint();
        circle = {float(centre.x()), float(centre.y()), float(radius), shift.x(), shift.y()};
        // It takes in the band around the circle, to which healing is matched.
        const QRect around = grown({centre.toPoint(), QSize(1, 1)}, int(1.1 * radius) + 4);
        target = around & raster.bounds();
        source = around.translated(shift) & raster.bounds();
    }

    Spot spot;
    kernels::SpotCircle circle{};
    QRect target;
    QRect source;
    Image result; // On `target`.
};

// Each spot works on the result of those before it, so a region may depend on spots that lie outside it.
std::vector<Patch> patchesFor(const std::vector<Spot> &spots, const Raster &raster, const QRect &rect)
{
    std::vector<Patch> patches;
    for (const Spot &spot : std::views::reverse(spots)) {
        const Patch patch(spot, raster);
        const auto readsIt = [&](const Patch &later) {
            return later.target.intersects(patch.target) || later.source.intersects(patch.target);
        };
        if (patch.target.intersects(rect) || std::ranges::any_of(patches, readsIt))
            patches.push_back(patch);
    }
    std::ranges::reverse(patches);
    return patches;
}

// The input on `rect`, with the patches that have been made so far.
Image patched(const Context &context, const Image &in, const std::vector<Patch> &patches, const QRect &rect)
{
    Queue &queue = context.queue();
    const Image base = in.rect().contains(rect) ? in.cropped(rect) : context.fetch({rect, context.scale()}).colour;
    Image out;
    for (const Patch &patch : patches) {
        if (patch.result.isNull() || !patch.target.intersects(rect))
            continue;
        if (out.isNull()) {
            out = queue.image(rect, 3);
            copy(queue, out, base);
        }
        // Vectors keep their places in the row, or the last would spill into the next row.
        constexpr int widestVector = 8;
        QRect part = patch.target & rect;
        part.setLeft(part.left() - (part.left() - rect.left()) % widestVector);
        queue.run({"spots", "paste"}, out.cropped(part), patch.result);
    }
    return out.isNull() ? base : out;
}

Image covered(Queue &queue, const Patch &patch, const Image &target, const Image &source)
{
    Buffer series;
    if (patch.spot.mode == Spot::Mode::Heal) {
        const Buffer rim = queue.buffer(sizeof(float) * 4 * kernels::RIM_SAMPLES);
        queue.launch({"spots", "compare_rims"}, {{kernels::RIM_SAMPLES, 1}}, rim, target, source, patch.circle);
        series = queue.buffer(sizeof(float) * 6 * kernels::HARMONICS);
        queue.launch({"spots", "expand_rim"}, {{kernels::HARMONICS, 1}}, series, rim);
    }
    return queue.compute({"spots", "cover"}, patch.target, 3, target, source, series, patch.circle,
                         float(patch.spot.softness), float(patch.spot.opacity));
}

// It comes before anything that moves pixels, so its input is the upright source.
struct Spots : PixelOperator {
    QString circles;
    std::vector<Spot> spots;

    static void describe(Table<Spots> &table)
    {
        table.type = {.id = "spots",
                      .label = Text::tr("Spots"),
                      .tooltip = Text::tr("Heals or clones away dust and blemishes"),
                      .stage = Stage::Retouch,
                      .panel = {.section = ToolSection::Framing, .order = 30},
                      .programs = {"spots"},
                      .scope = Scope::OnePhoto};
        table.data(&Spots::circles, {.key = "circles",
                                     .label = Text::tr("Spots"),
                                     .tooltip = Text::tr("The circles to cover, and where each is copied from"),
                                     .form = Parameter::Form::Spots,
                                     .check = [](const QString &text) { local::parseSpots(text); }});
    }

    void prepare(const Source &) override { spots = local::parseSpots(circles); }

    Image render(Context &context, const Image &in) const override
    {
        std::vector<Patch> patches = patchesFor(spots, context.raster(), context.rect());
        for (Patch &patch : patches)
            patch.result = covered(context.queue(), patch, patched(context, in, patches, patch.target),
                                   patched(context, in, patches, patch.source));
        return patched(context, in, patches, context.rect());
    }
};

} // namespace

OperatorType spotsType()
{
    return typeOf<Spots>();
}

} // namespace calotype::operators
