#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/engine_options.h"
#include "pipeline/compute/device_list.h"
#include "pipeline/compute/drivers.h"
#include "pipeline/compute/program.h"
#include "pipeline/core/text.h"
#include "pipeline/engine/programs.h"

namespace calotype::cli {
namespace {

Status runDevices(const Arguments &arguments)
{
    arguments.allowOperands(0);
    if (arguments.has("start-only"))
        startDriversAndExit();
    forgetFailingDrivers();
    for (const QString &notice : setAsideFailingDrivers())
        printNotice(notice);

    QList<QStringList> rows{{Text::tr("Index"), Text::tr("Kind"), Text::tr("Name"), Text::tr("Units"),
                             Text::tr("Memory"), Text::tr("Driver")}};
    for (const DeviceInfo &device : listDevices())
        rows.append({QString::number(rows.size() - 1), device.isGpu ? QString("gpu") : QString("cpu"), device.name,
                     QString::number(device.computeUnits), Text::tr("%1 MB").arg(device.memory >> 20),
                     device.platform + ' ' + device.driver});
    print(table(rows, "rllrrl"));
    return Status::Success;
}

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

Command devicesCommand()
{
    const Options options{{"start-only", Text::tr("Only start the drivers, to see whether they crash or hang.")}};
    return {"devices", {}, Text::tr("List the OpenCL devices, best first."), options, runDevices};
}

Command kernelsCommand()
{
    return {"kernels", "[PROGRAM...]", Text::tr("Build the device's kernels now, instead of on first use."),
            deviceOptions(), runKernels};
}

} // namespace calotype::cli
