#include "pipeline/colour/screen.h"
#include "tests/support/device_profiles.h"
#include "tests/ui/driving.h"
#include "ui/canvas/canvas.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <cstring>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize photo(4001, 2999);
constexpr int ratio = 2;

// Pixels that differ from their neighbours, and tell which frame they are from by their blue.
QImage patternOf(const QRect &rect, int blue, int alpha = 255)
{
    QImage image(rect.size(), QImage::Format_RGBA8888);
    for (int y = 0; y < rect.height(); ++y)
        for (int x = 0; x < rect.width(); ++x)
            image.setPixel(x, y, qRgba((rect.x() + x) * 37, (rect.y() + y) * 59, blue, alpha));
    return image;
}

Frame frameOf(const Region &region, int revision, int blue, int alpha = 255)
{
    Frame frame;
    frame.pixels = Bitmap(region.rect.size(), 4, Sample::UInt8);
    const QImage image = patternOf(region.rect, blue, alpha);
    std::memcpy(frame.pixels.row(0), image.constBits(), image.sizeInBytes());
    frame.region = region;
    frame.pictureSize = photo;
    frame.revision = revision;
    return frame;
}

Frame previewOf(int revision, int blue, int alpha = 255)
{
    const Raster raster = Raster::fitting(photo, 64);
    return frameOf({raster.bounds(), raster.scale}, revision, blue, alpha);
}

// Its upper half is red.
QImage placeholder(QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(qRgb(0, 0, 77));
    QPainter(&image).fillRect(0, 0, size.width(), size.height() / 2, QColor(200, 0, 77));
    return image;
}

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

public:
    static void initMain() { qputenv("QT_SCALE_FACTOR", QByteArray::number(ratio)); }

