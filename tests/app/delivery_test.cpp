#include "pipeline/export/print_job.h"
#include "pipeline/export/sizing.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/resolution.h"
#include "pipeline/metadata/shooting.h"
#include "tests/app/cli_process.h"
#include "tests/support/device_profiles.h"
#include "tests/support/near.h"
#include "tests/support/pdf_files.h"
#include "tests/support/picture_files.h"
#include "tests/support/private_home.h"
#include "tests/support/rendering.h"
#include "tests/support/tags.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

void writePicture(const QString &path, QSize size, const std::function<Values(int x, int y)> &colourAt,
                  const Profile &profile = {})
{
    const Bitmap pixels(size, int(colourAt(0, 0).size()), Sample::UInt8);
    for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
            std::ranges::transform(colourAt(x, y), pixels.row<quint8>(y) + x * pixels.channels(),
                                   [](double value) { return quint8(std::lround(255 * value)); });
    encode(pixels, path, {.format = "png", .profile = profile});
}

// The most by which a pixel differs from a colour, as sRGB encodes both.
double distance(const Source &source, int x, int y, const Vector3 &srgb)
{
    const Vector3 linear = linearSrgbAt(source, x, y);
    double most = 0;
    for (int channel = 0; channel < 3; ++channel)
        most = std::max(most, std::abs(srgbCurve.encoded(float(linear[channel])) - srgb[channel]));
    return most;
}

} // namespace

// Sizes, borders, watermarks, prints, and files for another program.
class DeliveryTest : public QObject {
    Q_OBJECT

    PrivateHome m_home;
    WorkingFolder m_folder;

private slots:
    void initTestCase()
    {
        qputenv("LC_ALL", "C.UTF-8");
        // Text must not need what these name.
        qputenv("QT_QPA_PLATFORM", "xcb");
        qunsetenv("DISPLAY");
        writePicture("blue.png", {300, 200}, [](int, int) { return Values{0.2, 0.4, 0.6}; });
        writePicture("tall.png", {200, 300}, [](int, int) { return Values{0.8, 0.2, 0.2}; });
        writePicture("noise.png", {300, 200},
                     [](int x, int y) { return Values{noise(x, y), noise(x, y, 1), noise(x, y, 2)}; });
    }

    void layouts_data()
    {
        QTest::addColumn<QString>("size");
        QTest::addColumn<QString>("border");
        QTest::addColumn<QString>("flags");
        QTest::addColumn<QSize>("picture");
        QTest::addColumn<QSize>("whole");
        QTest::addColumn<int>("left");
        QTest::addColumn<int>("ppi");
        const auto row = [](const QString &size, const QString &border, const QString &flags, QSize picture,
                            QSize whole, int left, int ppi) {
            QTest::addRow("%s %s %s %d", qPrintable(size), qPrintable(border), qPrintable(flags), picture.width())
                << size << border << flags << picture << whole << left << ppi;
        };
        row("1920x1080", "", "", {6000, 4000}, {1620, 1080}, 0, 0);
        row("1920 X 1080", "", "", {4000, 6000}, {1080, 1620}, 0, 0);
        row("9000", "", "", {6000, 4000}, {6000, 4000}, 0, 0);
        row("9000", "", "enlarge", {6000, 4000}, {9000, 6000}, 0, 0);
        row("10x15cm", "", "", {6000, 4000}, {1772, 1181}, 0, 300);
        row("6x4in", "", "", {900, 600}, {900, 600}, 0, 150);
        row("6x4in", "", "enlarge", {900, 600}, {1800, 1200}, 0, 300);
        row("1000", "3%", "", {6000, 4000}, {1000, 687}, 30, 0);
        row("15x10cm", "5mm", "", {6000, 4000}, {1713, 1181}, 59, 300);
        row("15x10cm", "0,5cm", "pad", {6000, 4000}, {1772, 1181}, 88, 300);
        row("1080", "", "pad", {4000, 6000}, {1080, 1080}, 180, 0);
        row("", "10px", "", {600, 400}, {620, 420}, 10, 0);
        row("10", "", "", {2000, 2}, {10, 1}, 0, 0);
    }

