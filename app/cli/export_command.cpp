#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/engine_options.h"
#include "app/cli/input_options.h"
#include "app/cli/output_options.h"
#include "app/cli/timings.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/text.h"
#include "pipeline/export/batch_run.h"
#include "pipeline/export/destinations.h"
#include "pipeline/export/external_editor.h"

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
Tally follow(BatchRun &run, QStringList *written = nullptr)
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
            if (written && result.outcome == Outcome::Written)
                *written += result.path;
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
    std::vector<Batch> batches =
        batchesFrom(arguments, inputs.count(inputs.first()) == inputs.size() && !QFileInfo(inputs[0]).isDir());

    // After the engine has gone, so that it has ended its helper processes.
    const auto end = qScopeGuard([] { endIfInterrupted(); });
    const std::shared_ptr<Engine> engine = engineFor(arguments);
    bool succeeded = addPhotos(batches, arguments);
    refuseSharedFiles(batches, batches.front().photos);
    if (batches.front().photos.empty() && !batches.front().leftOut.isEmpty())
        printAside(Text::tr("No photo passes the filter."));

    catchInterruptions();
    for (Batch &batch : batches) {
        BatchRun run(*engine, std::move(batch), limits);
        succeeded &= follow(run).failed == 0;
        run.throwIfBroken();
        if (isInterrupted())
            break;
    }
    return succeeded ? Status::Success : Status::Failure;
}

Status runEditIn(const Arguments &arguments)
{
    if (arguments.operands().isEmpty())
        refuse(Text::tr("no photo is given"));
    std::optional<ExternalEditor> editor;
    if (arguments.has("with"))
        editor = withErrorContext("--with", [&] { return ExternalEditor(arguments.value("with")); });

    const auto end = qScopeGuard([] { endIfInterrupted(); });
    const std::shared_ptr<Engine> engine = engineFor(arguments);
    Batch batch = batchForEditing();
    const bool foundAll = addPhotos({&batch, 1}, arguments);
    catchInterruptions();
    BatchRun run(*engine, std::move(batch), BatchLimits::full());
    QStringList written;
    const Tally tally = follow(run, &written);
    run.throwIfBroken();
    written.sort();
    for (const QString &path : std::as_const(written))
        print(path);
    if (editor && !written.isEmpty() && !isInterrupted())
        editor->open(written);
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

Command editInCommand()
{
    const Options own{
        {"with", Text::tr("A program to open them in, and any arguments. No shell reads it."), "COMMAND"}};
    return {"edit-in", "INPUT...",
            Text::tr("Put a 16-bit TIFF beside each photo for another program to edit, and print its path."),
            own + inputOptions() + deviceOptions(), runEditIn};
}

} // namespace calotype::cli
