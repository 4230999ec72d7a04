// Looking at a photo in the whole window, on a screen at 200%.

#include "pipeline/engine/exporter.h"
#include "pipeline/library/document.h"
#include "tests/support/device_profiles.h"
#include "tests/support/near.h"
#include "tests/support/plain_files.h"
#include "tests/ui/window_fixture.h"
#include "ui/canvas/divider.h"
#include "ui/canvas/navigator.h"
#include "ui/context/screen_colour.h"
#include "ui/editor/scopes.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/theme.h"

#include <QLabel>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr int ratio = 2;
constexpr QSize photoSize(1500, 1000);

std::array<int, 3> levelsOf(QRgb colour)
{
    return {qRed(colour), qGreen(colour), qBlue(colour)};
}

} // namespace

class ViewTest : public QObject, WindowFixture {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_SCALE_FACTOR", QByteArray::number(ratio)); }

private slots:
    static void initTestCase() { theme::apply(); }

    void init()
    {
        m_folder.emplace();
        writeRaw(photo(), photoSize);
        start(m_engine);
        m_window->resize(1200, 560);
        QVERIFY(open(photo()) && settle());
    }

    void cleanup() { m_window.reset(); }

    void fittedViewIsTheExportOfThatSize()
    {
        set("sharpen", "amount", 1.5);
        QVERIFY(settle());
        QCOMPARE(canvas()->devicePixelRatioF(), ratio);
        QCOMPARE_LT(view().scale(), 1);
        QCOMPARE(shown(), exported(history().edit()));
    }

    void screenProfileChangesThePictureAlone()
    {
        pointAt({0.9, 0.2});
        const QRgb plain = colourAt({0.9, 0.2});
        const QImage scopes = find<Scopes>(*m_window)->grab().toImage();
        QCOMPARE_GT(qRed(plain), qGreen(plain) + 30);

        putBytes(path("swapped.icc"), swappedScreenProfile());
        app().screen.choose(path("swapped.icc"));
        QVERIFY(settle());
        const auto swapped = levelsOf(qRgb(qGreen(plain), qRed(plain), qBlue(plain)));
        VERIFY_NEAR(levelsOf(colourAt({0.9, 0.2})), swapped, 1);
        QCOMPARE(find<Scopes>(*m_window)->grab().toImage(), scopes);

        restart(m_engine);
        QImage thumbnail(1, 1, QImage::Format_RGB32);
        thumbnail.fill(plain);
        VERIFY_NEAR(levelsOf(app().screen.shown(thumbnail).pixel(0, 0)), swapped, 1);
    }

    void badScreenProfileGivesANoticeAndSrgb()
    {
        const QImage plain = shown();
        putBytes(path("good.icc"), tableScreenProfile());
        putBytes(path("cut.icc"), tableScreenProfile().left(900));
        putBytes(path("printer.icc"), printerProfile());
        app().screen.choose(path("good.icc"));
        QVERIFY(settle() && shown() != plain);
        for (const QString &name : QStringList{"cut.icc", "printer.icc", "gone.icc"}) {
            app().screen.choose(path(name));
            QVERIFY2(notice(Topic::Screen).contains(name), qPrintable(notice(Topic::Screen)));
        }
        QVERIFY(settle());
        QCOMPARE(shown(), exported(history().edit()));
        app().screen.choose({});
        QCOMPARE(notice(Topic::Screen), QString());
    }

    void readOutGivesThePixelUnderThePointer()
    {
        const QPoint pixel = pointAt({0.7, 0.4});
        const auto [red, green, blue] = levelsOf(exported(history().edit()).pixel(pixel));
        const auto *readOut = find<QLabel>(*m_window, "readOut");
        QCOMPARE(readOut->text().simplified(), QString("R %1 G %2 B %3").arg(red).arg(green).arg(blue));
        pointAt({-0.01, 0.4});
        QCOMPARE(readOut->text().simplified(), "R – G – B –");
    }

