#include "pipeline/selection/model_store.h"

#include "pipeline/core/error.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/text.h"
#include "pipeline/selection/grid.h"

#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QSaveFile>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QtNetwork/QNetworkAccessManager>
#include <QtNetwork/QNetworkReply>

namespace calotype::selection {
namespace {

QString variable(const char *name, const QString &otherwise)
{
    return qEnvironmentVariableIsEmpty(name) ? otherwise : qEnvironmentVariable(name);
}

QString downloadFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/calotype/models";
}

QString pathIn(const QString &folder, const Model &model)
{
    return folder + '/' + model.repository.section('/', -1) + '/' + model.file;
}

// The file in each revision that Hugging Face's own programs have fetched, ours first.
QStringList cachedPaths(const Model &model)
{
    const QString home = variable("HF_HOME", variable("XDG_CACHE_HOME", QDir::homePath() + "/.cache") + "/huggingface");
    const QDir snapshots(variable("HF_HUB_CACHE", home + "/hub") + "/models--" +
                         QString(model.repository).replace('/', "--") + "/snapshots");
    QStringList paths;
    for (const QString &revision : QStringList{model.revision} + snapshots.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        paths << snapshots.filePath(revision + '/' + model.file);
    return paths;
}

QNetworkRequest requestFor(const Model &model)
{
    QString server = variable("HF_ENDPOINT", "https://huggingface.co");
    while (server.endsWith('/'))
        server.chop(1);
    QNetworkRequest request(QUrl(server + '/' + model.repository + "/resolve/" + model.revision + '/' + model.file));
    const int seconds = qEnvironmentVariableIntValue("HF_HUB_DOWNLOAD_TIMEOUT");
    request.setTransferTimeout(1000 * (seconds > 0 ? std::min(seconds, 3600) : 30));
    // Or Qt would tell the user's language, and pass cookies on after a redirect.
    request.setRawHeader("Accept-Language", "*");
    request.setAttribute(QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::Manual);
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    // Nothing is unpacked, so no answer can grow in memory.
    request.setRawHeader("Accept-Encoding", "identity");
    return request;
}

// Into memory, so that not even a killed process leaves a part of a file.
QByteArray fetch(const Model &model, const std::function<void(qint64, qint64)> &progress, const std::stop_token &stop)
{
    QEventLoop loop;
    QNetworkAccessManager manager;
    QNetworkReply *reply = manager.get(requestFor(model));
    reply->setReadBufferSize(1 << 20);
    QObject::connect(reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    const std::stop_callback wake(stop,
                                  [&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });

    const QString wrongFile = Text::tr("the server sent a different or damaged file");
    QByteArray data;
    data.reserve(model.bytes);
    do {
        // `progress` may have handled the events that would end the wait.
        if (!reply->isFinished() && reply->bytesAvailable() == 0 && !stop.stop_requested())
            loop.exec();
        throwIfStopped(stop);
        if (reply->error() == QNetworkReply::OperationCanceledError || reply->error() == QNetworkReply::TimeoutError)
            throw Error(Text::tr("the server has stopped answering"));
        if (reply->error() != QNetworkReply::NoError)
            throw Error(reply->errorString());
        const QByteArray part = reply->readAll();
        if (part.size() > model.bytes - data.size())
            throw Error(wrongFile);
        data += part;
        if (progress)
            progress(data.size(), model.bytes);
    } while (!reply->isFinished() || reply->bytesAvailable() > 0);

    if (data.size() != model.bytes ||
        QCryptographicHash::hash(data, QCryptographicHash::Sha256).toHex() != model.sha256)
        throw Error(wrongFile);
    return data;
}

} // namespace

const Model &selectionModel()
{
    static const Model model{.name = "DINOv2 small",
                             .licence = "Apache-2.0",
                             .page = "https://huggingface.co/facebook/dinov2-small",
                             .bytes = 88'249'960,
                             .repository = "facebook/dinov2-small",
                             .revision = "ed25f3a31f01632728cabb09d1542f84ab7b0056",
                             .file = "model.safetensors",
                             .sha256 = "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"};
    return model;
}

QString findModel(const Model &model, const QString &chosenFolder)
{
    QStringList paths;
    for (const QString &folder : {chosenFolder, qEnvironmentVariable("CALOTYPE_MODEL_DIR"), downloadFolder()})
        if (!folder.isEmpty())
            paths << pathIn(folder, model) << folder + '/' + model.file;
    for (const QString &path : paths + cachedPaths(model))
        if (const QFileInfo file(path); file.isFile() && file.isReadable() && file.size() == model.bytes)
            return file.absoluteFilePath();
    return {};
}

QString downloadModel(const Model &model, const std::function<void(qint64 done, qint64 total)> &progress,
                      const std::stop_token &stop)
{
    return withErrorContext(Text::tr("%1 could not be downloaded").arg(model.name), [&] {
        throwIfStopped(stop);
        const QByteArray data = fetch(model, progress, stop);
        throwIfStopped(stop);

        const auto writing = delayForcedExit();
        const QFileInfo target(pathIn(downloadFolder(), model));
        QDir().mkpath(target.path());
        const auto removeIfEmpty = qScopeGuard([&] { QDir().rmdir(target.path()); });
        QSaveFile file(target.filePath());
        if (!file.open(QIODevice::WriteOnly) || file.write(data) != data.size() || !file.commit())
            throw Error(file.fileName() + ": " + file.errorString());
        return file.fileName();
    });
}

} // namespace calotype::selection