private slots:
    void init()
    {
        m_canvas = std::make_unique<Canvas>();
        m_canvas->resize(301, 220);
        m_canvas->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_canvas.get()));
        QCOMPARE(m_canvas->devicePixelRatioF(), ratio);
        m_canvas->startPicture(photo, false);
    }

    void cleanup() { m_canvas.reset(); }

    void fitIsAnExportOfThatSize_data()
    {
        QTest::addColumn<QSize>("picture");
        QTest::addColumn<QRect>("placement");
        QTest::newRow("landscape") << QSize(6000, 4000) << QRect(10, 73, 980, 653);
        QTest::newRow("portrait") << QSize(4000, 6000) << QRect(240, 10, 520, 780);
        QTest::newRow("small") << QSize(100, 50) << QRect(450, 375, 100, 50);
        QTest::newRow("thread") << QSize(9000, 1) << QRect(10, 399, 980, 1);
    }

    void fitIsAnExportOfThatSize()
    {
        QFETCH(QSize, picture);
        QFETCH(QRect, placement);
        Viewport viewport;
        viewport.setArea({1000, 800}, 10);
        viewport.setPicture(picture);
        const Raster raster = Raster::fitting(picture, std::max(placement.width(), placement.height()));
        QCOMPARE(viewport.placement(), placement);
        QVERIFY(viewport.region() == (Region{raster.bounds(), raster.scale}));
    }

    void wheelZoomsAboutThePointer()
    {
        const QPoint pointer(120, 90);
        const QPointF point = view().toPicture(pointer * ratio);
        bool stoppedAtActualSize = false;
        for (int notch = 0; notch < 30; ++notch) {
            turnWheel(m_canvas.get(), pointer, 1);
            stoppedAtActualSize |= view().scale() == 1;
            const QPointF onScreen = view().placement().topLeft() + point * view().scale();
            if (view().placement().contains(grown({{}, m_canvas->size() * ratio}, 1)))
                QVERIFY((onScreen - pointer * ratio).manhattanLength() <= 1);
        }
        QVERIFY(stoppedAtActualSize);
        QCOMPARE(view().scale(), Viewport::largestScale);
        QCOMPARE(view().region().scale, 1.0);
        for (int notch = 0; notch < 30; ++notch)
            turnWheel(m_canvas.get(), pointer, -1);
        QVERIFY(view().isFitted());
    }

    void smallStepsOfAPinchAddUp()
    {
        const double before = view().scale();
        for (int step = 0; step < 1000; ++step) {
            QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2, {99, 99}, {},
                                      {}, 0.0005, {});
            QApplication::sendEvent(m_canvas.get(), &pinch);
        }
        QVERIFY(std::abs(view().scale() / before - std::exp(0.5)) < 0.01);
    }

    void panFollowsThePointerAndStopsAtTheEdge()
    {
        doubleClick(m_canvas.get(), {150, 110});
        QCOMPARE(view().scale(), 1.0);
        const QRect before = view().region().rect;
        QCOMPARE(before.size(), m_canvas->size() * ratio);
        drag(m_canvas.get(), {100, 100}, {40, -24});
        QCOMPARE(view().region().rect, before.translated(-40 * ratio, 24 * ratio));
        drag(m_canvas.get(), {100, 100}, {8000, 8000});
        QCOMPARE(view().region().rect.topLeft(), QPoint(0, 0));
        QTest::keyClick(m_canvas.get(), Qt::Key_Right);
        QCOMPARE(view().region().rect.topLeft(), QPoint(55, 0));
        doubleClick(m_canvas.get(), {150, 110});
        QVERIFY(view().isFitted());
    }

    void framesAreShownPixelForPixel()
    {
        m_canvas->showPreview(previewOf(1, 10));
        for (; view().scale() <= 4; m_canvas->zoomStep(1)) {
            const Region region = view().region();
            m_canvas->showView(frameOf(region, 1, 200));
            const int side = int(std::max(1.0, view().scale()));
            const QImage wanted = patternOf(region.rect, 200).scaled(region.rect.size() * side);
            const QRect place(view().placement().topLeft() + region.rect.topLeft() * side, wanted.size());
            const QRect visible = place & screen().rect();
            QCOMPARE(screen().copy(visible), wanted.copy(visible.translated(-place.topLeft())));
        }
    }

    void lastFrameStaysInPlaceOverThePreview()
    {
        m_canvas->zoomToActualSize();
        m_canvas->showPreview(previewOf(1, 10));
        m_canvas->showView(frameOf(view().region(), 1, 200));
        const QImage before = screen();
        drag(m_canvas.get(), {100, 100}, {40, 0});
        QCOMPARE(screen().copy(40 * ratio, 0, 200, 200), before.copy(0, 0, 200, 200));
        QCOMPARE(qBlue(screen().pixel(40 * ratio - 1, 100)), 10);
    }

    void slowViewGivesWayWithoutFlicker()
    {
        m_canvas->showPreview(previewOf(1, 10));
        m_canvas->showView(frameOf(view().region(), 1, 110));
        m_canvas->showPreview(previewOf(2, 20));
        QCOMPARE(blueShown(), 110);
        EVENTUALLY(blueShown() == 20);

        m_canvas->showPreview(previewOf(3, 30));
        m_canvas->showView(frameOf(view().region(), 3, 130));
        QCOMPARE(blueShown(), 30);
        EVENTUALLY(blueShown() == 130);
    }

    void alphaShowsACheckerboardOnce()
    {
        m_canvas->startPicture(photo, true);
        m_canvas->showPreview(previewOf(1, 10));
        m_canvas->showView(frameOf(view().region(), 1, 200, 0));
        const QImage image = screen();
        const QPoint middle = image.rect().center();
        const QSet<QRgb> squares{image.pixel(middle), image.pixel(middle + QPoint(8 * ratio, 0))};
        QCOMPARE(squares, QSet<QRgb>({theme::faint.rgb(), theme::muted.rgb()}));
    }

    void zoomAndSpotLastToTheNextPicture()
    {
        doubleClick(m_canvas.get(), {100, 80});
        const Region region = view().region();
        m_canvas->startPicture(photo, false);
        QVERIFY(view().region() == region);
        m_canvas->startPicture(photo * 2, false);
        QCOMPARE(view().scale(), 1.0);
        QVERIFY((view().region().rect.center() - region.rect.center() * 2).manhattanLength() <= 4);
    }

    void twoCanvasesMayFollowEachOther()
    {
        Canvas other;
        connect(m_canvas.get(), &Canvas::viewChanged, &other, [&] { other.setPosition(m_canvas->position()); });
        connect(&other, &Canvas::viewChanged, &other, [&] { m_canvas->setPosition(other.position()); });
        doubleClick(m_canvas.get(), {100, 80});
        QCOMPARE(view().scale(), 1.0);
        QVERIFY(other.position() == m_canvas->position());
        other.fit();
        QVERIFY(view().isFitted());
    }

    void placeholderStaysUntilFramesAreAsSharp_data()
    {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("afterPreview");
        QTest::newRow("sharp") << 2000 << 77;
        QTest::newRow("soft") << 40 << 20;
    }

    void placeholderStaysUntilFramesAreAsSharp()
    {
        QFETCH(int, width);
        QFETCH(int, afterPreview);
        m_canvas->showPlaceholder(placeholder({width, width * 3 / 4}));
        QCOMPARE(blueShown(), 77);
        QVERIFY(m_canvas->wantedRegion().rect.isEmpty());
        m_canvas->showPreview(previewOf(1, 10));
        m_canvas->showView(frameOf(view().region(), 1, 110));
        QCOMPARE(blueShown(), 77); // Those were of the photo before.

        m_canvas->startPicture(photo, false);
        QCOMPARE(blueShown(), 77);
        m_canvas->showPreview(previewOf(2, 20));
        QCOMPARE(blueShown(), afterPreview);
        m_canvas->showView(frameOf(m_canvas->wantedRegion(), 2, 120));
        QCOMPARE(blueShown(), 120);
    }

    void placeholderTakesTheZoomAndCanBeWithdrawn()
    {
        m_canvas->showPreview(previewOf(1, 10));
        m_canvas->showPlaceholder(placeholder({300, 400}));
        QCOMPARE(view().placement().size(), QSize(282, 376));
        m_canvas->setPosition({1, {0.5, 0.05}});
        QCOMPARE(screen().pixel(0, 0), qRgb(200, 0, 77));
        m_canvas->setPosition({1, {0.5, 0.95}});
        QCOMPARE(screen().pixel(0, 0), qRgb(0, 0, 77));
        m_canvas->setScreen(std::make_shared<const Screen>(Profile::fromIcc(swappedScreenProfile())));
        m_canvas->setPosition({1, {0.5, 0.05}});
        QCOMPARE_GT(qGreen(screen().pixel(0, 0)), 198);
        m_canvas->showPlaceholder({});
        QCOMPARE(view().picture(), photo);
        QCOMPARE(blueShown(), 10);
    }

private:
    const Viewport &view() const { return m_canvas->viewport(); }
    int blueShown() const { return qBlue(screen().pixel(view().middle().toPoint())); }

    QImage screen() const
    {
        QImage image = m_canvas->grab().toImage().convertToFormat(QImage::Format_RGBA8888);
        image.setDevicePixelRatio(1);
        return image;
    }

    std::unique_ptr<Canvas> m_canvas;
};

QTEST_MAIN(CanvasTest)
#include "canvas_test.moc"
