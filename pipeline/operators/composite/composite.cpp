#include "kernels/shared/composite.h"
#include "kernels/shared/geometry.h"
#include "pipeline/core/cache.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/engine/context.h"
#include "pipeline/engine/plan.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/source.h"
#include "pipeline/operators/composite/blend_modes.h"
#include "pipeline/operators/composite/layer_edit.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

#include <QPointF>
#include <QRectF>
#include <QtMath>

namespace calotype::operators {
namespace {

// As decode(), but the last few files are kept until they change, because every tile and both pipes ask for them.
SourcePointer decodeLayer(const QString &path)
{
    constexpr std::size_t mostFiles = 32;
    constexpr std::size_t mostBytes = std::size_t(1) << 30;
    static Cache<Source> layers(mostFiles, mostBytes, [](const Source &layer) {
        return layer.pixels.rowBytes() * layer.pixels.size().height();
    });
    return layers.get(versionOfFile(path), [&] {
        SourcePointer layer = decode(path);
        layers.removeIf([&](Hash, const Source &older) { return older.path == layer->path; });
        return layer;
    });
}

// Where a layer lies on a picture, in the picture's full-size pixels.
struct Placement {
    QPointF centre;
    double magnification = 1;
    double degrees = 0; // Clockwise.
};

// The layer on context.rect(): RGB, and straight alpha as a fourth plane. Null if it lies wholly outside.
Image placeLayer(const Context &context, const Plan &layer, const Placement &placement)
{
    // A layer that is shown smaller than it is gets rendered at that size, so that sampling it cannot alias.
    const double shown = placement.magnification * context.scale();
    const Raster raster{layer.size(), std::min(1.0, shown)};
    const double step = raster.scale / shown;
    const double cosine = step * std::cos(qDegreesToRadians(placement.degrees));
    const double sine = step * std::sin(qDegreesToRadians(placement.degrees));
    const QPointF middle = QPointF(layer.size().width(), layer.size().height()) * raster.scale / 2;
    // From the index of a pixel here to that of the layer's.
    const auto toLayer = [&](QPointF pixel) {
        const QPointF from = pixel + QPointF(0.5, 0.5) - placement.centre * context.scale();
        return middle + QPointF(cosine * from.x() + sine * from.y() - 0.5, cosine * from.y() - sine * from.x() - 0.5);
    };

    const QRect &rect = context.rect();
    QRectF reach;
    for (const QPoint corner : {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()})
        reach |= QRectF(toLayer(corner) - QPointF(3, 3), QSizeF(7, 7));
    const QRect needed = (reach & QRectF(raster.bounds())).toAlignedRect() & raster.bounds();
    if (needed.isEmpty())
        return {};

    Queue &queue = context.queue();
    const Picture part = context.fetch(layer, {needed, raster.scale});
    const QPointF origin = toLayer({});
    const kernels::LayerMapping mapping{float(origin.x()), float(origin.y()), float(cosine), float(sine),
                                        float(1 / step)};
    return queue.compute({"place", "place"}, rect, 4, premultiplied(queue, part), part.alpha, mapping,
                         kernels::PictureSize{raster.size().width(), raster.size().height()});
}

// In the order of kernels/lib/blend.cl.
enum class BlendMode : int {};

std::vector<Option> compositeModes()
{
    std::vector<Option> modes = blendModes();
    modes.insert(modes.end(),
                 {{"blend", Text::tr("Blend", "a mode that adds two pictures")}, {"plus", Text::tr("Plus")}});
    return modes;
}

kernels::BlendSpace blendSpaceOf(const Matrix3 &fromWorking, const ToneCurve &curve)
{
    return {{fromWorking.floats()}, {fromWorking.inverted().floats()}, curve};
}

// After ImageMagick's composite.
struct Composite : PixelOperator {
    enum class Space { Perceptual, Linear };
    enum class Fit { Inside, Cover, Pixels };

    QString image;
    BlendMode mode{};
    float sourceOpacity = 1;
    Fit fit = Fit::Inside;
    float scale = 100;
    float x = 0;
    float y = 0;
    float angle = 0;
    float destinationOpacity = 1;
    Space space = Space::Perceptual;
    bool develop = true;
    bool basic = false;

