#include "pipeline/core/file_identity.h"
#include "pipeline/io/formats/dcp.h"
#include "pipeline/operators/input/camera_look.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

bool isDcp(const QString &profile)
{
    return profile.endsWith(".dcp", Qt::CaseInsensitive);
}

void checkProfile(const QString &path)
{
    if (isDcp(path))
        readDcp(path);
    else
        Profile::named(path);
}

bool isRaw(const SourceInfo &source)
{
    return source.sensor.has_value();
}

// One that is fitted to a black-and-white preview mixes all channels alike.
bool keepsColour(const CameraLook &look)
{
    const auto &rows = look.toWorking.rows;
    const Vector3 white = look.toWorking * Vector3{1, 1, 1};
    return rows[0][0] + rows[1][1] + rows[2][2] > 0.6 * (white[0] + white[1] + white[2]);
}

struct InputOperator : RawOperator {
    enum class Look { Standard, Camera, Profile };

    QString profile;
    Look look = Look::Standard;
    float baseline = 0;
    float blown = 0;
    bool embedded = true;
    bool gainTable = true;
    QString fit;

    static constexpr Range baselines{-16, 16};

    static void describe(Table<InputOperator> &table)
    {
        table.type = {.id = "input",
                      .label = Text::tr("Profile"),
                      .tooltip = Text::tr("The camera or colour profile, and the look that a raw starts from"),
                      .keywords = Keywords::tr(
                          "profile, camera profile, color profile, camera matching, picture style, DCP, ICC, baseline"),
                      .stage = Stage::Raw,
                      .panel = {.section = ToolSection::Look, .order = 5, .unfolded = true},
                      .extraPrograms = {"camera_profile", "gain_table"},
                      .version = 2,
                      .scope = Scope::OnePhoto};
        table.file(
            &InputOperator::profile,
            {.key = "profile",
             .label = Text::tr("Profile"),
             .tooltip = Text::tr(
                 "Replaces the file's own: a DCP camera profile for a raw, and an ICC profile for any other picture"),
             .options = profiles,
             .fileFilter = Text::tr("Colour profiles (*.dcp *.icc *.icm)"),
             .form = Parameter::Form::InputProfile,
             .check = checkProfile});
        table.choice(
            &InputOperator::look,
            {.key = "look",
             .label = Text::tr("Look"),
             .tooltip = Text::tr(
                 "A raw's tones and colours: Calotype's, those of the camera's own JPEG, or the camera profile's"),
             .shownFor = isRaw},
            {{"standard", Text::tr("Standard")}, {"camera", Text::tr("Camera")}, {"profile", Text::tr("Profile")}});
        table.number(&InputOperator::baseline,
                     {.key = "baseline",
                      .label = Text::tr("Base exposure"),
                      .tooltip = Text::tr("The brightness that Exposure starts from. It makes up for the room that a "
                                          "camera leaves for highlights"),
                      .range = baselines,
                      .softRange = Range{-1, 2},
                      .unit = Unit::Stops});
        table.number(&InputOperator::blown,
                     {.key = "blown",
                      .label = Text::tr("Blown highlights"),
                      .tooltip = Text::tr(
                          "Brightens what a raw has wholly clipped, so that it stays white when exposure is lowered"),
                      .range = {0, 4},
                      .unit = Unit::Stops,
                      .decimals = 1,
                      .shownFor = isRaw});
        table.toggle(&InputOperator::embedded,
                     {.key = "embedded",
                      .label = Text::tr("Embedded profile"),
                      .tooltip = Text::tr("Uses the whole of a DNG's camera profile, and not only its basic colours"),
                      .shownWhen = {"profile", {""}},
                      .shownFor = [](const SourceInfo &source) { return source.sensor && source.sensor->profile; }});
        table.toggle(&InputOperator::gainTable,
                     {.key = "gain_table",
                      .label = Text::tr("Phone's tone mapping"),
                      .tooltip = Text::tr("Brightens parts of the picture as the phone did"),
                      .shownFor = [](const SourceInfo &source) { return source.sensor && source.sensor->gainTable; }});
        table.data(&InputOperator::fit, {.key = "fit", .hidden = true, .measured = true, .check = cameraLookFromJson});
    }

