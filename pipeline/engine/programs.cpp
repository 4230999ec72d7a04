#include "pipeline/engine/programs.h"

#include "pipeline/engine/plan.h"

namespace calotype {
namespace {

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
    if (plan.development().denoising)
        programs += {"denoise", "network"};
    for (int step = 1; step <= plan.lastStep(); ++step)
        if (const OperatorType *type = findOperatorType(plan.step(step).instance.id))
            programs += type->programs;
    if (plan.step(plan.lastStep()).instance.id == "hdr")
        programs += "hdr";
    programs += "output";
    programs.removeDuplicates();
    return programs;
}

// What a raw's default look needs comes first. The tools follow from the top of their column.
QStringList likelyPrograms()
{
    QStringList programs = bayerPrograms() << "output";
    for (const OperatorType &type : operatorTypes())
        if (type.inDefaultLook)
            programs += type.programs;
    programs += {"resample", "planes"};
    for (const OperatorType *type : operatorTypesByPanel())
        programs += type->programs + type->extraPrograms;
    programs += {"interleaved", "view", "output_sharpening", "shading", "lamps", "xtrans", "hdr"};
    programs.removeDuplicates();
    return programs;
}

} // namespace calotype