    void layouts()
    {
        QFETCH(const QString, size);
        QFETCH(const QString, border);
        QFETCH(const QString, flags);
        QFETCH(const QSize, picture);
        const ExportLayout layout =
            Sizing{SizeLimit::parse(size), 0, flags == "enlarge", Length::parse(border), flags == "pad"}.layoutFor(
                picture);
        QTEST(layout.size, "whole");
        QTEST(layout.picture.left(), "left");
        QTEST(int(layout.ppi.value_or(0)), "ppi");
    }

    void wrongValuesAreRefused()
    {
        for (const QString &option : QStringList{"--size 10x", "--size 1.5x2", "--size 0x5cm", "--ppi 0", "--border 5",
                                                 "--border 30%", "--border 6cm --size 10x15cm", "--border-colour whtie",
                                                 "--max-size 500", "--watermark gone.png", "--watermark-size 0",
                                                 "--watermark-position up", "--region 0,0,5,5 --border 1px"})
            VERIFY_FAILS("export blue.png -o no.jpg " + option, 2, option.section(' ', 0, 0));
        VERIFY_FAILS("export blue.png -o no.png --max-size 1MB", 2, "no quality");
        VERIFY_FAILS("export blue.png -o no.jpg --size 900000 --enlarge", 1, "megapixels");
        QVERIFY(QDir().entryList({"no.*"}).isEmpty());
    }

    void aPrintSizeIsStatedAndEnlargingIsSmooth()
    {
        writePicture("ramp.png", {100, 50}, [](int x, int y) { return Values{x * 2 / 255.0, y < 25 ? 0.2 : 0.8, 0}; });
        VERIFY_SUCCEEDS("export ramp.png -o large.tif --size 2x1in --ppi 200 --enlarge");
        const SourcePointer large = decode("large.tif");
        QCOMPARE(large->size(), QSize(400, 200));
        QCOMPARE(resolutionOf(*large).value_or(QSizeF()), QSizeF(200, 200));
        for (int at = 20; at < 180; ++at) {
            const Values values = valuesAt(large->pixels, at, at);
            VERIFY_NEAR(values[0] * 255, (at + 0.5) / 2 - 1, 0.1);
            QVERIFY(values[1] > 0.199 && values[1] < 0.801);
        }
        const Outcome small = runCli("export ramp.png -o small.tif --size 2x1in");
        QVERIFY(small.status == 0 && small.errors.contains("only 50 ppi"));
        QCOMPARE(resolutionOf(*decode("small.tif")).value_or(QSizeF()), QSizeF(50, 50));
    }

    void bordersAndWatermarksLookAlikeInEveryFile()
    {
        // Its profile makes it green, and its left half is clear.
        writePicture(
            "logo.png", {40, 20}, [](int x, int) { return Values{0.6, 0.4, 0.4, x < 20 ? 0.0 : 1.0}; },
            Profile::fromIcc(swappedScreenProfile()));
        for (const QString &output : QStringList{"m.png", "m.tif --profile prophoto", "m.exr", "m.jpg --quality 100",
                                                 "m.jxl --quality 100 --depth 16 --profile adobe-rgb"}) {
            VERIFY_SUCCEEDS("export blue.png --border 10px --border-colour #cc6633 --watermark logo.png "
                            "--watermark-position centre --watermark-size 40 --watermark-opacity 50 -o " +
                            output);
            const SourcePointer made = decode(output.section(' ', 0, 0));
            QCOMPARE(made->size(), QSize(320, 220));
            VERIFY_NEAR(distance(*made, 4, 4, {0.8, 0.4, 0.2}), 0, 0.01);
            VERIFY_NEAR(distance(*made, 130, 110, {0.2, 0.4, 0.6}), 0, 0.01);
            VERIFY_NEAR(distance(*made, 230, 110, {0.2, 0.4, 0.6}), 0, 0.01);
            VERIFY_NEAR(distance(*made, 190, 110, {0.3, 0.5, 0.5}), 0, 0.02);
        }
        QVERIFY(!QFile::exists("blue.png.xmp"));
    }