    static void describe(Table<Composite> &table)
    {
        table.type = {.id = "composite",
                      .label = Text::tr("Layer"),
                      .tooltip = Text::tr("Lays another picture over the photo: a logo, a texture, a second exposure"),
                      .keywords =
                          Keywords::tr("watermark, logo, signature, overlay, double exposure, composite, layer"),
                      .stage = Stage::Grading,
                      .panel = {.section = ToolSection::Effects, .order = 30},
                      .programs = {"composite"},
                      .version = 2,
                      .repeatable = true};
        table.file(
            &Composite::image,
            {.key = "image",
             .label = Text::tr("Picture"),
             .tooltip = Text::tr("The file to lay over the photo, without its own edit. To use that, export it first"),
             .fileFilter = Text::tr("Pictures (*.%1)").arg(readableSuffixes().join(" *.")),
             .form = Parameter::Form::Layer,
             .check = decodeLayer});
        table.choice(&Composite::mode,
                     {.key = "mode", .label = Text::tr("Mode"), .tooltip = Text::tr("How the two pictures combine")},
                     compositeModes());
        table.number(&Composite::sourceOpacity, {.key = "source_opacity",
                                                 .label = Text::tr("Opacity"),
                                                 .tooltip = Text::tr("How much of the layer shows"),
                                                 .range = {0, 1},
                                                 .isFraction = true});
        describePlacement(table);

        const QString group = Text::tr("Advanced");
        table.number(&Composite::destinationOpacity, {.key = "destination_opacity",
                                                      .label = Text::tr("Photo's opacity"),
                                                      .tooltip = Text::tr("How much of the photo shows"),
                                                      .range = {0, 1},
                                                      .isFraction = true,
                                                      .group = group});
        table.choice(&Composite::space,
                     {.key = "space",
                      .label = Text::tr("Blend in"),
                      .tooltip = Text::tr("Perceptual matches other editors. Linear mixes as light does"),
                      .group = group},
                     {{"perceptual", Text::tr("Perceptual")}, {"linear", Text::tr("Linear")}});
        table.toggle(&Composite::develop,
                     {.key = "develop",
                      .label = Text::tr("Default look"),
                      .tooltip = Text::tr("Gives a raw or HDR layer the look that it would have on its own"),
                      .group = group});
        table.toggle(&Composite::basic,
                     {.key = "basic",
                      .label = Text::tr("Basic development"),
                      .tooltip = Text::tr(
                          "Gives a raw layer no corrections or camera profile, and sets its brightness automatically"),
                      .group = group});
    }

    static void describePlacement(Table<Composite> &table)
    {
        table.choice(&Composite::fit,
                     {.key = "fit",
                      .label = Text::tr("Fit", "how a layer is sized"),
                      .tooltip = Text::tr("The layer's size at a scale of 100%")},
                     {{"inside", Text::tr("Inside the photo")},
                      {"cover", Text::tr("Cover the photo")},
                      {"pixels", Text::tr("Pixel for pixel")}});
        table.number(&Composite::scale, {.key = "scale",
                                         .label = Text::tr("Scale"),
                                         .tooltip = Text::tr("The layer's size"),
                                         .range = {0.5, 2000},
                                         .softRange = Range{5, 400},
                                         .unit = Unit::Percent,
                                         .travel = Parameter::Travel::Logarithmic,
                                         .decimals = 1});
        const auto offset = [](const QString &key, const QString &label, const QString &tooltip) {
            return Parameter{key, label, tooltip, {-500, 500}, Range{-50, 50}, Unit::Percent, {}, 1};
        };
        table.number(&Composite::x,
                     offset("x", Text::tr("Across"), Text::tr("To the right of the centre, in the photo's width")));
        table.number(&Composite::y, offset("y", Text::tr("Down"), Text::tr("Below the centre, in the photo's height")));
        table.number(&Composite::angle, {.key = "angle",
                                         .label = Text::tr("Angle"),
                                         .tooltip = Text::tr("Turns the layer clockwise about its centre"),
                                         .range = {-180, 180},
                                         .unit = Unit::Degrees,
                                         .decimals = 1});
    }

    bool addsAlpha() const override { return destinationOpacity < 1; }
    void upgrade(std::map<QString, QString> &values, int) const override { values["basic"] = toText(true); }

    Hash dependencies(const Source &source) const override
    {
        return image.isEmpty() ? 0 : versionOfFile(source.beside(image));
    }

    Image placed(Context &context, const SourcePointer &file) const
    {
        const Plan layer(file, *layerEdit(*file, develop, basic));
        const QSizeF photo = context.raster().fullSize;
        const QSizeF own = layer.size();
        const QSizeF fitted =
            fit == Fit::Pixels
                ? own
                : own.scaled(photo, fit == Fit::Inside ? Qt::KeepAspectRatio : Qt::KeepAspectRatioByExpanding);
        context.noteExtent(fitted);
        const QPointF centre(photo.width() * (0.5 + x / 100.0), photo.height() * (0.5 + y / 100.0));
        return placeLayer(context, layer, {centre, fitted.width() / own.width() * (scale / 100.0), angle});
    }

    Image render(Context &context, const Image &in) const override
    {
        if (image.isEmpty())
            return in;
        SourcePointer file;
        try {
            file = decodeLayer(context.source().beside(image));
        } catch (const Error &error) {
            context.report(Text::tr("The composite layer cannot be read: %1").arg(error.message()));
            return in;
        }
        const kernels::BlendSpace blendSpace = space == Space::Linear
                                                   ? blendSpaceOf({}, {})
                                                   : blendSpaceOf(rgbToRgb(workingPrimaries, srgbPrimaries), srgbCurve);
        const Image out =
            context.queue().compute({"composite", "composite"}, context.rect(), 4, in, context.alpha(),
                                    placed(context, file), mode, sourceOpacity, destinationOpacity, blendSpace);
        if (addsAlpha() || !context.alpha().isNull())
            context.setAlpha(out.plane(3));
        return out.plane(0, 3);
    }
};

} // namespace

OperatorType compositeType()
{
    return typeOf<Composite>();
}

} // namespace calotype::operators
