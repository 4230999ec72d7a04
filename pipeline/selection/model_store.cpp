#include "pipeline/selection/model_store.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_copy.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/text.h"
#include "pipeline/selection/grid.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDir>
#include <QEventLoop>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTimer>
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

QUrl addressOf(const Model &model)
{
    QString server = variable("HF_ENDPOINT", "https://huggingface.co");
    while (server.endsWith('/'))
        server.chop(1);
    return QUrl(server + '/' + model.repository + "/resolve/" + model.revision + '/' + model.file);
}

QNetworkRequest requestFor(const QUrl &address)
{
    QNetworkRequest request(address);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    // Or Qt would tell the user's language.
    request.setRawHeader("Accept-Language", "*");
    // Nothing is unpacked, so no answer can grow in memory.
    request.setRawHeader("Accept-Encoding", "identity");
    return request;
}

Error wrongFile()
{
    return Error(Text::tr("the server sent a different or damaged file"));
}

// Fills `data` with the answer, or returns the address that it sends us on to.
std::optional<QUrl> receive(const QUrl &address, const Model &model, QByteArray &data,
                            const std::function<void(qint64, qint64)> &progress, const std::stop_token &stop)
{
    using namespace std::chrono_literals;
    const int seconds = qEnvironmentVariableIntValue("HF_HUB_DOWNLOAD_TIMEOUT");
    const std::chrono::seconds patience(seconds > 0 ? std::min(seconds, 3600) : 30);

    QEventLoop loop;
    QNetworkAccessManager manager;
    QNetworkReply *reply = manager.get(requestFor(address));
    reply->setReadBufferSize(1 << 20);
    QTimer look; // For a stop or a stall.
    look.start(100ms);
    QObject::connect(&look, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);

    for (QDeadlineTimer silence(patience); !reply->isFinished() || reply->bytesAvailable() > 0;) {
        if (reply->bytesAvailable() == 0)
            loop.exec();
        throwIfStopped(stop);
        if (const QVariant next = reply->attribute(QNetworkRequest::RedirectionTargetAttribute); next.isValid())
            return address.resolved(next.toUrl());
        if (reply->error() != QNetworkReply::NoError)
            break;
        const QByteArray part = reply->readAll();
        if (part.size() > model.bytes - data.size())
            throw wrongFile();
        if (!part.isEmpty()) {
            data += part;
            silence.setRemainingTime(patience);
            if (progress)
                progress(data.size(), model.bytes);
        } else if (silence.hasExpired()) {
            throw Error(Text::tr("the server has stopped answering"));
        }
    }
    if (reply->error() != QNetworkReply::NoError)
        throw Error(reply->errorString());
    return {};
}

// Into memory, so that not even a killed process leaves a part of a file. Each address gets a connection of its own:
// where Qt follows a redirect itself, it now and then waits for ever.
QByteArray fetch(const Model &model, const std::function<void(qint64, qint64)> &progress, const std::stop_token &stop)
{
    constexpr int mostRedirects = 10;
    QByteArray data;
    data.reserve(model.bytes);
    QUrl address = addressOf(model);
    for (int redirects = 0; const std::optional<QUrl> next = receive(address, model, data, progress, stop);
         ++redirects) {
        if (redirects == mostRedirects || (next->scheme() != "https" && next->scheme() != address.scheme()))
            throw Error(Text::tr("the server's redirects cannot be followed"));
        address = *next;
    }
    if (data.size() != model.bytes ||
        QCryptographicHash::hash(data, QCryptographicHash::Sha256).toHex() != model.sha256)
        throw wrongFile();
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
        saveBytes(target.filePath(), data);
        return target.filePath();
    });
}

} // namespace calotype::selection