    void textNeedsNoDisplayAndShowsOnTransparency()
    {
        writePicture("clear.png", {600, 400}, [](int, int) { return Values{0, 0, 0, 0}; });
        VERIFY_SUCCEEDS(QString::fromUtf8("export clear.png -o text.png --watermark-text \"© <b>Жук שלום\" "
                                          "--watermark-size 40 --watermark-opacity 100"));
        const SourcePointer made = decode("text.png");
        QRect letters;
        for (int y = 0; y < 400; ++y)
            for (int x = 0; x < 600; ++x)
                if (const Values values = valuesAt(made->pixels, x, y); values[3] > 0.95 && values[0] > 0.95)
                    letters |= QRect(x, y, 1, 1);
        QVERIFY(QRect(348, 330, 240, 58).contains(letters) && letters.width() > 220);
        VERIFY_FAILS(QString::fromUtf8("export clear.png -o no.png --watermark-text a\U0010FFF0"), 2, "no font");
    }

    void theBestQualityThatFitsIsTaken()
    {
        VERIFY_SUCCEEDS("export noise.png -o 70.jpg --quality 70");
        VERIFY_SUCCEEDS(QString("export noise.png -o limited.jpg --max-size %1B").arg(QFileInfo("70.jpg").size()));
        QVERIFY(bytesIn("limited.jpg") == bytesIn("70.jpg"));
        VERIFY_SUCCEEDS("export noise.png -o limited.jpg --overwrite --quality 70 --max-size 5MB");
        VERIFY_FAILS("export noise.png -o limited.jpg --overwrite --max-size 1kB", 1, "lowest quality");
        QVERIFY(bytesIn("limited.jpg") == bytesIn("70.jpg"));
    }

    void severalSettingsAreUsedInOneGo()
    {
        putBytes("shoot/a.png", bytesIn("blue.png"));
        putBytes("one.ini", "folder=one\nsize=30\n");
        putBytes("two.ini", "folder=two\nsize=60x60\npad=true\nborder-colour=#202020\nwatermark-text=Jo; Bo #1\n");
        for (int time = 0; time < 2; ++time)
            VERIFY_SUCCEEDS("export shoot --recursive --overwrite --settings one.ini --settings two.ini");
        QCOMPARE(decode("shoot/one/a.jpg")->size(), QSize(30, 20));
        QCOMPARE(decode("shoot/two/a.jpg")->size(), QSize(60, 60));
        QVERIFY(!QFile::exists("shoot/two/one") && !QFile::exists("shoot/two/two"));
        VERIFY_SUCCEEDS("export shoot --settings one.ini --settings two.ini -o both");
        QVERIFY(QFile::exists("both/one/a.jpg") && QFile::exists("both/two/a.jpg"));
        VERIFY_SUCCEEDS("export shoot/a.png shoot/one --recursive --settings one.ini --settings two.ini");
        QVERIFY(QFile::exists("shoot/one/two/a.jpg"));
        for (const QString &lines : QStringList{"folder=./one", "folder=" + QDir().absoluteFilePath("shoot/one"),
                                                "folder=.\nname=one/{name}"}) {
            putBytes("two.ini", lines.toUtf8());
            VERIFY_FAILS("export shoot --overwrite --settings one.ini --settings two.ini", 2, "the same files");
        }
    }

    void exportsBesideAFolderAreNotExportedAgain()
    {
        putBytes("year/zoo/a.png", bytesIn("blue.png"));
        putBytes("beside.ini", "folder=../web\n");
        for (int time = 0; time < 2; ++time)
            VERIFY_SUCCEEDS("export year --recursive --settings beside.ini");
        QCOMPARE(QDir("year/web").entryList(QDir::Files), QStringList({"a-2.jpg", "a.jpg"}));
    }

    static void aPrintHasTheChosenText()
    {
        using enum PrintSettings::Caption;
        const Annotations texts{.title = "Quay", .caption = "Fog over\nthe quay"};
        QCOMPARE(captionFor({.caption = Name}, {"/a.jpg"}, texts), "a.jpg");
        QCOMPARE(captionFor({.caption = Title}, {"/a.jpg"}, texts), "Quay");
        QCOMPARE(captionFor({.caption = Description}, {"/a.jpg"}, texts), "Fog over the quay");
        QCOMPARE(captionFor({.caption = Description}, {"/a.jpg"}, {}), "a.jpg");
    }

