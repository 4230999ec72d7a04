#include "pipeline/selection/model_store.h"
#include "tests/support/refusal.h"

#include <QCryptographicHash>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>
#include <QtNetwork/QTcpServer>
#include <QtNetwork/QTcpSocket>

#include <csignal>
#include <future>
#include <sys/resource.h>

using namespace calotype;
using namespace calotype::selection;

namespace {

const QByteArray weights = QByteArray("weights ").repeated(50'000);

Model toyModel()
{
    return {.name = "Toy",
            .licence = "MIT",
            .page = {},
            .bytes = weights.size(),
            .repository = "maker/toy",
            .revision = "abc",
            .file = "model.safetensors",
            .sha256 = QCryptographicHash::hash(weights, QCryptographicHash::Sha256).toHex()};
}

QByteArray answer(const QByteArray &body, qsizetype statedLength)
{
    return "HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: " + QByteArray::number(statedLength) + "\r\n\r\n" +
           body;
}

// Stands in for Hugging Face, which sends a download on to another address.
class Hub {
public:
    enum class Then { Close, Stall };

    explicit Hub(const QByteArray &response, Then then = Then::Close)
    {
        m_server.listen(QHostAddress::LocalHost);
        qputenv("HF_ENDPOINT", "http://127.0.0.1:" + QByteArray::number(m_server.serverPort()) + '/');
        QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [=, this] {
            QTcpSocket *socket = m_server.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [=, this] {
                if (!socket->peek(socket->bytesAvailable()).endsWith("\r\n\r\n"))
                    return;
                requests << socket->readAll();
                paths << requests.last().split(' ').value(1);
                m_asking = socket;
                const bool isFile = paths.last() == "/file";
                socket->write(isFile ? response
                                     : QByteArray("HTTP/1.1 302 Found\r\nLocation: /file\r\nConnection: close\r\n"
                                                  "Set-Cookie: visitor=1; Path=/\r\n"
                                                  "Content-Length: 5\r\n\r\nmoved"));
                if (!isFile || then == Then::Close)
                    socket->disconnectFromHost();
            });
        });
    }

    void send(const QByteArray &more) const { m_asking->write(more); }

    QByteArrayList requests;
    QByteArrayList paths;

private:
    QTcpServer m_server;
    QTcpSocket *m_asking = nullptr; // Qt may open others, on which it asks nothing.
};

// On a worker, as in the product, while this thread serves.
QString download(const std::function<void(qint64, qint64)> &progress = {}, const std::stop_token &stop = {})
{
    auto result = std::async(std::launch::async, [&] { return downloadModel(toyModel(), progress, stop); });
    while (result.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready)
        QCoreApplication::processEvents();
    return result.get();
}

} // namespace

class ModelStoreTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

    bool isHomeEmpty() const { return QDir(m_home->path()).isEmpty(); }

    QString put(const QString &relative, const QByteArray &contents = weights) const
    {
        QFile file(m_home->filePath(relative));
        QDir().mkpath(QFileInfo(file).path());
        return file.open(QIODevice::WriteOnly) && file.write(contents) >= 0 ? file.fileName() : QString("unwritten");
    }

    void point(const char *variable, const QString &relative) const
    {
        qputenv(variable, QFile::encodeName(m_home->filePath(relative)));
    }

