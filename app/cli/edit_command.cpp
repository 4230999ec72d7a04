#include "app/cli/changes.h"
#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/engine_options.h"
#include "app/cli/input_options.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/export/batch.h"
#include "pipeline/io/decoder.h"
#include "pipeline/sidecar/camera_presets.h"

namespace calotype::cli {
namespace {

Options annotationOptions()
{
    return {{"rating", Text::tr("Set the stars, from 0 to 5, or 'rejected'."), "N"},
            {"label", Text::tr("Set the colour label."), keysOf(colourLabelOptions()).join('|')},
            {"title", Text::tr("Set the title."), "TEXT"},
            {"keywords", Text::tr("Set the keywords, separated by commas."), "TEXT"},
            {"copyright", Text::tr("Set the copyright notice."), "TEXT"}};
}

int parseRating(const QString &text)
{
    return text == "rejected" ? Annotations::rejected : parseInteger(text, Annotations::rejected, 5);
}

Annotations annotated(Annotations annotations, const Arguments &arguments)
{
    if (arguments.has("rating"))
        annotations.rating = withErrorContext("--rating", [&] { return parseRating(arguments.value("rating")); });
    if (arguments.has("label"))
        annotations.label = withErrorContext("--label", [&] { return parseLabel(arguments.value("label")); });
    if (arguments.has("title"))
        annotations.title = arguments.value("title");
    if (arguments.has("copyright"))
        annotations.copyright = arguments.value("copyright");
    if (arguments.has("keywords")) {
        annotations.keywords.clear();
        for (const QString &keyword : arguments.values("keywords").join(',').split(','))
            if (!keyword.trimmed().isEmpty())
                annotations.keywords += keyword.trimmed();
        annotations.keywords.removeDuplicates();
    }
    return annotations;
}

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

Status runEdit(const Arguments &arguments)
{
    const Photo photo = photoNamed(arguments.photo(), arguments);
    arguments.allowOnlyOne("undo", "redo");
    const Changes changes(arguments);
    annotated({}, arguments); // A wrong value is refused before any file is touched.
    const bool edits =
        !changes.isEmpty() || arguments.has("undo") || arguments.has("redo") || arguments.has("compress");
    const bool annotates = std::ranges::any_of(
        annotationOptions(), [&](const QCommandLineOption &option) { return arguments.has(option.names().first()); });
    const bool makesCopy = isMissingCopy(photo);
    if (!edits && !annotates && !makesCopy)
        refuse(Text::tr("nothing to do; 'calotype-cli edit --help' lists what can be changed"));

    const SourcePointer source = decode(photo.path);
    const Record original = makesCopy ? readRecord({photo.path}) : Record();
    updateRecord(photo, [&](Record &record) {
        if (makesCopy && !record.history)
            record = {.history = original.history, .annotations = original.annotations};
        record.annotations = annotated(record.annotations, arguments);

        const History before = record.history ? *record.history : camera_presets::startFor(*source);
        History history = before;
        travel(history, arguments, photo);
        changes.addTo(history, source);
        if (arguments.has("compress"))
            history.compress();
        if (history == before)
            return;
        history.calibrateFor(*source);
        record.history = history;
    });
    printNotices(photo.path, source->notices);
    return Status::Success;
}

} // namespace

Command editCommand()
{
    const Options moves{{"undo", Text::tr("First go back one step, or one group of steps. Repeatable.")},
                        {"redo", Text::tr("First go forward one step, or one group of steps. Repeatable.")},
                        {"compress", Text::tr("Last, leave the same edit in the fewest steps.")}};
    return {"edit", "PHOTO", Text::tr("Change the history or the annotations in a photo's sidecar."),
            Options{copyOption()} + Changes::options() + moves + annotationOptions() + deviceOptions(), runEdit};
}

} // namespace calotype::cli
