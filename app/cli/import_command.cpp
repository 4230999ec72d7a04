#include "app/cli/command.h"
#include "app/cli/console.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/text.h"
#include "pipeline/export/progress.h"
#include "pipeline/library/photo_import.h"

#include <future>

namespace calotype::cli {
namespace {

ImportResult importWithProgress(const ImportSettings &settings)
{
    FileProgress progress;
    std::future<ImportResult> result = std::async(std::launch::async, [&] { return importPhotos(settings, progress); });
    ProgressLine line;
    while (result.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
        progress.isCancelled = isInterrupted();
        line.show({.total = progress.total, .finished = progress.done});
    }
    return result.get();
}

Status runImport(const Arguments &arguments)
{
    arguments.allowOperands(1);
    if (arguments.operands().isEmpty())
        refuse(Text::tr("no card or folder to import from is given"));
    // As from a script's variable that is not set. The user would believe in a backup.
    if (arguments.has("backup") && arguments.value("backup").isEmpty())
        refuse("--backup: " + Text::tr("The name is empty"));
    ImportSettings settings{
        .from = arguments.operands().first(), .to = arguments.value("to"), .backup = arguments.value("backup")};
    if (arguments.has("name"))
        settings.name = withErrorContext("--name", [&] { return NamePattern(arguments.value("name")); });

    catchInterruptions();
    const ImportResult result = importWithProgress(settings);
    for (const QString &path : result.left)
        printNotice(Text::tr("%1: it was not copied").arg(path));
    for (const QString &path : result.superseded)
        printNotice(Text::tr("%1: its photo was imported before, and keeps the edit that it has there").arg(path));
    std::ranges::for_each(result.errors, printNotice);
    print(result.text());
    endIfInterrupted();
    return result.errors.isEmpty() && result.missing == 0 ? Status::Success : Status::Failure;
}

} // namespace

Command importCommand()
{
    return {"import",
            "FROM --to FOLDER",
            Text::tr("Copy the photos and videos of a card or a folder, and verify each copy."),
            {{"to", Text::tr("The folder to copy to. What is anywhere in it already is skipped."), "FOLDER"},
             {"name", Text::tr("The new names, such as {date}/{name}. Default: {name}."), "PATTERN"},
             {"backup", Text::tr("A folder for a second copy."), "FOLDER"}},
            runImport};
}

} // namespace calotype::cli
