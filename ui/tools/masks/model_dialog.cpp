#include "ui/tools/masks/model_dialog.h"

#include "pipeline/core/error.h"
#include "pipeline/library/selector.h"
#include "pipeline/selection/model_store.h"
#include "pipeline/selection/network.h"

#include <QFileDialog>
#include <QProgressBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>

#include <thread>

namespace calotype {
namespace {

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 0, QLocale::DataSizeSIFormat);
}

} // namespace

ModelDialog::ModelDialog(QWidget *parent) : QMessageBox(parent)
{
    setObjectName("model");
    setWindowTitle(tr("Selection model"));
    setTextFormat(Qt::PlainText);
}

bool ModelDialog::obtainModel(QWidget *parent, Need need)
{
    const QString declinedKey = "models/declined";
    const bool mayAsk =
        need == Need::Required || (selection::Network::isSupported() && !QSettings().value(declinedKey).toBool());
    if (!mayAsk || Selector::hasModel())
        return true;
    ModelDialog dialog(parent);
    if (!selection::Network::isSupported()) {
        dialog.setText(tr("This build of Calotype has no ONNX Runtime, so it can select only skies. For subjects and "
                          "objects, build it with ./run where micromamba is installed."));
        dialog.exec();
        return false;
    }

    const selection::Model &model = selection::selectionModel();
    const QString why = need == Need::Required ? tr("Selecting subjects and objects needs a model.")
                                               : tr("Skies are selected much better with a model.");
    const QString offer = why + ' ' +
                          tr("It is downloaded once, and runs on this computer: no photo leaves it.\n\n"
                             "%1\nSize: %2\nLicence: %3\nFrom: %4")
                              .arg(model.name, sizeText(model.bytes), model.licence, model.page);
    const QPushButton *decline = need == Need::Recommended ? dialog.addButton(tr("Do without"), NoRole) : nullptr;
    QPushButton *download = dialog.addButton(tr("Download"), AcceptRole);
    QPushButton *choose = dialog.addButton(tr("Choose a folder…"), ActionRole);
    download->setObjectName("download");
    choose->setObjectName("choose");
    dialog.setEscapeButton(dialog.addButton(tr("Cancel"), RejectRole));
    for (QString problem; !Selector::hasModel();) {
        dialog.setText(problem.isEmpty() ? offer : problem + "\n\n" + offer);
        dialog.exec();
        if (decline && dialog.clickedButton() == decline) {
            QSettings().setValue(declinedKey, true);
            break;
        }
        if (dialog.clickedButton() != download && dialog.clickedButton() != choose)
            return false;
        problem = dialog.clickedButton() == download ? dialog.download() : dialog.chooseFolder();
    }
    return true;
}

QString ModelDialog::download()
{
    constexpr int steps = 1000;
    const selection::Model &model = selection::selectionModel();
    QProgressDialog progress(tr("Downloading %1 (%2)").arg(model.name, sizeText(model.bytes)), tr("Cancel"), 0, steps,
                             parentWidget());
    progress.setWindowTitle(windowTitle());
    progress.setAutoReset(false);
    QString failure;
    std::jthread worker([&](const std::stop_token &stop) {
        int shown = -1;
        const auto report = [&](qint64 done, qint64 total) {
            const int step = int(steps * done / std::max<qint64>(total, 1));
            if (std::exchange(shown, step) != step)
                QMetaObject::invokeMethod(&progress,
                                          [&progress, step] { progress.findChild<QProgressBar *>()->setValue(step); });
        };
        failure = failureOf([&] { selection::downloadModel(model, report, stop); });
        QMetaObject::invokeMethod(&progress, &QDialog::accept);
    });
    const bool hasEnded = progress.exec() == QDialog::Accepted;
    worker.request_stop();
    worker.join();
    return hasEnded && !failure.isEmpty() ? tr("The download failed: %1").arg(failure) : QString();
}

QString ModelDialog::chooseFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(parentWidget(), tr("The folder that has the model"));
    if (folder.isEmpty())
        return {};
    if (selection::findModel(selection::selectionModel(), folder).isEmpty())
        return tr("The model is not in %1.").arg(folder);
    Selector::setModelFolder(folder);
    return {};
}

} // namespace calotype
