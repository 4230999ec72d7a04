#include "kernels/shared/geometry.h"
#include "pipeline/compute/cubic.h"
#include "pipeline/compute/planes.h"
#include "pipeline/core/raster.h"
#include "pipeline/develop/orientation.h"
#include "pipeline/operators/crop/framing.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

// Renders a part of the plane, at one scale.
struct CropRenderer {
    const crop::Framing &framing;
    QRectF frame;
    Raster raster;              // The input's.
    bool clearsOutside = false; // Whether what lies beyond the picture is transparent.

    QRect input(const QRect &rect) const;
    Picture apply(Queue &queue, const Picture &in, const QRect &rect) const;
};

// Where the frame starts in the turned raster. Zoomed out, that is the nearest whole pixel, so that none is blurred.
QPoint offsetOf(const CropRenderer &renderer)
{
    const QSizeF turned = renderer.framing.turnedSize();
    const double scale = renderer.raster.scale;
    const QPoint start =
        (renderer.frame.topLeft() * scale + QPointF(turned.width(), turned.height()) * scale / 2).toPoint();
    const QSize spare = Raster{turned.toSize(), scale}.size() - Raster{renderer.frame.size().toSize(), scale}.size();
    return {std::clamp(start.x(), 0, spare.width()), std::clamp(start.y(), 0, spare.height())};
}

// From the index of a pixel of the result to that of the input's.
Matrix3 mappingOf(const CropRenderer &renderer)
{
    const double scale = renderer.raster.scale;
    const QPointF first = renderer.frame.topLeft() + QPointF(0.5, 0.5) / scale;
    const Matrix3 toPlane{{{{1 / scale, 0, first.x()}, {0, 1 / scale, first.y()}, {0, 0, 1}}}};
    const Matrix3 toIndex{{{{scale, 0, -0.5}, {0, scale, -0.5}, {0, 0, 1}}}};
    return toIndex * renderer.framing.planeToInput() * toPlane;
}

QRect CropRenderer::input(const QRect &rect) const
{
    if (!framing.resamples())
        return storedRect(framing.orientation(), raster.size(), rect.translated(offsetOf(*this)));
    const Matrix3 mapping = mappingOf(*this);
    QRect needed;
    for (const QPoint corner : {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()}) {
        const auto [x, y, w] = mapping * Vector3{double(corner.x()), double(corner.y()), 1};
        if (w <= 0) // Beyond the horizon.
            return raster.bounds();
        needed |= cubicFootprint({x / w, y / w}, raster.size());
    }
    constexpr int widestCubic = 3; // As in kernels/lib/cubic.cl.
    return grown(needed, 2 * (widestCubic - 1));
}

Picture CropRenderer::apply(Queue &queue, const Picture &in, const QRect &rect) const
{
    if (!framing.resamples()) {
        const QPoint offset = offsetOf(*this);
        const Picture turned = setUpright(queue, in, framing.orientation(), raster.size(), rect.translated(offset));
        return {turned.colour.translated(-offset), turned.alpha.translated(-offset)};
    }
    const bool hasAlpha = clearsOutside || !in.alpha.isNull();
    const QSize limits = clearsOutside ? raster.size() : QSize(0, 0);
    const Image out = queue.compute({"place", "project"}, rect, hasAlpha ? 4 : 3, premultiplied(queue, in), in.alpha,
                                    mappingOf(*this).floats(), kernels::PictureSize{limits.width(), limits.height()});
    return {out.plane(0, 3), hasAlpha ? out.plane(3) : Image()};
}

struct Crop : PixelOperator, crop::CropParameters {
    bool showsWhole = false;
    crop::Framing framing{};
    QRectF frame{}; // What is rendered of the plane.

