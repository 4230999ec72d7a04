#include "app/cli/application.h"
#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/engine_options.h"
#include "app/cli/input_options.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/text.h"
#include "pipeline/export/print_job.h"

#include <QScopeGuard>

namespace calotype::cli {
namespace {

QString outputFrom(const Arguments &arguments)
{
    QString output = arguments.value("output");
    if (!output.endsWith(".pdf", Qt::CaseInsensitive))
        refuse(Text::tr("name a file that ends in .pdf with -o"));
    const QFileInfo file(output);
    if (!file.dir().exists())
        throw Error(Text::tr("%1: there is no folder %2").arg(output, file.path()));
    if (file.isSymLink())
        throw Error(Text::tr("%1: this is a link, which is never overwritten").arg(output));
    if (file.exists() && !arguments.has("overwrite"))
        throw Error(Text::tr("%1: the file exists; --overwrite replaces it").arg(output));
    return output;
}

Status runPrint(const Arguments &arguments)
{
    if (arguments.operands().isEmpty())
        refuse(Text::tr("no photo is given"));
    Application::loadFonts();
    PrintSettings::Texts texts = PrintSettings::defaults();
    texts["paper"] = "a4"; // A script's result does not depend on the locale.
    for (auto &[key, text] : texts)
        if (arguments.has(key))
            text = arguments.value(key);
    const PrintSettings settings = PrintSettings::parse(texts, "--");
    const QString output = outputFrom(arguments);

    const auto end = qScopeGuard([] { endIfInterrupted(); });
    const std::shared_ptr<Engine> engine = engineFor(arguments);
    // With no folder of exports, which a search of sub-folders would leave out.
    Batch batch{.target = {.folder = ".", .isBesidePhotos = true}};
    const bool foundAll = addPhotos({&batch, 1}, arguments);
    if (batch.photos.empty()) {
        if (foundAll)
            printNotice(Text::tr("No photo passes the filter."));
        return Status::Failure;
    }

    PrintJob::Report report;
    runWithProgress(int(batch.photos.size()), [&](const ProgressSink &progress) {
        const PrintJob job(*engine, batch.photos, settings, settings.pageLayout(), progress);
        job.savePdf(output, progress.stop);
        report = job.report();
    });
    std::ranges::for_each(report.notices + report.failures, printNotice);
    return foundAll && report.failures.isEmpty() ? Status::Success : Status::Failure;
}

} // namespace

Command printCommand()
{
    const Options own{
        {{"o", "output"}, Text::tr("The PDF file."), "FILE"},
        {"overwrite", Text::tr("Replace it if it exists.")},
        {"paper", Text::tr("a2 to a6, letter, legal, tabloid, or a size such as 10x15cm. Default: a4."), "NAME"},
        {"orientation", Text::tr("Of the paper. Default: portrait."), keysOf(PrintSettings::orientations()).join('|')},
        {"margin", Text::tr("On every side, in mm, cm or in. Default: 10mm."), "WIDTH"},
        {"grid", Text::tr("Columns and rows on a page, such as 4x5 for a contact sheet. Default: 1x1."), "CxR"},
        {"captions", Text::tr("What stands under each photo. Default: none."),
         keysOf(PrintSettings::captions()).join('|')},
        {"profile", Text::tr("The RGB profile of the printer and its paper. Without one, the print is in sRGB."),
         "FILE"},
        {"intent", Text::tr("For the profile. Default: perceptual."), keysOf(PrintSettings::intents()).join('|')},
        {"ppi", Text::tr("Pixels for each inch, from 72 to 1440. Default: 300."), "N"}};
    return {"print", "INPUT... -o FILE.pdf", Text::tr("Lay photos out on pages, as prints or a contact sheet."),
            own + inputOptions() + deviceOptions(), runPrint};
}

} // namespace calotype::cli