private slots:
    void init()
    {
        m_home.emplace();
        point("XDG_DATA_HOME", "data");
        point("XDG_CACHE_HOME", "cache");
        for (const char *name : {"CALOTYPE_MODEL_DIR", "HF_HOME", "HF_HUB_CACHE", "HF_HUB_DOWNLOAD_TIMEOUT",
                                 "http_proxy", "HTTP_PROXY", "all_proxy"})
            qunsetenv(name);
    }

    void looksInEachPlaceInTurn()
    {
        const QString cached = "models--maker--toy/snapshots/other/model.safetensors";
        const auto isFound = [&](const QString &path) {
            return findModel(toyModel(), m_home->filePath("chosen")) == path;
        };
        QVERIFY(isFound({}));
        QVERIFY(isFound(put("cache/huggingface/hub/" + cached)));
        point("HF_HOME", "home");
        QVERIFY(isFound(put("home/hub/" + cached)));
        point("HF_HUB_CACHE", "hub");
        QVERIFY(isFound(put("hub/" + cached)));
        QVERIFY(isFound(put("data/calotype/models/toy/model.safetensors")));
        point("CALOTYPE_MODEL_DIR", "models");
        const QString named = put("models/model.safetensors");
        QVERIFY(isFound(named));
        put("chosen/model.safetensors", "some other model");
        QVERIFY(isFound(named));
        QVERIFY(isFound(put("chosen/model.safetensors")));
    }

    void downloadsToWhereItIsFound()
    {
        const Hub hub(answer(weights, weights.size()));
        std::vector<qint64> steps;
        bool wroteEarly = false;
        const QString path = download([&](qint64 done, qint64) {
            steps.push_back(done);
            wroteEarly = wroteEarly || !isHomeEmpty();
        });
        QCOMPARE(hub.paths, (QByteArrayList{"/maker/toy/resolve/abc/model.safetensors", "/file"}));
        QCOMPARE(findModel(toyModel()), path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll() == weights);
        QVERIFY(std::ranges::is_sorted(steps));
        QCOMPARE(steps.back(), weights.size());
        QVERIFY2(!wroteEarly, "A process that is killed would leave this behind");
    }

    void saysNothingOfTheUser()
    {
        const Hub hub(answer(weights, weights.size()));
        download();
        for (const QByteArray &request : hub.requests)
            QVERIFY2(request.toLower().contains("accept-language: *\r\n") && !request.contains("visitor"),
                     request.constData());
    }

    // As a progress dialog does.
    void progressMayHandleEvents()
    {
        qputenv("HF_HUB_DOWNLOAD_TIMEOUT", "5");
        const QByteArray response = answer(weights, weights.size());
        Hub hub(response.left(1000), Hub::Then::Stall);
        bool isSent = false;
        const auto progress = [&](qint64 done, qint64) {
            if (done > 0 && !std::exchange(isSent, true))
                hub.send(response.mid(1000));
            QTest::qWait(200);
        };
        QCOMPARE(QFileInfo(downloadModel(toyModel(), progress, {})).size(), weights.size());
    }

    void takesAFileLargerThanItsBuffer()
    {
        const QByteArray large = weights.repeated(40);
        Model model = toyModel();
        model.bytes = large.size();
        model.sha256 = QCryptographicHash::hash(large, QCryptographicHash::Sha256).toHex();
        const Hub hub(answer(large, large.size()));
        QCOMPARE(QFileInfo(downloadModel(model, {}, {})).size(), large.size());
    }

    void aFailureLeavesNothing_data()
    {
        QTest::addColumn<QByteArray>("response");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << QByteArray("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n") << "Not Found";
        QTest::newRow("cut off") << answer(weights.left(1000), weights.size()) << "closed";
        QTest::newRow("circle") << QByteArray("HTTP/1.1 302 Found\r\nLocation: /file\r\nConnection: close\r\n"
                                              "Content-Length: 0\r\n\r\n")
                                << "redirects";
        QTest::newRow("short") << answer(weights.left(1000), 1000) << "damaged";
        QTest::newRow("long") << answer(weights + weights, 2 * weights.size()) << "damaged";
        QTest::newRow("changed") << answer(weights.toUpper(), weights.size()) << "damaged";
    }

    void aFailureLeavesNothing()
    {
        QFETCH(QByteArray, response);
        QFETCH(QString, cause);
        const Hub hub(response);
        const QString message = test::refusal(Error::Kind::Failure, [] { download(); });
        QVERIFY2(message.startsWith("Toy could not be downloaded") && message.contains(cause), qPrintable(message));
        QVERIFY(isHomeEmpty());
    }

    void aStallTimesOut()
    {
        qputenv("HF_HUB_DOWNLOAD_TIMEOUT", "1");
        const Hub hub(answer(weights.left(1000), weights.size()), Hub::Then::Stall);
        QVERIFY(test::refusal(Error::Kind::Failure, [] { download(); }).contains("stopped answering"));
        QVERIFY(isHomeEmpty());
    }

    void silenceAfterARedirectTimesOut()
    {
        qputenv("HF_HUB_DOWNLOAD_TIMEOUT", "1");
        const Hub hub({}, Hub::Then::Stall);
        QVERIFY(test::refusal(Error::Kind::Failure, [] { download(); }).contains("stopped answering"));
    }

    void aStopEndsAStall()
    {
        const Hub hub(answer(weights.left(1000), weights.size()), Hub::Then::Stall);
        std::stop_source source;
        const auto stop = [&](qint64, qint64) { source.request_stop(); };
        QVERIFY(!test::refusal(Error::Kind::Cancelled, [&] { download(stop, source.get_token()); }).isEmpty());
        QVERIFY(isHomeEmpty());
    }

    void aFullDiskLeavesNothing()
    {
        const Hub hub(answer(weights, weights.size()));
        const auto failure = [] {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tight{1000, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tight);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            return failureOf([] { download(); });
        };
        QVERIFY(failure().contains("model.safetensors"));
        QVERIFY(QDir(m_home->filePath("data/calotype/models")).isEmpty());
    }

    void namesAFolderThatCannotBeWritten()
    {
        const Hub hub(answer(weights, weights.size()));
        const QString obstacle = put("data/calotype/models", "a file");
        QVERIFY(test::refusal(Error::Kind::Failure, [] { download(); }).contains(obstacle));
    }
};

QTEST_GUILESS_MAIN(ModelStoreTest)
#include "model_store_test.moc"
