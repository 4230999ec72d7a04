#include "pipeline/sidecar/sidecar.h"
#include "tests/edit/packets.h"
#include "tests/edit/toy_operators.h"
#include "tests/support/plain_files.h"
#include "tests/support/refusal.h"
#include "tests/support/sample_data.h"

#include <QDir>
#include <QScopeGuard>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

#include <csignal>

using namespace calotype;
using namespace calotype::test;

namespace {

// One step of exposure, with all that can be an attribute as one.
const QByteArray compact = packetOf(
    "rdf:about='' xmp:Rating='4' c:format='1' c:cursor='1'",
    "<c:steps><rdf:Seq><rdf:li>"
    "<rdf:Description c:operator='exposure' c:instance='1' c:version='1' c:enabled='True'><c:values c:ev='0.5'/>"
    "</rdf:Description></rdf:li></rdf:Seq></c:steps>");

QByteArray compactWith(const char *before, const char *after)
{
    return QByteArray(compact).replace(before, after);
}

History richHistory()
{
    const QString text = QString::fromUtf8(" <a href=\"x\">&amp; ]]> 'é' 写真 📷 %1\r\n\t");
    return historyOf(
        {switched("display")},
        {exposure(0.1 + 0.2),
         {{"blur", 2}, 1, false, {{"passes", 3.0}, {"wrap", true}, {"shape", QString("disc")}}},
         {{"film"}, 1, true, {{"stock", QString("not installed")}, {"table", text}, {"later", QString("1.50")}}},
         {{"exposure"}, 2, true, {{"ev", QString("25")}}},
         {{"future"}, 7, true, {{"empty", QString()}, {"blank", QString(" ")}}}},
        3);
}

QStringList foreignProperties(const QString &path)
{
    QStringList properties;
    for (const Exiv2::Xmpdatum &datum : readByExiv2(path))
        if (datum.groupName() != "calotype" && datum.groupName() != "c")
            properties += QString::fromStdString(datum.key() + '=' + datum.toString());
    properties.sort();
    return properties;
}

} // namespace

class SidecarTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("IMG_1.NEF.xmp");

