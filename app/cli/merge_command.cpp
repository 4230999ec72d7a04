#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/engine_options.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/text.h"
#include "pipeline/merge/merge.h"

#include <QScopeGuard>

namespace calotype::cli {
namespace {

MergeRequest requestFrom(const Arguments &arguments)
{
    QStringList photos = arguments.operands();
    const QString kind = photos.value(0);
    if (kind != "hdr" && kind != "focus")
        refuse(Text::tr("'hdr' or 'focus' must come before the photos"));
    photos.removeFirst();
    if (arguments.has("output") && arguments.value("output").isEmpty())
        refuse(Text::tr("%1: the name of a merge must end in .dng").arg("--output"));
    return {kind == "hdr" ? MergeKind::Hdr : MergeKind::Focus, photos, arguments.value("output"),
            arguments.has("overwrite")};
}

void report(const MergeRequest &request, MergeResult result)
{
    std::ranges::stable_sort(result.frames, {}, &MergeResult::Frame::stops);
    QList<QStringList> rows;
    for (const auto &[path, stops, notices] : result.frames) {
        printNotices(path, notices);
        rows.append({QString::asprintf("%+.2f EV", stops), path});
    }
    if (request.kind == MergeKind::Hdr)
        print(table(rows, "rl"));
    print(result.path);
}

Status runMerge(const Arguments &arguments)
{
    const MergeRequest request = requestFrom(arguments);
    const EngineOptions options = engineOptionsFrom(arguments);
    // After the engine has gone, so that it has ended its helper processes.
    const auto end = qScopeGuard([] { endIfInterrupted(); });
    std::optional<Engine> engine;
    MergeResult result;
    runWithProgress(int(request.photos.size()), [&](const ProgressSink &progress) {
        result = mergePhotos(request, [&]() -> Engine & { return engine.emplace(options); }, progress);
    });
    report(request, result);
    return Status::Success;
}

} // namespace

Command mergeCommand()
{
    const Options own{{{"o", "output"},
                       Text::tr("The DNG to write. Default: NAME-hdr.dng or NAME-focus.dng beside the first photo."),
                       "FILE"},
                      {"overwrite", Text::tr("Replace an earlier merge of that name.")}};
    return {"merge", "hdr|focus PHOTO... -o OUT.dng",
            Text::tr("Merge an exposure bracket or a focus stack into one floating-point DNG."), own + deviceOptions(),
            runMerge};
}

} // namespace calotype::cli
