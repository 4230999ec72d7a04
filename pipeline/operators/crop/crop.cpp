#include "pipeline/operators/crop/crop.h"

#include "pipeline/operators/crop/ratio.h"
#include "pipeline/operators/crop/reframing.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

struct Crop : PixelOperator, crop::Choices {
    bool showsWhole = false;
    crop::Framing framing{};
    QRectF frame{}; // What is rendered of the plane.

    static void describe(Table<Crop> &table)
    {
        table.type = {.id = "crop",
                      .label = Text::tr("Crop"),
                      .tooltip = Text::tr("Crop, straighten, turn, flip and correct perspective"),
                      .stage = Stage::Geometry,
                      .panel = {.section = ToolSection::Framing, .order = 10},
                      .programs = {"place"},
                      .scope = Scope::OnePhoto};
        table.name(&Crop::ratio, {.key = "ratio",
                                  .label = Text::tr("Ratio"),
                                  .tooltip = Text::tr("Width to height: free, original, or any such as 16:9 or 5:7"),
                                  .options = ratios,
                                  .lookUp =
                                      [](const QString &name) {
                                          if (const QString fault = crop::faultOf(name); !fault.isEmpty())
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

        const QString rectangle = Text::tr("Rectangle");
        const auto side = [&](float Crop::*member, const QString &key, const QString &label, const QString &tooltip) {
            percent(member, {.key = key, .label = label, .tooltip = tooltip, .range = {0.1, 100}, .group = rectangle});
        };
        side(&Crop::width, "width", Text::tr("Width"), Text::tr("The most that is kept of the picture's width"));
        side(&Crop::height, "height", Text::tr("Height"), Text::tr("The most that is kept of the picture's height"));
        const auto place = [&](float Crop::*member, const QString &key, const QString &label, const QString &tooltip) {
            percent(member, {key, label, tooltip, {-500, 500}, Range{-50, 50}, {}, {}, {}, rectangle});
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
        return crop::Reframing{framing, frame, raster}.input(rect);
    }

    Image render(Context &context, const Image &in) const override
    {
        if (const QString fault = crop::faultOf(ratio); !fault.isEmpty())
            context.report(fault);
        const Picture out = crop::Reframing{framing, frame, context.raster(), addsAlpha()}.apply(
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

Choices choicesOf(const Settings &settings)
{
    operators::Table<operators::Crop> table;
    operators::Crop::describe(table);
    const operators::Crop read = table.read(settings);
    return static_cast<const Choices &>(read);
}

} // namespace calotype::crop