private slots:
    void cleanup() { QFile::remove(m_path); }

    void everythingSurvivesInAnyLocale()
    {
        QLocale::setDefault(QLocale::German);
        writeSidecar(m_path, richHistory());
        QLocale::setDefault(QLocale::c());
        QCOMPARE(readSidecar(m_path), richHistory());
        QVERIFY(bytesIn(m_path).contains("<calotype:ev>0.30000000000000004</calotype:ev>"));
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"IMG_1.NEF.xmp"});
    }

    void savingAgainChangesNothing()
    {
        putBytes(m_path, compact);
        writeSidecar(m_path, richHistory());
        const QByteArray first = bytesIn(m_path);
        writeSidecar(m_path, History());
        QCOMPARE(readSidecar(m_path), History());
        writeSidecar(m_path, richHistory());
        QCOMPARE(bytesIn(m_path), first);
    }

    void someFilesHoldNoHistory()
    {
        QVERIFY(!readSidecar(m_path));
        for (const QByteArray &bytes : {QByteArray(), QByteArray("\n"), packetOf("xmp:Rating='1'")}) {
            putBytes(m_path, bytes);
            QVERIFY(!readSidecar(m_path));
            writeSidecar(m_path, richHistory());
            QCOMPARE(readSidecar(m_path), richHistory());
        }
    }

    void everyFormIsRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("attributes") << compact;
        QTest::newRow("several descriptions") << compactWith(
            "c:cursor='1'>", "/><rdf:Description><c:cursor>1</c:cursor></rdf:Description><rdf:Description>");
        QTest::newRow("other prefixes") << compactWith("rdf:", "r:").replace("xmlns:rdf", "xmlns:r");
        QTest::newRow("no wrapper")
            << compactWith("<x:xmpmeta xmlns:x='adobe:ns:meta/'>", "").replace("</x:xmpmeta>", "");
        QTest::newRow("spaced") << compactWith(
                                       "<c:values c:ev='0.5'/>",
                                       "<c:values rdf:parseType='Resource'>\r\n<c:ev>\r\n 0.5\r\n</c:ev></c:values>")
                                       .replace("'True'", "' true '");
        QTest::newRow("byte order mark") << QByteArray("\xef\xbb\xbf" + compact);
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(compact)));
    }

    void everyFormIsRead()
    {
        QFETCH(QByteArray, bytes);
        putBytes(m_path, bytes);
        QCOMPARE(readSidecar(m_path), historyOf({exposure(0.5)}));
        writeSidecar(m_path, richHistory());
        QCOMPARE(readSidecar(m_path), richHistory());
        QVERIFY(bytesIn(m_path).contains(R"(xmp:Rating="4")"));
    }

    // Version 1 had a radius of up to 50 in place of the passes, and version 2 called the disc "round".
    void olderVersionsAreUpgraded()
    {
        const auto old = [](int version, std::map<QString, Value> values) {
            return Settings{{"blur"}, version, true, std::move(values)};
        };
        std::vector<OperatorType> types = toyOperators();
        const auto restore = qScopeGuard([] { setOperatorTypes(toyOperators()); });
        OperatorType &type = *std::ranges::find(types, QString("blur"), &OperatorType::id);
        type.version = 3;
        type.upgrade = [](std::map<QString, QString> &values, int from) {
            if (from == 1)
                values["passes"] = QString::number(values.extract("radius").mapped().toInt() / 10);
            else if (values["shape"] == "round")
                values["shape"] = "disc";
        };
        setOperatorTypes(types);

        // The second step stores only the shape, and the third only the radius.
        const Value box = QString("box");
        const Value disc = QString("disc");
        const Value round = QString("round");
        writeSidecar(
            m_path,
            historyOf({old(1, {{"radius", 20.0}, {"shape", box}})},
                      {old(1, {{"radius", 20.0}, {"shape", round}}), old(1, {{"radius", 50.0}, {"shape", round}})}, 1));
        QCOMPARE(readSidecar(m_path),
                 historyOf({old(3, {{"passes", 2.0}, {"shape", box}})},
                           {old(3, {{"passes", 2.0}, {"shape", disc}}), old(3, {{"passes", 5.0}, {"shape", disc}})},
                           1));

        putBytes(m_path, compactWith("'exposure'", "'blur'").replace("c:ev='0.5'", "c:radius='30' c:shape='round'"));
        QCOMPARE(readSidecar(m_path), historyOf({old(3, {{"passes", 3.0}, {"shape", disc}})}));
    }

    void exiv2MayRewriteTheFile()
    {
        for (const int flags : {0, int(Exiv2::XmpParser::useCompactFormat)}) {
            writeSidecar(m_path, richHistory());
            std::string rewritten;
            QCOMPARE(Exiv2::XmpParser::encode(rewritten, readByExiv2(m_path), flags), 0);
            putBytes(m_path, QByteArray::fromStdString(rewritten));
            QCOMPARE(readSidecar(m_path), richHistory());
        }
    }

    void whatOthersWroteIsKept()
    {
        putBytes(m_path,
                 "<?xpacket begin='' id='W5M0MpCehiHzreSzNTczkc9d'?><!-- by hand -->" +
                     packetOf("rdf:about='photo.nef' xmp:Label='a&#10;b' c:format='1' c:cursor='0' c:later='kept'",
                              "<dc:title><rdf:Alt><rdf:li xml:lang='x-default'>a&#13;&#10;&lt;b"
                              "<![CDATA[&]]></rdf:li></rdf:Alt></dc:title>") +
                     "<?xpacket end='w'?>");
        const QStringList before = foreignProperties(m_path);
        QCOMPARE(before.size(), 2);
        writeSidecar(m_path, richHistory());
        QCOMPARE(foreignProperties(m_path), before);
        for (const char *kept : {"<!-- by hand -->", "c:later=\"kept\"", "<?xpacket end='w'?>"})
            QVERIFY2(bytesIn(m_path).contains(kept), kept);
    }

    void realSidecarsAreKept()
    {
        if (sampleFile("xmp").isEmpty())
            QSKIP("CALOTYPE_TEST_DATA is not set");
        const QFileInfoList samples = QDir(sampleFile("xmp")).entryInfoList(QDir::Files);
        QVERIFY(!samples.isEmpty());
        for (const QFileInfo &sample : samples) {
            putBytes(m_path, bytesIn(sample.filePath()));
            writeSidecar(m_path, richHistory());
            QCOMPARE(readSidecar(m_path), richHistory());
            QCOMPARE(foreignProperties(m_path), foreignProperties(sample.filePath()));
        }
    }

    void damageIsReportedAndKept_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut off") << compact.chopped(100) << "line 1: ";
        QTest::newRow("zeros") << QByteArray(500, '\0') << "line 1: ";
        QTest::newRow("not XMP") << QByteArray("<html/>") << "not XMP";
        QTest::newRow("entities") << QByteArray("<!DOCTYPE x [<!ENTITY a 'b'>]>" + compact) << "document type";
        QTest::newRow("deep") << QByteArray("<a>").repeated(100000) << "nested more than 100 deep";
        QTest::newRow("huge") << QByteArray(33 << 20, ' ') << "limit of 32 MB";
        QTest::newRow("newer") << compactWith("format='1'", "format='3'") << "format 3, which needs a newer Calotype";
        QTest::newRow("no format") << compactWith("c:format='1'", "") << "'format' is missing";
        QTest::newRow("cursor") << compactWith("cursor='1'", "cursor='2'") << "cursor: 2 is outside the range 0 to 1";
        QTest::newRow("comma") << compactWith("0.5", "0,5") << "steps[1]: ev: '0,5' is not a number";
        QTest::newRow("twice") << compactWith("c:ev='0.5'/>", "c:ev='0.5'><c:ev>1</c:ev></c:values>")
                               << "'ev' is there twice";
    }

    void damageIsReportedAndKept()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        putBytes(m_path, bytes);
        for (const QString &message : {refusal(Error::Kind::Failure, [&] { readSidecar(m_path); }),
                                       refusal(Error::Kind::Failure, [&] { writeSidecar(m_path, History()); })})
            QVERIFY2(message.startsWith(m_path) && message.contains(cause) && !message.contains('\n'),
                     qPrintable(message));
        QVERIFY(bytesIn(m_path) == bytes);
    }

    void runningOutOfRoomLeavesTheFile()
    {
        putBytes(m_path, compact);
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_FSIZE, &usual), 0);
        const rlimit small{1000, usual.rlim_max};
        QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &small), 0);
        const QString message = refusal(Error::Kind::Failure, [&] { writeSidecar(m_path, richHistory()); });
        QCOMPARE(setrlimit(RLIMIT_FSIZE, &usual), 0);
        QVERIFY2(message.endsWith(qt_error_string(EFBIG)), qPrintable(message));
        QCOMPARE(bytesIn(m_path), compact);
    }

    void aFailedSaveLeavesTheFile()
    {
        putBytes(m_path, compact);
        const History bell = historyOf({{{"film"}, 1, true, {{"table", QString("\a")}}}});
        QVERIFY(refusal(Error::Kind::Failure, [&] { writeSidecar(m_path, bell); }).contains("control character"));
        QVERIFY(QFile::setPermissions(m_path, QFile::ReadOwner));
        QVERIFY(refusal(Error::Kind::Failure, [&] { writeSidecar(m_path, History()); }).endsWith("it is read-only"));
        QCOMPARE(bytesIn(m_path), compact);
    }
};

QTEST_GUILESS_MAIN(SidecarTest)
#include "sidecar_test.moc"