    void aPrintIsTurnedAndConverted()
    {
        putBytes("printer.icc", swappedScreenProfile());
        VERIFY_SUCCEEDS("print blue.png -o one.pdf --paper 2x3in --margin 0.5in --ppi 100 --profile printer.icc");
        const Pdf pdf = Pdf::read("one.pdf");
        QVERIFY(pdf.pages == 1 && pdf.pictures.size() == 1 && !pdf.hasText);
        QCOMPARE(pdf.paper, QSize(144, 216));
        // Upright, it would be one inch wide.
        QCOMPARE(pdf.pictures[0].size, QSize(150, 100));
        QCOMPARE(pdf.pictures[0].rgb.left(3), "\x66\x33\x99");
        // A caption takes 14 of that inch's 72 points.
        VERIFY_SUCCEEDS("print blue.png -o named.pdf --paper 2x3in --margin 0.5in --ppi 144 --captions name");
        QCOMPARE(Pdf::read("named.pdf").pictures.at(0).size, QSize(174, 116));
        VERIFY_FAILS("print blue.png -o one.pdf", 1, "exists");
        VERIFY_FAILS("print blue.png -o tall.png --overwrite", 2, ".pdf");
        VERIFY_FAILS("print blue.png -o no.pdf --margin 20cm", 2, "no room");
        putBytes("cmyk.icc", printerProfile());
        VERIFY_FAILS("print blue.png -o no.pdf --profile cmyk.icc", 2, "not an RGB profile");
    }

    void aPrintSaysWhatMayBeWrong()
    {
        QCOMPARE(runCli("export noise.png -o cut.jpg --hdr --set exposure.ev=2").status, 0);
        putBytes("cut.jpg", bytesIn("cut.jpg").chopped(100));
        const Outcome outcome = runCli("print cut.jpg -o cut.pdf");
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.errors.contains("cut.jpg: Its HDR gain map cannot be used"));
    }

    void aContactSheetLeavesOutWhatFails()
    {
        VERIFY_FAILS("print blue.png gone.png tall.png noise.png -o sheet.pdf --grid 2x1 --captions name "
                     "--orientation landscape",
                     1, "gone.png");
        const Pdf pdf = Pdf::read("sheet.pdf");
        QVERIFY(pdf.pages == 2 && pdf.pictures.size() == 3 && pdf.hasText);
        QCOMPARE(pdf.paper, QSize(842, 595));
        QCOMPARE(pdf.pictures[1].size, QSize(200, 300));
    }

    void aPrintOfATreeHasTheCurrentFolderToo()
    {
        putBytes("tree/a.png", bytesIn("blue.png"));
        putBytes("tree/day/b.png", bytesIn("tall.png"));
        QVERIFY(QDir::setCurrent("tree/day"));
        const Outcome outcome = runCli("print .. --recursive -o all.pdf");
        QVERIFY(QDir::setCurrent(m_folder.path()));
        QCOMPARE(outcome.status, 0);
        QCOMPARE(Pdf::read("tree/day/all.pdf").pages, 2);
    }

    void aFileForAnotherProgramIsNeverOverwritten()
    {
        putBytes("away/a.png", bytesIn("blue.png"));
        addTags("away/a.png", {{"Exif.Photo.DateTimeOriginal", "2024:03:09 17:05:59"}});
        const QString edit = QDir().absoluteFilePath("away/a-edit.tif");
        QCOMPARE(runCli("edit-in away/a.png").output, edit + '\n');
        QCOMPARE(decode(edit)->pixels.sample(), Sample::UInt16);
        QCOMPARE(Shooting::of(edit).taken.time(), QTime(17, 5, 59));
        QVERIFY(runCli("edit-in away/a.png").output.endsWith("a-edit-2.tif\n"));
        // As from a drive that keeps no attributes.
        putBytes("away/b-edit.tif", bytesIn(edit));
        for (const QString &path : QStringList{edit, "away/b-edit.tif"})
            VERIFY_FAILS("export blue.png --overwrite -o " + path, 1, "never overwritten");
        VERIFY_FAILS("edit-in away/a.png --with ./nothing", 2, "no program");
        QVERIFY(!QFile::exists("away/a-edit-3.tif"));
    }
};

QTEST_GUILESS_MAIN(DeliveryTest)
#include "delivery_test.moc"
