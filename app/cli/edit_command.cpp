#include "app/cli/changes.h"
#include "app/cli/command.h"
#include "app/cli/engine_options.h"
#include "pipeline/edit/sidecar.h"
#include "pipeline/error.h"
#include "pipeline/io/decoder.h"
#include "pipeline/text.h"

namespace calotype::cli {
namespace {

Status runEdit(const Arguments &arguments)
{
    const QString photo = arguments.photo();
    arguments.allowOnlyOne("undo", "redo");
    const int move = arguments.count("redo") - arguments.count("undo");
    const Changes changes(arguments);
    if (changes.isEmpty() && move == 0 && !arguments.has("compress"))
        refuse(Text::tr("nothing to do; give --set, --preset, --auto-light, --undo, --redo or --compress"));

    const SourcePointer source = decode(photo);
    const History before = historyOf(photo, *source);
    History history = before;
    history.moveTo(before.cursor() + move);
    if (history.cursor() != before.cursor() + move)
        throw Error((move < 0 ? Text::tr("%1: there are not enough steps to undo")
                              : Text::tr("%1: there are not enough steps to redo"))
                        .arg(photo));
    changes.addTo(history, source);
    if (arguments.has("compress"))
        history.compress();
    if (history != before)
        writeSidecar(sidecarPath(photo), history);
    return Status::Success;
}

} // namespace

Command editCommand()
{
    const Options moves{{"undo", Text::tr("First go back one step. Repeatable.")},
                        {"redo", Text::tr("First go forward one step. Repeatable.")},
                        {"compress", Text::tr("Last, leave the same edit in the fewest steps.")}};
    return {"edit", "PHOTO", Text::tr("Change the history in a photo's sidecar."),
            Changes::options() + moves + deviceOptions(), runEdit};
}

} // namespace calotype::cli
