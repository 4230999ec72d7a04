// What each released format stored must open whole and render as it did. The files in the folders beside this one are
// never rewritten: a new operator, stock or format gets new ones, and a changed operator a migration.
// NAME.xmp is an edit of format-1/photo.dng, and NAME.png is
// `calotype-cli export photo.dng --sidecar NAME.xmp --no-dither`.
// presets/NAME.png is the same for `photo.png --preset presets/NAME.xmp`.

#include "pipeline/io/decoder.h"
#include "pipeline/operators/film/design.h"
#include "pipeline/sidecar/preset.h"
#include "pipeline/sidecar/sidecar.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"
#include "tests/support/rendering.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

class StoredTest : public QObject {
    Q_OBJECT

private slots:
    void sidecarsRenderAsTheyDid_data() { addRows(sidecars()); }

    void sidecarsRenderAsTheyDid()
    {
        QFETCH(const QString, path);
        const History history = readEditFile(path);
        compare(decode(m_format1.filePath("photo.dng")), history.edit(), path);

        const QTemporaryDir folder;
        writeSidecar(folder.filePath("again.xmp"), history);
        QVERIFY(readEditFile(folder.filePath("again.xmp")) == history);
    }

    void presetsRenderAsTheyDid_data()
    {
        addRows(QDir(m_format1.filePath("presets")).entryInfoList({"*.xmp"}) +
                QDir(m_format2.filePath("presets")).entryInfoList({"*.xmp"}));
    }

    void presetsRenderAsTheyDid()
    {
        QFETCH(const QString, path);
        const SourcePointer photo = decode(m_format1.filePath("photo.png"));
        History history = History::startFor(*photo);
        history.push(Preset::read(path).stepsFor(*photo, history), {});
        compare(photo, history.edit(), path);
    }

    void anOlderMaskedBlurStillTakesLightFromOutside()
    {
        const QTemporaryDir folder;
        const auto keepsInside = [&](const QByteArray &mask) {
            putBytes(folder.filePath("blur.xmp"),
                     bytesIn(m_format1.filePath("blur.xmp")).replace("<calotype:mask>", "<calotype:mask>" + mask));
            return std::get<bool>(readEditFile(folder.filePath("blur.xmp")).edit().find({"blur"})->values.at("inside"));
        };
        QVERIFY(!keepsInside(R"({"parts":[{"shape":"radial"}]})"));
        QVERIFY(keepsInside({}));
    }

    // Defaults may then change, since no stored edit relies on one.
    void everyOperatorParameterAndStockIsStored()
    {
        QStringList stored;
        for (const QFileInfo &file : sidecars()) {
            const Edit edit = readEditFile(file.filePath()).edit();
            for (const Settings &settings : edit.all())
                for (const auto &[key, value] : settings.values)
                    if (edit.isActive(settings.instance))
                        stored << settings.instance.id + '.' + key << toText(value);
        }
        QStringList wanted = film::designIds();
        for (const OperatorType &type : operatorTypes())
            for (const Parameter &parameter : type.parameters)
                wanted += type.id + '.' + parameter.key;
        wanted.removeIf([&](const QString &name) { return stored.contains(name); });
        QCOMPARE(wanted, QStringList());
    }

private:
    QFileInfoList sidecars() const { return m_format1.entryInfoList({"*.xmp"}) + m_format2.entryInfoList({"*.xmp"}); }

    static void addRows(const QFileInfoList &files)
    {
        QTest::addColumn<QString>("path");
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files)
            QTest::newRow(qPrintable(file.completeBaseName())) << file.filePath();
    }

    // In levels of 255. Devices round differently, by 1 at most.
    static void compare(const SourcePointer &photo, const Edit &edit, const QString &path)
    {
        const Bitmap expected = decode(path.chopped(3) + "png")->pixels;
        const Bitmap rendered = Exporter(sharedEngine()).render(photo, edit, {.format = "png", .dithers = false});
        QCOMPARE(rendered.size(), expected.size());
        QCOMPARE(rendered.channels(), expected.channels());
        const Values now = valuesOf(rendered);
        const Values then = valuesOf(expected);
        double largest = 0;
        double sum = 0;
        for (std::size_t index = 0; index < now.size(); ++index) {
            const double difference = 255 * std::abs(now[index] - then[index]);
            largest = std::max(largest, difference);
            sum += difference;
        }
        VERIFY_NEAR(largest, 0, 1.01);
        VERIFY_NEAR(sum / double(now.size()), 0, 0.05);
    }

    PrivateHome m_home; // A preset's LUT is unpacked there.
    QDir m_format1{QT_TESTCASE_SOURCEDIR "/stored/format-1"};
    QDir m_format2{QT_TESTCASE_SOURCEDIR "/stored/format-2"};
};

QTEST_GUILESS_MAIN(StoredTest)
#include "stored_test.moc"
