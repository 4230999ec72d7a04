#include "app/cli/annotation_options.h"
#include "app/cli/changes.h"
#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/engine_options.h"
#include "app/cli/input_options.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/export/batch.h"
#include "pipeline/io/decoder.h"
#include "pipeline/metadata/metadata.h"
#include "pipeline/sidecar/camera_presets.h"

#include <set>

namespace calotype::cli {
namespace {

void travel(History &history, const Arguments &arguments, const Photo &photo)
{
    for (int left = arguments.count("undo"); left > 0; --left) {
        if (!history.canUndo())
            throw Error(Text::tr("%1: there are not enough steps to undo").arg(photo.name()));
        history.undo();
    }
    for (int left = arguments.count("redo"); left > 0; --left) {
        if (!history.canRedo())
            throw Error(Text::tr("%1: there are not enough steps to redo").arg(photo.name()));
        history.redo();
    }
}

// What is to be done to each photo.
struct Request {
    const Arguments &arguments;
    Changes changes{arguments};
    AnnotationChanges annotations{arguments};

    bool changesHistory() const
    {
        return !changes.isEmpty() || arguments.has("undo") || arguments.has("redo") || arguments.has("compress");
    }
};

void changeHistory(Record &record, const Photo &photo, const SourcePointer &source, const Request &request)
{
    const History before = record.history ? *record.history : camera_presets::startFor(*source);
    History history = before;
    travel(history, request.arguments, photo);
    request.changes.addTo(history, source);
    if (request.arguments.has("compress"))
        history.compress();
    if (history == before)
        return;
    history.calibrateFor(*source);
    record.history = history;
}

// Of any other file, the decoder says whether it is a photo, and why not.
bool looksLikePhoto(const QString &path)
{
    return photoSuffixes().contains(QFileInfo(path).suffix().toLower()) && makerOf(path) != Maker::Unknown;
}

void edit(const Photo &photo, const Request &request)
{
    const SourcePointer source = request.changesHistory() || !looksLikePhoto(photo.path) ? decode(photo.path) : nullptr;
    const bool makesCopy = isMissingCopy(photo);
    const Record original = makesCopy ? readRecord({photo.path}) : Record();
    updateRecord(photo, [&](Record &record) {
        if (makesCopy && !record.history)
            record = {.history = original.history, .annotations = original.annotations};
        request.annotations.applyTo(record.annotations, photo);
        if (request.changesHistory())
            changeHistory(record, photo, source, request);
    });
    if (source)
        printNotices(photo.path, source->notices);
}

// Each once, or its time would be shifted twice.
std::vector<Photo> photosNamed(const Arguments &arguments)
{
    std::vector<Photo> photos;
    std::set<QString> seen;
    for (const QString &path : arguments.operands()) {
        const Photo photo = photoNamed(path, arguments);
        const QFileInfo file(photo.path);
        if (seen.insert(QFileInfo(file.path()).canonicalFilePath() + '/' + file.fileName()).second || !file.exists())
            photos.push_back(photo);
    }
    if (photos.empty())
        refuse(Text::tr("no photo is given"));
    return photos;
}

Status runEdit(const Arguments &arguments)
{
    const std::vector<Photo> photos = photosNamed(arguments);
    arguments.allowOnlyOne("undo", "redo");
    const Request request{arguments};
    if (!request.changesHistory() && request.annotations.isEmpty() && std::ranges::none_of(photos, isMissingCopy))
        refuse(Text::tr("nothing to do; 'calotype-cli edit --help' lists what can be changed"));
    if (photos.size() == 1) {
        edit(photos.front(), request); // A setting that does not suit the only photo is a wrong call.
        return Status::Success;
    }
    Status status = Status::Success;
    for (const Photo &photo : photos) {
        if (const QString failure = failureOf([&] { edit(photo, request); }); !failure.isEmpty()) {
            printNotice(failure.contains(QFileInfo(photo.path).fileName()) ? failure : photo.path + ": " + failure);
            status = Status::Failure;
        }
    }
    return status;
}

} // namespace

Command editCommand()
{
    const Options moves{{"undo", Text::tr("First go back one step, or one group of steps. Repeatable.")},
                        {"redo", Text::tr("First go forward one step, or one group of steps. Repeatable.")},
                        {"compress", Text::tr("Last, leave the same edit in the fewest steps.")}};
    return {"edit", "PHOTO...", Text::tr("Change the history or the annotations in photos' sidecars."),
            Options{copyOption()} + Changes::options() + moves + AnnotationChanges::options() + deviceOptions(),
            runEdit};
}

} // namespace calotype::cli