    static void describe(Table<Crop> &table)
    {
        table.type = {.id = "crop",
                      .label = Text::tr("Crop"),
                      .tooltip = Text::tr("Crop, straighten, turn, flip and correct perspective"),
                      .keywords = Keywords::tr("crop, upright, straighten, level, horizon, perspective, keystone, "
                                               "transform, geometry, aspect ratio, rotate"),
                      .stage = Stage::Geometry,
                      .panel = {.section = ToolSection::OwnMode, .order = 10},
                      .programs = {"place"},
                      .version = 2,
                      .scope = Scope::OnePhoto};
        table.name(&Crop::ratio, {.key = "ratio",
                                  .label = Text::tr("Ratio"),
                                  .tooltip = Text::tr("Width to height: free, original, or any such as 16:9 or 5:7"),
                                  .options = ratios,
                                  .lookUp =
                                      [](const QString &name) {
                                          if (const QString fault = crop::ratioError(name); !fault.isEmpty())
                                              throw Error(fault, Error::Kind::Usage);
                                      },
                                  .form = Parameter::Form::CropRatio});
        table.number(&Crop::angle, {.key = "angle",
                                    .label = Text::tr("Angle"),
                                    .tooltip = Text::tr("Turns the picture clockwise"),
                                    .range = {-45, 45},
                                    .softRange = Range{-15, 15},
                                    .unit = Unit::Degrees});
        const auto percent = [&](float Crop::*member, Parameter parameter) {
            parameter.unit = Unit::Percent;
            parameter.decimals = 1;
            table.number(member, std::move(parameter));
        };
        percent(&Crop::vertical,
                {.key = "vertical",
                 .label = Text::tr("Vertical perspective"),
                 .tooltip = Text::tr("Widens the top, for a camera that pointed up; below zero, the bottom"),
                 .range = {-100, 100}});
        percent(&Crop::horizontal, {.key = "horizontal",
                                    .label = Text::tr("Horizontal perspective"),
                                    .tooltip = Text::tr("Enlarges the right side; below zero, the left"),
                                    .range = {-100, 100}});
        table.number(&Crop::shear,
                     {.key = "shear",
                      .label = Text::tr("Skew"),
                      .tooltip = Text::tr("Squares the corners of a wall that was seen from below and from the side"),
                      .range = {-30, 30},
                      .softRange = Range{-15, 15},
                      .unit = Unit::Degrees});

        const QString rectangle = Text::tr("Rectangle");
        const auto side = [&](float Crop::*member, const QString &key, const QString &label, const QString &tooltip) {
            // Perspective enlarges a part of the picture.
            percent(member, {.key = key,
                             .label = label,
                             .tooltip = tooltip,
                             .range = {0.1, 400},
                             .softRange = Range{0.1, 100},
                             .group = rectangle});
        };
        side(&Crop::width, "width", Text::tr("Width"), Text::tr("The most that is kept of the picture's width"));
        side(&Crop::height, "height", Text::tr("Height"), Text::tr("The most that is kept of the picture's height"));
        const auto place = [&](float Crop::*member, const QString &key, const QString &label, const QString &tooltip) {
            percent(member, {.key = key,
                             .label = label,
                             .tooltip = tooltip,
                             .range = {-500, 500},
                             .softRange = Range{-50, 50},
                             .decimals = 0,
                             .group = rectangle});
        };
        //: A slider that moves something to the right
        place(&Crop::x, "x", Text::tr("Across"), Text::tr("How far the crop's centre is right of the picture's"));
        //: A slider that moves something down
        place(&Crop::y, "y", Text::tr("Down"), Text::tr("How far the crop's centre is below the picture's"));
        describeOrientation(table);
        table.toggle(&Crop::showsWhole, {.key = crop::showsWholeKey, .hidden = true});
    }

    static void describeOrientation(Table<Crop> &table)
    {
        const QString group = Text::tr("Orientation");
        table.number(&Crop::turns, {.key = "turns",
                                    .label = Text::tr("Quarter turns"),
                                    .tooltip = Text::tr("Clockwise, before all else"),
                                    .range = {0, 3},
                                    .group = group});
        table.toggle(&Crop::flipHorizontal, {.key = "flip_horizontal",
                                             .label = Text::tr("Flip horizontally"),
                                             .tooltip = Text::tr("Swaps left and right of the turned picture"),
                                             .group = group});
        table.toggle(&Crop::flipVertical, {.key = "flip_vertical",
                                           .label = Text::tr("Flip vertically"),
                                           .tooltip = Text::tr("Swaps top and bottom of the turned picture"),
                                           .group = group});
    }

    static std::vector<Option> ratios()
    {
        std::vector<Option> options{{crop::freeRatio, Text::tr("Free", "aspect ratio")},
                                    {crop::originalRatio, Text::tr("Original", "aspect ratio")}};
        for (const QString &name : QStringList{"1:1", "5:4", "4:3", "7:5", "3:2", "16:10", "16:9", "2:1", "65:24"})
            options.push_back({name, name});
        return options;
    }

    void upgrade(std::map<QString, QString> &values, int /*from*/) const override { values["shear"] = "0"; }

    // No earlier operator changes the picture's size.
    void prepare(const Source &source) override
    {
        framing = crop::Framing(*this, source.size());
        frame = showsWhole ? framing.whole() : framing.rect();
    }

    QSize outputSize(QSize) const override { return frame.size().toSize(); }
    QPointF toInput(QSize, QPointF point) const override { return framing.toInput(point + frame.topLeft()); }
    QPointF toOutput(QSize, QPointF point) const override { return framing.toPlane(point) - frame.topLeft(); }
    bool addsAlpha() const override { return showsWhole && framing.resamples(); }

    QRect input(const Raster &raster, const QRect &rect) const override
    {
        return CropRenderer{framing, frame, raster}.input(rect);
    }

    Image render(Context &context, const Image &in) const override
    {
        if (const QString fault = crop::ratioError(ratio); !fault.isEmpty())
            context.report(fault);
        const Picture out = CropRenderer{framing, frame, context.raster(), addsAlpha()}.apply(
            context.queue(), {in, context.alpha()}, context.rect());
        context.setAlpha(out.alpha);
        return out.colour;
    }
};

} // namespace

OperatorType cropType()
{
    return typeOf<Crop>();
}

} // namespace calotype::operators

namespace calotype::crop {

CropParameters parametersOf(const Settings &settings)
{
    operators::Table<operators::Crop> table;
    operators::Crop::describe(table);
    const operators::Crop read = table.read(settings);
    return static_cast<const CropParameters &>(read);
}

} // namespace calotype::crop
