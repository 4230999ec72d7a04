#include "app/cli/command.h"
#include "app/cli/engine_options.h"
#include "pipeline/compute/program.h"
#include "pipeline/core/text.h"
#include "pipeline/engine/programs.h"

namespace calotype::cli {
namespace {

Status runKernels(const Arguments &arguments)
{
    const QStringList known = likelyPrograms();
    const QStringList wanted = arguments.operands().isEmpty() ? known : arguments.operands();
    for (const QString &name : wanted)
        if (!known.contains(name))
            refuse(Text::tr("unknown program '%1'; the nearest are %2").arg(name, nearestNames(name, known)));
    const Engine engine(engineOptionsFrom(arguments));
    for (const QString &name : wanted)
        Program(engine.device(), name).buildAhead();
    return Status::Success;
}

} // namespace

Command kernelsCommand()
{
    return {"kernels", "[PROGRAM...]", Text::tr("Build the device's kernels now, instead of on first use."),
            deviceOptions(), runKernels};
}

} // namespace calotype::cli
