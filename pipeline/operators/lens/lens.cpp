#include "pipeline/colour/spaces.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/operators/lens/database.h"
#include "pipeline/operators/lens/warp.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

void requireLens(const QString &name)
{
    constexpr int mostShown = 6;
    const QStringList matches = name == lens::fromMetadata ? QStringList{name} : lens::lensNames(name);
    if (matches.contains(name))
        return;
    const QString nearest =
        matches.isEmpty() ? nearestNames(name, lens::lensNames()) : matches.mid(0, mostShown).join("; ");
    throw Error(Text::tr("unknown lens '%1'; the nearest are %2").arg(name, nearest), Error::Kind::Usage);
}

struct Lens : PixelOperator, lens::LensChoice {
    bool profileDistortion = true;
    bool profileFringes = true;
    bool profileVignetting = true;
    QString calibration{}; // Stored, so that a new database does not change an old edit.
    float distortion = 0;
    float red = 0;
    float blue = 0;
    float vignetting = 0;
    float falloff = 2;

    lens::Warp warp{};
    lens::Terms transmission{};
    bool isMissing = false;

    static void describe(Table<Lens> &table)
    {
        table.type = {.id = "lens",
                      .label = Text::tr("Lens"),
                      .tooltip = Text::tr("Corrects distortion, colour fringes and dark corners"),
                      .stage = Stage::Geometry,
                      .panel = {.section = ToolSection::Framing, .order = 20},
                      .programs = {"lens"}};
        describeChoice(table);
        table.toggle(&Lens::profileDistortion, {.key = "profile_distortion",
                                                .label = Text::tr("Distortion"),
                                                .tooltip = Text::tr("Straightens lines by the lens's profile")});
        table.toggle(&Lens::profileFringes, {.key = "profile_fringes",
                                             .label = Text::tr("Colour fringes"),
                                             .tooltip = Text::tr("Lines the colours up by the lens's profile")});
        table.toggle(&Lens::profileVignetting, {.key = "profile_vignetting",
                                                .label = Text::tr("Vignetting"),
                                                .tooltip = Text::tr("Brightens the corners by the lens's profile")});
        table.data(&Lens::calibration,
                   {.key = "calibration", .hidden = true, .measured = true, .check = lens::Calibration::fromJson});

        const auto manual = [&](float Lens::*member, Parameter parameter) {
            //: Corrections that are set by hand
            parameter.group = Text::tr("Manual");
            table.number(member, std::move(parameter));
        };
        manual(&Lens::distortion, {.key = "distortion",
                                   .label = Text::tr("Distortion"),
                                   .tooltip = Text::tr("Straightens lines that bulge outward; below zero, inward"),
                                   .range = {-15, 15},
                                   .unit = Unit::Percent,
                                   .decimals = 1});
        const auto fringe = [&](float Lens::*member, const QString &key, const QString &label, const QString &tooltip) {
            manual(member, {key, label, tooltip, {-0.5, 0.5}, Range{-0.2, 0.2}, Unit::Percent, {}, 3});
        };
        fringe(&Lens::red, "red", Text::tr("Red and cyan fringes"), Text::tr("Shrinks the red picture"));
        fringe(&Lens::blue, "blue", Text::tr("Blue and yellow fringes"), Text::tr("Shrinks the blue picture"));
        manual(&Lens::vignetting, {.key = "vignetting",
                                   .label = Text::tr("Vignetting"),
                                   .tooltip = Text::tr("Brightens the corners of the uncropped picture"),
                                   .range = {-4, 4},
                                   .softRange = Range{-2, 2},
                                   .unit = Unit::Stops});
        manual(&Lens::falloff, {.key = "falloff",
                                .label = Text::tr("Falloff"),
                                .tooltip = Text::tr("The higher, the more that brightening keeps to the corners"),
                                .range = {1.5, 8},
                                .decimals = 1});
    }

