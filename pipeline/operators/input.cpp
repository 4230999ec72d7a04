#include "pipeline/core/file_identity.h"
#include "pipeline/develop/development.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

struct InputOperator : RawOperator {
    QString profile;
    float baseline = 0;

    static void describe(Table<InputOperator> &table)
    {
        table.type = {.id = "input",
                      .label = Text::tr("Input"),
                      .tooltip = Text::tr("How the file's numbers become light"),
                      .stage = Stage::Raw,
                      .panel = {.section = ToolSection::Other, .order = 10},
                      .scope = Scope::OnePhoto};
        table.file(&InputOperator::profile,
                   {.key = "profile",
                    .label = Text::tr("Profile"),
                    .tooltip = Text::tr("Replaces the file's colour profile. A raw always uses its camera's matrix"),
                    .options = profiles,
                    .fileFilter = Text::tr("ICC profiles (*.icc *.icm)"),
                    .check = Profile::named});
        table.number(&InputOperator::baseline,
                     {.key = "baseline",
                      .label = Text::tr("Baseline"),
                      .tooltip = Text::tr("Makes up for the headroom that a camera leaves above middle grey"),
                      .range = {-4, 4},
                      .softRange = Range{-1, 2},
                      .unit = Unit::Stops});
    }

    static std::vector<Option> profiles()
    {
        std::vector<Option> options{{{}, Text::tr("From the file")}};
        for (const QString &name : Profile::names())
            options.push_back({name, Profile::label(name)});
        return options;
    }

    // Cameras meter middle grey about 3.5 stops under clipping, and 18% is 2.5 stops under white: hence one stop.
    // A frame that was exposed to the right has used that headroom, and gets only what is left of it.
    // A DNG's baseline exposure says how much more or less than the usual headroom its camera leaves.
    bool setDefaultLook(const Source &source) override
    {
        if (!source.sensor)
            return false;
        constexpr double brightestWanted = 0.9;
        const double headroom = std::log2(brightestWanted / std::max(sensorLevel(source, 0.85), 0.01));
        const double stated = std::clamp(source.sensor->baselineExposure, -4.0, 4.0);
        baseline = float(std::round(std::min(std::clamp(headroom, stated, stated + 1), 4.0) * 20) / 20);
        return true;
    }

    bool profileIsFile() const { return !profile.isEmpty() && !Profile::names().contains(profile); }
    Hash dependencies(const Source &source) const override
    {
        return profileIsFile() ? versionOfFile(source.beside(profile)) : 0;
    }

    void configure(Development &development, const Source &source) const override
    {
        development.gain = std::exp2(baseline);
        if (!source.sensor)
            development.profile = profileIsFile() ? source.beside(profile) : profile;
    }
};

} // namespace

OperatorType inputType()
{
    return typeOf<InputOperator>();
}

} // namespace calotype::operators
