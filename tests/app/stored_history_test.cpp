// Scripts read what `history` prints, so it must stay what the released program printed, masks included.
// history/NAME.txt and NAME.json are its output for a copy of photo.dng, and are never rewritten.

#include "pipeline/edit/mask.h"
#include "tests/app/cli_process.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QRegularExpression>
#include <QTest>

using namespace calotype::test;

class StoredHistoryTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        putBytes("photo.dng", stored("photo.dng"));
    }

    static void storedSidecarsAreListedAsTheyWere_data()
    {
        QTest::addColumn<QString>("sidecar");
        QTest::newRow("whole") << "records/whole.xmp";
        QTest::newRow("masks") << "history/masks.xmp";
    }

    static void storedSidecarsAreListedAsTheyWere()
    {
        QFETCH(const QString, sidecar);
        putBytes("photo.dng.xmp", stored(sidecar));
        verifyListedAs(QString::fromUtf8(QTest::currentDataTag()));
    }

    // These calls made history/masks.xmp, from the default look that it has, and before ranges were refined.
    static void settingMasksMakesTheSameHistory()
    {
        putBytes("photo.dng.xmp", stored("history/masks.xmp"));
        VERIFY_SUCCEEDS("edit photo.dng" + QString(" --undo").repeated(5));
        const QString sky = R"({"parts":[{"shape":"linear","from":[0.5,0.1],"to":[0.5,0.6]}],"feather":0.01})";
        const QString spaced = R"({"parts": [{"shape": "luminance", "low": 60.0, "refine": false}], "invert": true})";
        VERIFY_SUCCEEDS("edit photo.dng" + setting("exposure:2.mask=" + sky));
        VERIFY_SUCCEEDS("edit photo.dng --set exposure:2.ev=-1");
        VERIFY_SUCCEEDS("edit photo.dng --set colour.saturation=30" + setting("colour.mask=" + sky));
        VERIFY_SUCCEEDS("edit photo.dng" + setting("exposure:2.mask=" + spaced));
        VERIFY_SUCCEEDS("edit photo.dng --set exposure:2.opacity=0.5 --set exposure:2.blend=multiply");
        VERIFY_SUCCEEDS("edit photo.dng --set colour.mask=");
        VERIFY_SUCCEEDS("edit photo.dng --undo");
        verifyListedAs("masks");
    }

private:
    // A description has the window's words for a tool and a value, as CHANGELOG.md says.
    static QByteArray stored(const QString &name)
    {
        return bytesIn(QT_TESTCASE_SOURCEDIR "/stored/format-1/" + name)
            .replace("Sharpen: Amount 0.25", "Sharpening: Amount 25 %");
    }

    // To runCli(), three quotes are one that stays.
    static QString setting(QString text) { return " --set \"" + text.replace('"', QString(3, '"')) + '"'; }

    // An operator may gain values, and a version with them. A mask's JSON may be laid out in another way, and spell
    // out defaults, but it must mean the same.
    static QJsonArray comparable(const QJsonArray &steps, const QJsonArray &released)
    {
        QJsonArray result;
        for (const auto &each : steps) {
            QJsonObject step = each.toObject();
            const QJsonObject values = step.take("values").toObject();
            QJsonObject kept;
            for (const QString &key : released.at(result.size())["values"].toObject().keys())
                kept[key] =
                    key == "mask" ? QJsonValue(calotype::Mask::parse(values[key].toString()).text()) : values[key];
            step["values"] = kept;
            step.remove("version");
            result += step;
        }
        return result;
    }

    static void verifyListedAs(const QString &name)
    {
        QCOMPARE(runCli("history photo.dng").output, QString::fromUtf8(stored("history/" + name + ".txt")));
        QJsonObject listed = QJsonDocument::fromJson(runCli("history photo.dng --json").output.toUtf8()).object();
        QJsonObject released = QJsonDocument::fromJson(stored("history/" + name + ".json")).object();
        for (const QString &list : QStringList{"base", "steps"}) {
            const QJsonArray steps = released.take(list).toArray();
            QVERIFY(!steps.isEmpty());
            QCOMPARE(comparable(listed.take(list).toArray(), steps), comparable(steps, steps));
        }
        QCOMPARE(listed, released);
    }

    PrivateHome m_home;
    std::optional<WorkingFolder> m_folder;
};

QTEST_GUILESS_MAIN(StoredHistoryTest)
#include "stored_history_test.moc"
