#include "pipeline/operators/blur/disc.h"
#include "pipeline/operators/blur/grid.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/light/tonal_range.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

struct Blur : PixelOperator {
    enum class Kind { Gaussian, Box, Lens };

    Kind kind = Kind::Gaussian;
    float radius = 5;
    Direction direction = Direction::Both;
    float highlights = 0;
    bool inside = true;

    static void describe(Table<Blur> &table)
    {
        table.type = {.id = "blur",
                      .label = Text::tr("Blur"),
                      .tooltip = Text::tr("Softens the picture, or the part of it that a mask covers"),
                      .keywords =
                          Keywords::tr("blur, soften, soft focus, bokeh, lens blur, motion blur, depth of field"),
                      .stage = Stage::Scene,
                      .panel = {.section = ToolSection::Effects, .order = 20},
                      .extraPrograms = {"blur/direct", "blur/grid", "blur/columns", "blur/disc", "blur/inside"},
                      .version = 2,
                      .maskable = true};
        table.choice(&Blur::kind,
                     {.key = "kind",
                      .label = Text::tr("Kind"),
                      .tooltip = Text::tr("Soft is a Gaussian blur. Motion is a box blur, like movement in one "
                                          "direction. Lens makes round highlights")},
                     {{"gaussian", Text::tr("Soft")}, {"box", Text::tr("Motion")}, {"lens", Text::tr("Lens")}});
        table.number(&Blur::radius,
                     {.key = "radius",
                      .label = Text::tr("Radius"),
                      .tooltip = Text::tr("How far light is spread each way. For a soft blur, this is its sigma"),
                      .range = {0, 1000},
                      .softRange = Range{0.5, 200},
                      .unit = Unit::Pixels,
                      .travel = Parameter::Travel::Logarithmic,
                      .decimals = 1});
        table.choice(
            &Blur::direction,
            {.key = "direction",
             .label = Text::tr("Direction"),
             .tooltip = Text::tr("Which way light is spread"),
             .shownWhen = {"kind", {"lens"}, true}},
            {{"both", Text::tr("Both")}, {"horizontal", Text::tr("Horizontal")}, {"vertical", Text::tr("Vertical")}});
        Parameter lights =
            positiveSlider("highlights", Text::tr("Highlights"),
                           Text::tr("Gives lights that have clipped their strength back, for brighter discs"));
        lights.shownWhen = {"kind", {"lens"}};
        table.number(&Blur::highlights, lights);
        table.toggle(&Blur::inside,
                     {.key = "inside",
                      .label = Text::tr("Keep to the mask"),
                      .tooltip = Text::tr("Takes no light from outside the mask, so that a subject does not glow"),
                      .group = Text::tr("Advanced")});
    }

    void upgrade(std::map<QString, QString> &values, int) const override
    {
        values["inside"] = toText(!values.contains(maskKey) || values.at(maskKey).isEmpty());
    }

    void prepare(const Source &) override
    {
        if (kind == Kind::Lens)
            direction = Direction::Both;
    }

    // The box's whole width is scaled, not its radius.
    double radiusAt(double scale) const { return kind == Kind::Box ? (radius + 0.5) * scale - 0.5 : radius * scale; }

    int reachAt(double scale) const
    {
        if (kind == Kind::Lens)
            return discMargin(radiusAt(scale));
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

    Image filtered(Queue &queue, const Image &in, const Region &region) const
    {
        const double size = radiusAt(region.scale);
        if (kind == Kind::Lens)
            return discBlur(queue, in, region.rect, size);
        return kind == Kind::Box ? boxBlur(queue, in, region.rect, size, direction)
                                 : gaussianBlur(queue, in, region.rect, size, direction);
    }

    Image blurred(Context &context, const char *name, const Image &in) const
    {
        Queue &queue = context.queue();
        if (!blursPreview(context.raster()))
            return filtered(queue, in, {context.rect(), context.scale()});
        const Raster preview = context.previewRaster();
        // A plane at a time takes less memory.
        const auto blurAll = [&](const Image &all) {
            std::vector<float> planes;
            for (int plane = 0; plane < all.planes(); ++plane) {
                const auto values =
                    queue.download(filtered(queue, all.plane(plane), {preview.bounds(), preview.scale}));
                planes.insert(planes.end(), values.begin(), values.end());
            }
            return planes;
        };
        const Hash settings = hashOf(kind, radius, highlights, inside ? context.maskHash() : 0);
        const Statistic whole = context.shared(name, settings, {[&] { return in; }, blurAll});
        return blur::enlarged(queue, whole.imageOn(queue, preview.bounds()), context.rect(),
                              context.scale() / preview.scale, direction);
    }

    Image withStrongerLights(const Context &context, const Image &in) const
    {
        constexpr float mostStops = 5;
        const float white = 0.18F * std::exp2(TonalRange::of(context.source()).white);
        return context.queue().compute({"blur/disc", "strengthen_lights"}, in.rect(), 3, in, white,
                                       std::exp2(mostStops * highlights / 100));
    }

    Picture blurredWhole(Context &context, const Image &in) const
    {
        Queue &queue = context.queue();
        const Image colour = blurred(context, "colour", premultiplied(queue, {in, context.alpha()}));
        const Image alpha = context.alpha().isNull() ? Image() : blurred(context, "alpha", context.alpha());
        return unpremultiplied(queue, colour, alpha);
    }

    // Knutsson and Westin's normalised convolution (1993), with the mask as the certainty.
    Picture blurredInside(Context &context, const Image &in, const Image &mask) const
    {
        Queue &queue = context.queue();
        const bool hasAlpha = !context.alpha().isNull();
        const Image weighted =
            queue.compute({"blur/inside", "weigh_by_mask"}, in.rect(), hasAlpha ? 5 : 4, in, context.alpha(), mask);
        const Image out = queue.compute({"blur/inside", "normalise"}, context.rect(), hasAlpha ? 4 : 3,
                                        blurred(context, "inside", weighted));
        return {out.plane(0, 3), hasAlpha ? out.plane(3) : Image()};
    }

    Image render(Context &context, const Image &in) const override
    {
        Image lit = kind == Kind::Lens && highlights > 0 && radius > 0 ? withStrongerLights(context, in) : in;
        if (reachAt(context.scale()) == 0 && !blursPreview(context.raster()))
            return lit;
        Queue &queue = context.queue();
        const Image mask = inside ? context.mask(in.rect()) : Image();
        const Picture result = mask.isNull() ? blurredWhole(context, lit) : blurredInside(context, lit, mask);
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