    void beforeIsTheDefaultLookWithThePresentGeometry()
    {
        set("crop", "angle", 5.0);
        const Edit straightened = history().edit();
        set("exposure", "ev", -1.0);
        QVERIFY(settle());
        const QImage before = exported(straightened);
        const QImage after = shown();
        const QImage histogram = find<HistogramView>(*m_window)->grab().toImage();
        // Below the captions, and clear of the divider.
        const auto shows = [&](const QImage &wanted, double from, double to) {
            const QRect part(QPoint(int(from * after.width()), 100), QPoint(int(to * after.width()), 400));
            return shown().copy(part) == wanted.copy(part);
        };
        QVERIFY(!shows(before, 0, 0.99));

        click(*m_window, "viewBar/before");
        EVENTUALLY(shows(before, 0, 0.99));
        EVENTUALLY(find<HistogramView>(*m_window)->grab().toImage() != histogram);
        press(Qt::Key_B);
        QCOMPARE(shown(), after);

        press(Qt::Key_Y);
        QVERIFY(shows(before, 0, 0.45) && shows(after, 0.55, 0.99));
        auto *divider = find<Divider>(*m_window);
        QTest::mousePress(divider, Qt::LeftButton);
        moveTo(divider, divider->rect().center() + QPoint(after.width() / ratio / 4, 0));
        QTest::mouseRelease(divider, Qt::LeftButton);
        QVERIFY(shows(before, 0, 0.7) && shows(after, 0.8, 0.99));
        divider->setFocus();
        for (int step = 0; step < 10; ++step)
            QTest::keyClick(divider, Qt::Key_Left);
        QVERIFY(shows(before, 0, 0.2) && shows(after, 0.3, 0.99));

        press(Qt::Key_B);
        QVERIFY(!divider->isVisible());
        set("exposure", "ev", -0.5);
        QVERIFY(settle());
        QCOMPARE(shown(), exported(history().edit()));
    }

    void previewIsShownAndLeavesNoStep()
    {
        const QImage plain = shown();
        Document &document = app().document;
        Edit edit = document.edit();
        edit.set(edit.changed({"exposure"}, "ev", 1.0, *document.source()));
        document.preview(edit);
        QVERIFY(settle());
        QCOMPARE(shown(), exported(edit));
        document.preview({});
        QVERIFY(settle());
        QCOMPARE(shown(), plain);
        QCOMPARE(history().cursor(), 0);
    }

    void clippingIsMarked()
    {
        press(Qt::Key_J);
        set("exposure", "ev", 6.0);
        QVERIFY(settle());
        QCOMPARE(colourAt({0.9, 0.9}), qRgb(255, 0, 0));
        set("exposure", "ev", -12.0);
        QVERIFY(settle());
        QCOMPARE(colourAt({0.9, 0.9}), qRgb(0, 0, 255));
        click(*m_window, "viewBar/clipping");
        QVERIFY(settle());
        QCOMPARE(colourAt({0.9, 0.9}), qRgb(0, 0, 0));
    }

    void hdrViewShowsWhatLiesAboveWhite()
    {
        constexpr int white = 99;
        constexpr QPointF place(0.9, 0.9);
        set("exposure", "ev", -2.0);
        QVERIFY(settle());
        const int plain = qGreen(colourAt(place));
        click(*m_window, "viewBar/hdr");
        QVERIFY(settle());
        QCOMPARE_LT(qGreen(colourAt(place)), std::min(plain / 2, white));
        set("exposure", "ev", 2.0);
        QVERIFY(settle());
        QCOMPARE_GT(qGreen(colourAt(place)), white + 20);
        press(Qt::Key_J);
        QVERIFY(settle());
        QCOMPARE(colourAt(place), qRgb(255, 0, 0));
        press(Qt::Key_J);
        click(*m_window, "viewBar/hdr");
        QVERIFY(settle());
        QCOMPARE(shown(), exported(history().edit()));
    }

