// What the command line says of photos that may be wrong, or that it cannot read.

#include "tests/app/cli_process.h"
#include "tests/support/bare_dng.h"
#include "tests/support/make_dng.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace calotype::test;

class NoticesTest : public QObject {
    Q_OBJECT

    static void write(const QString &path, const BareDng &dng)
    {
        putBytes(path, dng.bytes([](int, int, int) { return 9000; }));
    }

    PrivateHome m_home;
    std::optional<WorkingFolder> m_folder;

private slots:
    void init()
    {
        m_folder.emplace();
        QVERIFY(QDir().mkdir("card"));
        qputenv("LC_ALL", "C");
        write("card/sound.dng", {});
    }

    static void aNoticeNamesItsPhotoAndFailsNothing()
    {
        write("card/odd.dng", {.blobs = {{51008, opcodeList({opcode(99, {})})}}});
        for (const char *line : {"export card -o out --plain", "edit card/odd.dng --set exposure.ev=1"}) {
            VERIFY_FAILS(QString::fromUtf8(line), 0, "card/odd.dng: The file requires a correction");
        }
        QCOMPARE(QDir("out").entryList(QDir::Files), QStringList({"odd.jpg", "sound.jpg"}));
        const auto noticesOf = [](const QString &photo) {
            return QJsonDocument::fromJson(runCli("history --json " + photo).output.toUtf8())["notices"].toArray();
        };
        QVERIFY(noticesOf("card/odd.dng").at(0).toString().contains("opcode 99"));
        QVERIFY(noticesOf("card/sound.dng").isEmpty());
    }

    static void photosThatAreNotReadAreNotPassedOver()
    {
        write("card/GOPR0001.GPR", {.compression = 9});
        putBytes("card/SDIM0002.X3F", QByteArray("FOVb").leftJustified(999, 0));
        const Outcome outcome = runCli("export card -o out --plain");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.errors.count('\n'), 2);
        QVERIFY(outcome.errors.contains("GOPR0001.GPR: GoPro's GPR") &&
                outcome.errors.contains("SDIM0002.X3F: the Sigma X3F format"));
        QCOMPARE(QDir("out").entryList(QDir::Files), QStringList("sound.jpg"));
    }
};

QTEST_GUILESS_MAIN(NoticesTest)
#include "notices_test.moc"
