#include "pipeline/engine/programs.h"

#include "pipeline/engine/plan.h"

namespace calotype {
namespace {

struct Use {
    QStringList operators;
    QStringList programs;
};

// The likeliest first. Programs that are built for particular settings cannot be listed.
const std::vector<Use> &uses()
{
    static const std::vector<Use> all{
        {{"display"}, {"display"}},
        {{"sharpen"}, {"sharpen", "blur/direct"}},
        {{"exposure"}, {"exposure"}},
        {{}, {"resample", "planes", "light", "guided", "reduce", "blur/grid", "blur/columns"}},
        {{"colour", "mixer", "grading", "monochrome"}, {"colour_tools"}},
        {{"crop"}, {"place"}},
        {{"curves"}, {"curves"}},
        {{"lens"}, {"lens"}},
        {{"film"}, {"resample", "film/expose", "film/pyramid", "film/develop", "film/scan"}},
        {{"vignette"}, {"vignette"}},
        {{"dehaze"}, {"dehaze"}},
        {{"tonemap"}, {"resample", "tonemap", "reduce", "bilateral_grid"}},
        {{}, {"local/mask", "local/mix", "local/feather"}},
        {{"spots"}, {"spots"}},
        {{"lut"}, {"lut"}},
        {{"composite"}, {"composite"}},
        {{"regression"}, {"regression", "regression_noise", "regression_prefilter"}},
        {{}, {"interleaved", "view", "output_sharpening", "film/extras", "bayer_hot", "shading", "xtrans"}},
    };
    return all;
}

QStringList bayerPrograms()
{
    return {"bayer", "demosaic"};
}

QStringList programsToDevelop(const Source &source)
{
    if (!source.sensor || source.pixels.channels() > 1)
        return {"interleaved"};
    return source.sensor->xTrans ? QStringList{"xtrans"} : bayerPrograms();
}

} // namespace

QStringList programsFor(const Plan &plan)
{
    QStringList programs = programsToDevelop(plan.source());
    for (int step = 1; step <= plan.lastStep(); ++step)
        for (const Use &use : uses())
            if (use.operators.contains(plan.step(step).instance.id))
                programs += use.programs;
    programs += "output";
    programs.removeDuplicates();
    return programs;
}

QStringList likelyPrograms()
{
    QStringList programs = bayerPrograms() << "output";
    for (const Use &use : uses())
        programs += use.programs;
    programs.removeDuplicates();
    return programs;
}

} // namespace calotype
