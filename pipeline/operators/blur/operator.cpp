#include "pipeline/operators/blur/grid.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

struct Blur : PixelOperator {
    enum class Kind { Gaussian, Box };

    Kind kind = Kind::Gaussian;
    float radius = 5;
    Direction direction = Direction::Both;

    static void describe(Table<Blur> &table)
    {
        table.type = {.id = "blur",
                      .label = Text::tr("Blur"),
                      .tooltip = Text::tr("Softens the whole picture, in linear light"),
                      .stage = Stage::Scene,
                      .panel = {.section = ToolSection::Effects, .order = 20},
                      .extraPrograms = {"blur/direct", "blur/grid", "blur/columns"},
                      .maskable = true};
        table.choice(&Blur::kind,
                     {.key = "kind",
                      .label = Text::tr("Kind"),
                      .tooltip = Text::tr("Gaussian is soft. Box is an even mean, like movement in one direction")},
                     {{"gaussian", Text::tr("Gaussian")}, {"box", Text::tr("Box")}});
        table.number(&Blur::radius, {.key = "radius",
                                     .label = Text::tr("Radius"),
                                     .tooltip = Text::tr("The Gaussian's sigma, or how far the box reaches each way"),
                                     .range = {0, 1000},
                                     .softRange = Range{0.5, 200},
                                     .unit = Unit::Pixels,
                                     .travel = Parameter::Travel::Logarithmic,
                                     .decimals = 1});
        table.choice(
            &Blur::direction,
            {.key = "direction", .label = Text::tr("Direction"), .tooltip = Text::tr("Which way light is spread")},
            {{"both", Text::tr("Both")}, {"horizontal", Text::tr("Horizontal")}, {"vertical", Text::tr("Vertical")}});
    }

    // The box's whole width is scaled, not its radius.
    double radiusAt(double scale) const { return kind == Kind::Box ? (radius + 0.5) * scale - 0.5 : radius * scale; }

    int reachAt(double scale) const
    {
        return kind == Kind::Box ? boxMargin(radiusAt(scale)) : gaussianMargin(radiusAt(scale));
    }

    // Margins this wide on all four sides would not fit a small memory, and the result has no detail that the
    // preview lacks.
    bool blursPreview(const Raster &raster) const
    {
        constexpr int widestMargin = 512;
        return direction == Direction::Both && reachAt(1) > widestMargin &&
               Raster::fitting(raster.fullSize, Raster::previewEdge).scale < 1;
    }

    QRect input(const Raster &raster, const QRect &rect) const override
    {
        return blursPreview(raster) ? rect : grown(rect, reachAt(raster.scale), direction);
    }

    Image blurred(Context &context, const char *name, const Image &in) const
    {
        Queue &queue = context.queue();
        const auto here = [&] {
            const double size = radiusAt(context.scale());
            return kind == Kind::Box ? boxBlur(queue, in, context.rect(), size, direction)
                                     : gaussianBlur(queue, in, context.rect(), size, direction);
        };
        if (!blursPreview(context.raster()))
            return here();
        const Raster preview = context.previewRaster();
        const Statistic whole = context.shared(name, hashOf(kind, radius), [&] { return queue.download(here()); });
        return blur::enlarged(queue, whole.imageOn(queue, preview.bounds()), context.rect(),
                              context.scale() / preview.scale, direction);
    }

    Image render(Context &context, const Image &in) const override
    {
        if (reachAt(context.scale()) == 0 && !blursPreview(context.raster()))
            return in;
        Queue &queue = context.queue();
        const Image colour = blurred(context, "colour", premultiplied(queue, {in, context.alpha()}));
        const Image alpha = context.alpha().isNull() ? Image() : blurred(context, "alpha", context.alpha());
        const Picture result = unpremultiplied(queue, colour, alpha);
        context.setAlpha(result.alpha);
        return withHiddenColour(queue, result.cropped(context.rect()), in).colour;
    }
};

} // namespace

OperatorType blurType()
{
    return typeOf<Blur>();
}

} // namespace calotype::operators