    void upgrade(std::map<QString, QString> &values, int /*from*/) const override
    {
        values["look"] = "standard";
        values["blown"] = "0";
        values["embedded"] = "false";
        values["gain_table"] = "false";
    }

    static std::vector<Option> profiles()
    {
        std::vector<Option> options{{{}, Text::tr("From the file")}};
        for (const QString &name : Profile::names())
            options.push_back({name, Profile::label(name)});
        return options;
    }

    // Cameras meter middle grey about 3.5 stops under clipping, and 18% is 2.5 stops under white: hence one stop, where
    // no preview says otherwise. A DNG's baseline exposure is how much more than the usual headroom its camera leaves.
    // A phone's preview is no guide, as its gain table has tone-mapped it.
    bool setDefaultLook(const Source &source) override
    {
        if (!source.sensor)
            return false;
        const Sensor &sensor = *source.sensor;
        const std::optional<double> measured = sensor.gainTable ? std::nullopt : measureBaseline(source);
        const double stops = std::round(20 * measured.value_or(sensor.baselineExposure + 1)) / 20;
        baseline = float(std::clamp(stops, baselines.low, baselines.high));
        blown = 1;
        chooseLook(source);
        return true;
    }

    // For a raw with no chosen profile.
    void chooseLook(const SourceInfo &source)
    {
        const Sensor &sensor = *source.sensor;
        look = sensor.profile && sensor.profile->hasLook() ? Look::Profile : Look::Standard;
        if (!sensor.hasMatrix && !sensor.isMonochrome && fitLook(source) && keepsColour(cameraLookFromJson(fit)))
            look = Look::Camera;
        else
            fit.clear();
    }

    bool fitLook(const SourceInfo &source)
    {
        const std::optional<CameraLook> fitted = fitCameraLook(source, baseline, gainTable);
        fit = fitted ? toJson(*fitted) : QString();
        return fitted.has_value();
    }

    void profileChosen(const SourceInfo &source)
    {
        if (source.sensor && !profile.isEmpty() && !isDcp(profile))
            refuse(Text::tr("a raw takes a DCP camera profile, and '%1' is none").arg(profile));
        if (!source.sensor && isDcp(profile))
            refuse(Text::tr("a DCP camera profile is only for raws"));
        if (isDcp(profile))
            look = Look::Profile;
        else if (source.sensor && look == Look::Profile)
            chooseLook(source);
    }

    // The key is empty when the settings have come from another photo, and the rest of them must still arrive.
    void updateRelated(const QString &key, const SourceInfo &source) override
    {
        if (key == "profile")
            profileChosen(source);
        if (look != Look::Camera || !source.sensor) {
            fit.clear();
        } else if ((key == "look" || key == "gain_table" || key.isEmpty()) && !fitLook(source)) {
            if (key == "look")
                refuse(Text::tr("this raw has no preview that the camera's look can be taken from"));
            look = Look::Standard;
        }
    }

    bool profileIsFile() const { return !profile.isEmpty() && !Profile::names().contains(profile); }
    Hash dependencies(const Source &source) const override
    {
        return profileIsFile() ? versionOfFile(source.beside(profile)) : 0;
    }

    void configure(Development &development, const Source &source) const override
    {
        development.gain = std::exp2(baseline);
        development.blownGain = std::exp2(blown);
        development.usesEmbeddedProfile = embedded;
        development.usesProfileLook = look == Look::Profile;
        if (source.sensor.has_value() == isDcp(profile))
            development.profile = profileIsFile() ? source.beside(profile) : profile;
        if (source.sensor && look == Look::Camera && !fit.isEmpty())
            development.look = cameraLookFromJson(fit);
        development.usesGainTable = gainTable;
    }
};

} // namespace

OperatorType inputType()
{
    return typeOf<InputOperator>();
}

} // namespace calotype::operators