    static void describeChoice(Table<Lens> &table)
    {
        table.name(&Lens::model,
                   {.key = "model",
                    .label = Text::tr("Profile", "of a lens"),
                    .tooltip = Text::tr("The photo's own, or any in lensfun's database. A part of a name lists them"),
                    .options = [] { return std::vector<Option>{{lens::fromMetadata, Text::tr("From the photo")}}; },
                    .lookUp = requireLens,
                    .form = Parameter::Form::LensProfile});
        const Condition isChosen{"model", {lens::fromMetadata}, true};
        table.number(&Lens::focalLength, {.key = "focal_length",
                                          .label = Text::tr("Focal length"),
                                          .tooltip = Text::tr("What a zoom was set to. 0 takes it from the photo"),
                                          .range = {0, 2000},
                                          .softRange = Range{0, 200},
                                          .unit = Unit::Millimetres,
                                          .decimals = 0,
                                          .shownWhen = isChosen});
        table.number(&Lens::aperture, {.key = "aperture",
                                       .label = Text::tr("Aperture"),
                                       .tooltip = Text::tr("The f-number, for vignetting. 0 takes it from the photo"),
                                       .range = {0, 64},
                                       .softRange = Range{0, 16},
                                       .decimals = 1,
                                       .shownWhen = isChosen});
    }

    void setDefaults(const SourceInfo &source) override
    {
        calibration = lens::Calibration::lookUp(source, *this).toJson();
    }

    void updateRelated(const QString &key, const SourceInfo &source) override
    {
        if (key == "model" || key == "focal_length" || key == "aperture")
            setDefaults(source);
    }

    void prepare(const Source &source) override
    {
        const auto measured = lens::Calibration::inUse(calibration, source, *this);
        const auto termsIf = [](bool isUsed, const lens::Polynomial &polynomial, int power = 0, float extra = 0) {
            lens::Terms terms = isUsed ? lens::termsOf(polynomial) : lens::Warp::none;
            terms[power] += extra / 100;
            return terms;
        };
        warp = {termsIf(profileDistortion, measured.distortion, 2, -distortion),
                termsIf(profileFringes, measured.red, 0, red), termsIf(profileFringes, measured.blue, 0, blue),
                source.size()};
        transmission = termsIf(profileVignetting, measured.vignetting);
        isMissing = model != lens::fromMetadata && measured.lens.isEmpty();
    }

    QPointF toInput(QSize, QPointF point) const override { return warp.toInput(point); }
    QPointF toOutput(QSize, QPointF point) const override { return warp.toOutput(point); }
    QRect input(const Raster &raster, const QRect &rect) const override { return warp.input(raster, rect); }

    Image render(Context &context, const Image &in) const override
    {
        if (isMissing)
            context.report(Text::tr("There is no profile for the lens '%1' on this computer").arg(model));
        Queue &queue = context.queue();
        const auto axis = warp.axisOn(context.raster());
        // Fringes are between the sensor's own channels, which the working space has mixed.
        const std::optional<Sensor> &sensor = context.source().sensor;
        const bool unmixes = sensor && warp.shiftsColours();
        const Matrix3 toSensor = unmixes ? sensor->xyzToCamera * rgbToXyz(workingPrimaries) : Matrix3();

        Image lit = in;
        if (unmixes || vignetting != 0 || transmission != lens::Warp::none)
            lit = queue.compute({"lens", "lens_light"}, in.rect(), 3, in, axis, transmission, vignetting, falloff,
                                toSensor.floats());
        if (!warp.movesPixels())
            return lit;
        const Image alpha = context.alpha();
        const Image out = queue.compute({"lens", "lens_warp"}, context.rect(), alpha.isNull() ? 3 : 4,
                                        premultiplied(queue, {lit, alpha}), alpha, axis, warp.distortion(), warp.red(),
                                        warp.blue(), toSensor.inverted().floats());
        if (!alpha.isNull())
            context.setAlpha(out.plane(3));
        return out.plane(0, 3);
    }
};

} // namespace

OperatorType lensType()
{
    return typeOf<Lens>();
}

} // namespace calotype::operators
