#include "tests/support/near.h"
#include "tests/support/nlmeans_reference.h"
#include "tests/support/rendering.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

Edit editWith(const Source &source, const NlmeansSettings &settings)
{
    return editOf(source,
                  {QString("nlmeans.radius=%1").arg(settings.patch), QString("nlmeans.search=%1").arg(settings.search),
                   QString("nlmeans.strength=%1").arg(settings.strength), QString("nlmeans.luma=%1").arg(settings.luma),
                   QString("nlmeans.chroma=%1").arg(settings.chroma)});
}

} // namespace

class NlmeansTest : public QObject {
    Q_OBJECT

private slots:
    static void matchesTheReference_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<NlmeansSettings>("settings");
        QTest::newRow("defaults, over several blocks") << QSize(261, 37) << NlmeansSettings();
        QTest::newRow("strong luma") << QSize(67, 21) << NlmeansSettings{2, 3, 3000, 1, 0.25};
        QTest::newRow("no strength") << QSize(33, 17) << NlmeansSettings{1, 2, 0, 1, 1};
        QTest::newRow("widest search") << QSize(31, 19) << NlmeansSettings{1, 20, 100, 1, 1};
        QTest::newRow("widest patch") << QSize(131, 19) << NlmeansSettings{10, 2, 100000, 1, 1};
        QTest::newRow("one column") << QSize(1, 9) << NlmeansSettings();
    }

    static void matchesTheReference()
    {
        QFETCH(QSize, size);
        QFETCH(NlmeansSettings, settings);
        const SourcePointer source = makeSource(size, busyScene);
        const Bitmap expected = referenceNlmeans(source->pixels, settings);
        VERIFY_NEAR(largestDifference(render(source, editWith(*source, settings)), expected), 0, 1e-4);
    }

    static void radiiScaleWithTheZoom()
    {
        const SourcePointer source = makeSource({200, 100}, busyScene);
        const Bitmap expected = referenceNlmeans(renderZoomedOut(source, {}, 0.3), {.patch = 1, .search = 3});
        VERIFY_NEAR(largestDifference(renderZoomedOut(source, editWith(*source, {}), 0.3), expected), 0, 1e-4);
    }

    static void noPatchCopiesTheInput()
    {
        const SourcePointer source = makeSource({40, 30}, busyScene);
        QCOMPARE(largestDifference(render(source, {"nlmeans.radius=0"}), render(source, Edit())), 0);
    }

    // The wide search makes the whole picture more than one launch on a processor.
    static void tilesEqualTheWholeBesideVeryBrightPixels()
    {
        const SourcePointer source = makeSource(
            {400, 300}, [](int x, int y) { return noise(x, y, 9) > 0.998 ? Vector3{1e7, 1e7, 1e7} : busyScene(x, y); });
        const Edit edit = editWith(*source, {.search = 20});
        Engine tiling({.tile = 83});
        VERIFY_NEAR(largestDifference(render(source, edit, {}, tiling), render(source, edit)), 0, 1e-5);
    }

    static void removesNoiseAndKeepsAnEdge()
    {
        const auto edge = [](int x, int) { return x < 32 ? Vector3{0.1, 0.12, 0.2} : Vector3{0.6, 0.5, 0.3}; };
        const SourcePointer noisy = makeSource({64, 48}, [&](int x, int y) {
            Vector3 colour = edge(x, y);
            for (int channel = 0; channel < 3; ++channel)
                colour[channel] += 0.06 * (noise(x, y, channel) - 0.5);
            return colour;
        });
        const Bitmap clean = makeSource({64, 48}, edge)->pixels;
        const Bitmap result = render(noisy, {"nlmeans.luma=1"});
        QVERIFY(meanDifference(result, clean) < meanDifference(noisy->pixels, clean) / 4);
        QVERIFY(largestDifference(result, clean) < largestDifference(noisy->pixels, clean));
    }
};

QTEST_GUILESS_MAIN(NlmeansTest)
#include "nlmeans_test.moc"
