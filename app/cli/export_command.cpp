#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/engine_options.h"
#include "app/cli/input_options.h"
#include "app/cli/output_options.h"
#include "app/cli/timings.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/text.h"
#include "pipeline/export/batch_run.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace calotype::cli {
namespace {

using Outcome = ExportResult::Outcome;

BatchLimits limitsFrom(const Arguments &arguments, const EngineOptions &engine)
{
    BatchLimits limits = BatchLimits::full();
    if (engine.memory > 0)
        limits.memory = qint64(engine.memory);
    limits.threads = arguments.integer("jobs", 1, 256).value_or(arguments.has("timings") ? 1 : limits.threads);
    limits.isTimed = arguments.has("timings");
    return limits;
}

void report(const ExportResult &result, const Photo &photo)
{
    if (result.outcome == Outcome::Failed)
        printNotice(result.error);
    if (result.outcome == Outcome::Written)
        printNotices(photo.path, result.notices);
    if (result.outcome != Outcome::Written || result.timings.empty())
        return;
    double seconds = 0;
    for (const Timing &timing : result.timings)
        seconds += timing.seconds;
    printAside(QString("%1: %2\n%3").arg(photo.name(), milliseconds(seconds), timingTable(summed(result.timings))));
}

// Prints its results and progress until it ends.
Tally follow(BatchRun &run)
{
    Tally tally;
    ProgressLine line;
    for (bool hasEnded = false; !hasEnded;) {
        hasEnded = run.waitFor(std::chrono::milliseconds(100));
        if (isInterrupted())
            run.cancel();
        for (const ExportResult &result : run.takeResults()) {
            line.clear();
            report(result, run.batch().photos[result.photo].photo);
            tally.add(result.outcome);
        }
        line.show(run.progress());
    }
    line.clear();
    if (line.isOnTerminal() && (run.batch().photos.size() > 1 || tally.skipped > 0))
        printAside(tally.text());
    return tally;
}

Status runExport(const Arguments &arguments)
{
    const QStringList inputs = arguments.operands();
    if (inputs.isEmpty())
        refuse(Text::tr("no photo is given"));
    const EngineOptions engineOptions = engineOptionsFrom(arguments);
    const BatchLimits limits = limitsFrom(arguments, engineOptions);
    Batch batch = batchFrom(arguments, inputs.count(inputs.first()) == inputs.size() && !QFileInfo(inputs[0]).isDir());

    // After the engine has gone, so that it has ended its helper processes.
    const auto end = qScopeGuard([] { endIfInterrupted(); });
    const std::shared_ptr<Engine> engine = engineFor(arguments);
    const bool foundAll = addPhotos(batch, arguments);
    if (batch.photos.empty() && !batch.leftOut.isEmpty())
        printAside(Text::tr("No photo passes the filter."));

    catchInterruptions();
    BatchRun run(*engine, std::move(batch), limits);
    const Tally tally = follow(run);
    run.throwIfBroken();
    return foundAll && tally.failed == 0 ? Status::Success : Status::Failure;
}

} // namespace

Command exportCommand()
{
    const Options work{
        {"jobs", Text::tr("Photos to work on at once. Default: fitted to the cores and the memory."), "N"},
        {"timings", Text::tr("Print the time of each step on standard error.")}};
    return {"export", "INPUT... -o OUTPUT",
            Text::tr("Render photos, or folders of them, with their edits. Sidecars are not changed."),
            outputOptions() + inputOptions() + deviceOptions() + work, runExport};
}

} // namespace calotype::cli
