#include "pipeline/colour/spaces.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/develop/development.h"
#include "pipeline/operators/keywords.h"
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

// A profile's factor, if it is used, with a percentage added to one of its terms.
Polynomial adjusted(bool isUsed, Polynomial polynomial, std::size_t power = 0, float percent = 0)
{
    if (!isUsed || polynomial.empty())
        polynomial = {1};
    polynomial.resize(std::max(polynomial.size(), power + 1));
    polynomial[power] += percent / 100;
    return polynomial;
}

struct Lens : PixelOperator, lens::LensChoice {
    bool builtIn = true;
    bool profileDistortion = true;
    bool profileFringes = true;
    bool profileVignetting = true;
    QString calibration{}; // Stored, so that a new database does not change an old edit.
    QString builtInCalibration{};
    float distortion = 0;
    float red = 0;
    float blue = 0;
    float vignetting = 0;
    float falloff = 2;

    lens::Warp warp{};
    lens::Warp manualWarp{}; // The same without the profile's fringes.
    lens::Terms transmission{};
    bool isMissing = false;

    static void describe(Table<Lens> &table)
    {
        table.type = {.id = "lens",
                      .label = Text::tr("Lens corrections"),
                      .tooltip = Text::tr("Corrects distortion, colour fringes and dark corners"),
                      .keywords = Keywords::tr("lens corrections, lens profile, optics, barrel, pincushion"),
                      .stage = Stage::Geometry,
                      .panel = {.section = ToolSection::Optics, .order = 20, .unfolded = true},
                      .programs = {"lens"},
                      .version = 2};
        describeChoice(table);
        table.toggle(&Lens::profileDistortion, {.key = "profile_distortion",
                                                .label = Text::tr("Distortion"),
                                                .tooltip = Text::tr("Straightens lines by the lens's profile"),
                                                .form = Parameter::Form::LensProfile});
        table.toggle(&Lens::profileFringes, {.key = "profile_fringes",
                                             .label = Text::tr("Chromatic aberration"),
                                             .tooltip = Text::tr("Removes colour fringes by the lens's profile"),
                                             .form = Parameter::Form::LensProfile});
        table.toggle(&Lens::profileVignetting, {.key = "profile_vignetting",
                                                .label = Text::tr("Vignetting"),
                                                .tooltip = Text::tr("Brightens the corners by the lens's profile"),
                                                .form = Parameter::Form::LensProfile});
        table.data(&Lens::calibration,
                   {.key = "calibration", .hidden = true, .measured = true, .check = lens::Calibration::fromJson});
        table.data(
            &Lens::builtInCalibration,
            {.key = "built_in_calibration", .hidden = true, .measured = true, .check = lens::Calibration::fromJson});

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
                                .label = Text::tr("Vignetting midpoint"),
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
        table.toggle(
            &Lens::builtIn,
            {.key = "built_in",
             .label = Text::tr("Use the camera's corrections"),
             .tooltip = Text::tr("Takes those that are stored in the raw, if any, in place of the lens's profile"),
             .shownWhen = {"model", {lens::fromMetadata}},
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

    bool wantsBuiltIn() const { return builtIn && model == lens::fromMetadata; }

    void setDefaults(const SourceInfo &source) override
    {
        if (const std::optional<lens::Calibration> own = lens::Calibration::builtIn(source))
            builtInCalibration = own->toJson();
        updateRelated({}, source);
    }

    // Lensfun is slow to load, so it is left alone while the raw's own corrections are used.
    void updateRelated(const QString &key, const SourceInfo &source) override
    {
        const bool isOtherLens = key.isEmpty() || key == "model" || key == "focal_length" || key == "aperture";
        const bool isUsed = !wantsBuiltIn() || !lens::Calibration::builtIn(source);
        if (isUsed && (isOtherLens || (key == "built_in" && calibration.isEmpty())))
            calibration = lens::Calibration::lookUp(source, *this).toJson();
    }

    void upgrade(std::map<QString, QString> &values, int) const override { values["built_in"] = toText(false); }

    // On a photo with no corrections of its own, nobody has chosen against them.
    std::optional<Settings> transfer(const Settings &settings, const SettingsTransfer &) const override
    {
        Settings result = settings;
        if (const auto own = settings.values.find("built_in_calibration");
            own == settings.values.end() || toText(own->second).isEmpty())
            result.values["built_in"] = true;
        return result;
    }

    void prepare(const Source &source) override
    {
        const std::optional<lens::Calibration> own =
            wantsBuiltIn() ? lens::Calibration::builtIn(source, builtInCalibration) : std::nullopt;
        const lens::Calibration profile = own ? *own : lens::Calibration::inUse(calibration, source, *this);
        const auto warpWith = [&](bool withFringes) {
            return lens::Warp({.distortion = adjusted(profileDistortion, profile.distortion, 2, -distortion),
                               .red = adjusted(withFringes, profile.red, 0, red),
                               .blue = adjusted(withFringes, profile.blue, 0, blue),
                               .axis = profile.axis,
                               .tangential = profileDistortion ? profile.tangential : QPointF(),
                               .isFramed = profileDistortion && profile.isFramed},
                              source.size());
        };
        warp = warpWith(profileFringes);
        manualWarp = warpWith(false);
        transmission = lens::termsOf(adjusted(profileVignetting && !lens::hasEvenCorners(source), profile.vignetting));
        isMissing = model != lens::fromMetadata && profile.lens.isEmpty();
    }

    QPointF toInput(QSize, QPointF point) const override { return warp.toInput(point); }
    QPointF toOutput(QSize, QPointF point) const override { return warp.toOutput(point); }
    QRect input(const Raster &raster, const QRect &rect) const override
    {
        return warp.input(raster, rect) | manualWarp.input(raster, rect);
    }

    Image render(Context &context, const Image &in) const override
    {
        if (isMissing)
            context.report(Text::tr("There is no profile for the lens '%1' on this computer").arg(model));
        Queue &queue = context.queue();
        const auto axis = warp.axisOn(context.raster());
        // A colour that has been lined up by measurement has no need of the profile.
        const Fringes &removed = context.development().fringes;
        const lens::Terms &redTerms = (removed.red == Fringes::Terms() ? warp : manualWarp).red();
        const lens::Terms &blueTerms = (removed.blue == Fringes::Terms() ? warp : manualWarp).blue();
        const bool shiftsColours = redTerms != lens::Warp::none || blueTerms != lens::Warp::none;
        // Fringes are between the sensor's own channels, which the working space has mixed.
        const std::optional<Sensor> &sensor = context.source().sensor;
        const bool unmixes = sensor && shiftsColours;
        const Matrix3 toSensor = unmixes ? sensor->xyzToCamera * rgbToXyz(workingPrimaries) : Matrix3();

        Image lit = in;
        if (unmixes || vignetting != 0 || transmission != lens::Warp::none)
            lit = queue.compute({"lens", "lens_light"}, in.rect(), 3, in, axis, transmission, vignetting, falloff,
                                toSensor.floats());
        if (!warp.distorts() && !shiftsColours)
            return lit;
        const Image alpha = context.alpha();
        const Image out = queue.compute({"lens", "lens_warp"}, context.rect(), alpha.isNull() ? 3 : 4,
                                        premultiplied(queue, {lit, alpha}), alpha, axis, warp.distortion(), redTerms,
                                        blueTerms, toSensor.inverted().floats());
        if (!alpha.isNull())
            context.setAlpha(out.plane(3));
        return out.plane(0, 3);
    }
};

} // namespace

OperatorType lensType()
{
    OperatorType type = typeOf<Lens>();
    // Not by setDefaultLook(), for which every photo would be looked up in lensfun.
    type.look = [defaults = type.defaults](const Source &source) {
        if (!lens::Calibration::builtIn(source))
            return Settings();
        Settings look = defaults(source);
        look.enabled = true;
        return look;
    };
    return type;
}

} // namespace calotype::operators