    void softProofToAPrinter()
    {
        constexpr QPointF red(0.98, 0.02);
        const QImage plain = shown();
        const QRgb vivid = colourAt(red);
        putBytes(path("printer.icc"), printerProfile());
        putBytes(path("bad.icc"), "no profile");
        click(*m_window, "viewBar/proof");
        const auto *problem = find<QLabel>(*m_window, "proofBar/problem");
        chooseProof(path("bad.icc"));
        QVERIFY(problem->isVisible() && problem->text().contains("bad.icc"));
        chooseProof(path("printer.icc"));
        QVERIFY(settle() && !problem->isVisible());
        QCOMPARE_GT(qGreen(colourAt(red)), qGreen(vivid) + 20);

        const QRgb light = colourAt({0.9, 0.9});
        click(*m_window, "proofBar/paper");
        QVERIFY(settle());
        QCOMPARE_LT(qBlue(colourAt({0.9, 0.9})), qBlue(light) - 8);
        press(Qt::Key_P);
        QVERIFY(settle());
        QCOMPARE(shown(), plain);

        restart(m_engine);
        QVERIFY(open(photo()));
        press(Qt::SHIFT | Qt::Key_P);
        QVERIFY(settle());
        QCOMPARE(colourAt(red), qRgb(255, 0, 255));
    }

    void waveformIsRemembered()
    {
        click(*find<Scopes>(*m_window), "waveform");
        auto *waveform = find<WaveformView>(*m_window);
        QVERIFY(waveform->isVisible() && !find<HistogramView>(*m_window)->isVisible());
        const QImage plain = waveform->grab().toImage();
        set("exposure", "ev", 1.0);
        EVENTUALLY(waveform->grab().toImage() != plain);
        restart(m_engine);
        QVERIFY(open(photo()) && find<WaveformView>(*m_window)->isVisible());
    }

    void navigatorMovesTheView()
    {
        auto *navigator = find<Navigator>(*m_window);
        const QPoint middle = navigator->contentsRect().center();
        QTest::mouseClick(navigator, Qt::LeftButton, {}, middle);
        QCOMPARE(view().scale(), 1.0);
        canvas()->zoomStep(1);
        const QPointF from = view().toPicture(view().middle());
        drag(navigator, middle, {16, -8});
        const QPointF moved = view().toPicture(view().middle()) - from;
        const double scale = double(photoSize.height()) / navigator->contentsRect().height();
        VERIFY_NEAR((std::array{moved.x(), moved.y()}), (std::array{16 * scale, -8 * scale}), 3);
        doubleClick(navigator, middle);
        QVERIFY(view().isFitted());
    }

    void fullScreenPutsThePanelsAwayAndBack()
    {
        const auto *scopes = find<Scopes>(*m_window);
        click(*m_window, "viewBar/fullScreen");
        EVENTUALLY(m_window->isFullScreen() && !scopes->isVisible());
        QTest::keyClick(canvas(), Qt::Key_Escape);
        EVENTUALLY(!m_window->isFullScreen() && scopes->isVisible());
    }

private:
    Canvas *canvas() const { return find<Canvas>(*find<QWidget>(*m_window, "editor")); }
    const Viewport &view() const { return canvas()->viewport(); }
    void set(const QString &id, const QString &key, double value) { app().document.setValue({id}, key, value); }

    QPoint pixelAt(QPointF share) const
    {
        const QSize size = view().placement().size();
        return {int(share.x() * size.width()), int(share.y() * size.height())};
    }

    QRgb colourAt(QPointF share) const { return shown().pixel(pixelAt(share)); }

    QPoint pointAt(QPointF share)
    {
        moveTo(canvas(), (view().placement().topLeft() + pixelAt(share) + QPointF(0.5, 0.5)) / ratio);
        return pixelAt(share);
    }

    QImage shown() const
    {
        QImage image = canvas()->grab().toImage().copy(view().placement()).convertToFormat(QImage::Format_RGB888);
        image.setDevicePixelRatio(1);
        return image;
    }

    QImage exported(const Edit &edit)
    {
        const Bitmap pixels = Exporter(m_engine).render(app().document.source(), edit,
                                                        {.format = "png", .longEdge = view().placement().width()});
        return QImage(pixels.row<uchar>(0), pixels.size().width(), pixels.size().height(), qsizetype(pixels.rowBytes()),
                      QImage::Format_RGB888)
            .copy();
    }

    void chooseProof(const QString &file)
    {
        auto *box = find<OptionBox>(*m_window, "proofBar/profile");
        QTest::keyClick(box, Qt::Key_End);
        chooseFile(*box, file);
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }
};

QTEST_MAIN(ViewTest)
#include "view_test.moc"
