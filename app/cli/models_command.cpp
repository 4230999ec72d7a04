#include "app/cli/command.h"
#include "app/cli/console.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/library/selector.h"
#include "pipeline/selection/model_store.h"
#include "pipeline/selection/network.h"

#include <QLocale>

namespace calotype::cli {
namespace {

QString download(const selection::Model &model)
{
    constexpr int reports = 10;
    qint64 reported = 0;
    const auto report = [&](qint64 done, qint64 total) {
        if (const qint64 tenths = reports * done / std::max<qint64>(total, 1); tenths > reported)
            printAside(Text::tr("Downloaded %1%").arg(100 / reports * (reported = tenths)));
    };
    return selection::downloadModel(model, report, {});
}

Status runModels(const Arguments &arguments)
{
    arguments.allowOperands(0);
    const selection::Model &model = selection::selectionModel();
    print(table({{Text::tr("Model"), model.name},
                 {Text::tr("Size"), QLocale::c().formattedDataSize(model.bytes, 0, QLocale::DataSizeSIFormat)},
                 {Text::tr("Licence"), model.licence},
                 {Text::tr("From"), model.page}},
                "ll"));
    if (!selection::Network::isSupported())
        throw Error(Text::tr("this build has no ONNX Runtime, so it can select only skies; for the rest, build "
                             "Calotype with ./run where micromamba is installed"));

    QString path = selection::findModel(model, Selector::modelFolder());
    if (path.isEmpty() && arguments.has("download"))
        path = download(model);
    print(path.isEmpty() ? Text::tr("It is not on this computer. --download fetches it.")
                         : Text::tr("It is in %1").arg(path));
    return Status::Success;
}

} // namespace

Command modelsCommand()
{
    return {"models",
            {},
            Text::tr("Show the model that selects subjects and objects, or download it."),
            {{"download", Text::tr("Fetch it from Hugging Face, unless it is here already.")}},
            runModels};
}

} // namespace calotype::cli
