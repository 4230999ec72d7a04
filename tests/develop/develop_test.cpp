#include "pipeline/develop/grey_picker.h"
#include "pipeline/edit/history.h"
#include "tests/support/near.h"
#include "tests/support/refusal.h"
#include "tests/support/rendering.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

Scene flat(const Vector3 &colour)
{
    return [colour](int, int) { return colour; };
}

Vector3 ramps(int x, int y)
{
    return {0.1 + x * 0.004, 0.5 - y * 0.003, 0.2 + (x + y) * 0.001};
}

} // namespace

class DevelopTest : public QObject {
    Q_OBJECT

private slots:
    static void everyPatternGivesAFlatColourBackToItsEdges()
    {
        const Scene scene = flat({0.5, 0.3, 0.1});
        for (const QPoint red : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
            for (const QSize size : {QSize(2, 2), QSize(5, 3), QSize(41, 30)}) {
                const SourcePointer raw = makeRaw(size, scene, red, {2, 1, 1.5});
                VERIFY_NEAR(largestDifference(render(raw, Edit()), makeSource(size, scene)->pixels), 0, 1e-4);
                const Bitmap binned = renderZoomedOut(raw, {}, 0.3);
                VERIFY_NEAR(largestDifference(binned, makeSource(binned.size(), scene)->pixels), 0, 1e-4);
            }
        }
    }

    // A bilinear demosaic is off by a quarter of the step here.
    static void greyEdgesAndLinesGetNoColour()
    {
        for (const bool across : {false, true}) {
            const Scene scene = [across](int x, int y) {
                const int place = across ? x : y;
                const double level = place > 30 || place == 11 || place == 20 ? 0.7 : 0.05;
                return Vector3{level, level, level};
            };
            const Bitmap out = render(makeRaw({48, 48}, scene), Edit());
            VERIFY_NEAR(largestDifference(out, makeSource({48, 48}, scene)->pixels), 0, 0.01);
        }
    }

    static void quickScalesLineUpWithTheFullSize()
    {
        const SourcePointer raw = makeRaw({120, 80}, ramps, {1, 1});
        for (const double scale : {0.15, 0.5, 0.75}) {
            const Bitmap quick = renderZoomedOut(raw, {}, scale);
            const QRect inside = quick.rect().adjusted(4, 4, -4, -4);
            const Bitmap exact = render(raw, {}, {.longEdge = int(std::lround(120 * scale))});
            VERIFY_NEAR(largestDifference(quick.part(inside), exact.part(inside)), 0, 5e-4);
        }
    }

    static void clippedHighlightsStayNeutral()
    {
        for (const double level : {1.2, 1.6, 2.5, 50.0}) {
            const SourcePointer raw = makeRaw({16, 16}, flat({level, level, level}), {}, {2, 1, 1.5});
            for (const Bitmap &out : {render(raw, Edit()), renderZoomedOut(raw, {}, 0.5)}) {
                const double expected = std::min(level, 2.0);
                VERIFY_NEAR(pixelOf(out, 4, 4), (Vector3{expected, expected, expected}), 0.02);
            }
        }
        const Bitmap warmed = render(makeRaw({16, 16}, flat({9, 9, 9})), {"white_balance.temperature=12000"});
        VERIFY_NEAR(pixelOf(warmed, 4, 4)[0], pixelOf(warmed, 4, 4)[2], 1e-3);
    }

    static void aBrightColourIsNotTakenForAClippedWhite()
    {
        const Vector3 yellow{1, 1, 0.1};
        VERIFY_NEAR(pixelOf(render(makeRaw({16, 16}, flat(yellow)), Edit()), 8, 8), yellow, 1e-3);
    }

    // Sky, stone and red tiles, each brightening until every channel has clipped.
    static void clippedColoursKeepTheirHueAndFadeSmoothly()
    {
        for (const Vector3 &colour : {Vector3{0.6, 0.8, 1}, Vector3{1, 0.87, 0.72}, Vector3{1, 0.6, 0.5}}) {
            const Scene scene = [&](int x, int) {
                return Vector3{colour[0] * x / 150, colour[1] * x / 150, colour[2] * x / 150};
            };
            const Bitmap out = render(makeRaw({600, 8}, scene, {}, {1.75, 1, 1.4}), Edit());
            for (int x = 100; x < 590; ++x) {
                const auto [red, green, blue] = pixelOf(out, x, 4);
                VERIFY_NEAR(pixelOf(out, x + 1, 4), pixelOf(out, x, 4), 0.04);
                QVERIFY(green >= pixelOf(out, x - 1, 4)[1] - 1e-3);
                // Below the other two it would be magenta, and near the higher one yellow or cyan.
                QVERIFY(green >= std::min(red, blue) - 1e-3);
                QVERIFY(green <= std::lerp(std::min(red, blue), std::max(red, blue), 0.6) + 1e-3);
            }
            VERIFY_NEAR(pixelOf(out, 595, 4), (Vector3{1.75, 1.75, 1.75}), 1e-3);
        }
    }

    static void allOrientationsComeUpright()
    {
        // Where the stored top left pixel belongs, for EXIF's tags 1 to 8.
        const std::array<QPoint, 8> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}}};
        for (int tag = 1; tag <= 8; ++tag) {
            const auto raw = makeRaw({101, 63}, ramps);
            raw->orientation = Orientation::fromExif(tag);
            const Bitmap out = render(raw, Edit());
            QCOMPARE(out.size(), tag < 5 ? QSize(101, 63) : QSize(63, 101));
            const QPoint corner = corners[tag - 1];
            const QPoint inward = tag < 5 ? QPoint(30, 10) : QPoint(10, 30);
            VERIFY_NEAR(pixelOf(out, corner.x() ? out.rect().right() - inward.x() : inward.x(),
                                corner.y() ? out.rect().bottom() - inward.y() : inward.y()),
                        ramps(30, 10), 1e-3);

            const QRect part(5, 6, 9, 7);
            VERIFY_NEAR(largestDifference(renderZoomedOut(raw, {}, 33.0 / 101, part),
                                          render(raw, {}, {.longEdge = 33, .region = part})),
                        0, 5e-4);
        }
    }

    static void whiteBalanceStartsAsShotAndNeutralisesItsLight()
    {
        const Vector3 lamp = rgbToXyz(workingPrimaries).inverted() * Temperature{3200, 5}.chromaticity().xyz();
        const Vector3 lit{0.2 * lamp[0], 0.2 * lamp[1], 0.2 * lamp[2]};
        for (const SourcePointer &source : {SourcePointer(makeRaw({8, 8}, flat(lit))), makeSource({8, 8}, flat(lit))}) {
            VERIFY_NEAR(pixelOf(render(source, {"white_balance.enabled=true"}), 4, 4), lit, 1e-4);
            const Vector3 out =
                pixelOf(render(source, {"white_balance.temperature=3200", "white_balance.tint=5"}), 4, 4);
            VERIFY_NEAR(out, (Vector3{out[1], out[1], out[1]}), 1e-4);
        }
        const SourcePointer underLamp = makeRaw({8, 8}, flat(lit), {}, {lamp[1] / lamp[0], 1, lamp[1] / lamp[2]});
        VERIFY_NEAR(whitePointAsShot(*underLamp).kelvin, 3200, 0.5);
    }

    static void presetsAndSlidersFollowEachOther()
    {
        const SourcePointer raw = makeRaw({8, 8}, flat({0.2, 0.2, 0.2}), {}, {1.2, 1, 0.8});
        const auto valueAfter = [&](const QStringList &settings, const QString &key) {
            return toText(editOf(*raw, settings).settingsFor({"white_balance"}, *raw).values.at(key));
        };
        const QString tungsten = "white_balance.preset=tungsten";
        QCOMPARE(valueAfter({}, "preset"), "as_shot");
        QCOMPARE(valueAfter({tungsten}, "temperature"), "2850");
        QCOMPARE(valueAfter({tungsten, "white_balance.tint=7"}, "preset"), "custom");
        QCOMPARE(valueAfter({tungsten, "white_balance.tint=7"}, "temperature"), "2850");
        QCOMPARE(valueAfter({tungsten, "white_balance.preset=as_shot"}, "tint"), valueAfter({}, "tint"));
        QCOMPARE(largestDifference(render(raw, {tungsten}),
                                   render(raw, {"white_balance.temperature=2850", "white_balance.tint=0"})),
                 0.0);
        QVERIFY(pixelOf(render(raw, {tungsten}), 4, 4)[2] > 0.4);

        const SourcePointer other = makeRaw({8, 8}, flat({0.2, 0.2, 0.2}), {}, {2, 1, 1.5});
        VERIFY_NEAR(pixelOf(render(other, editOf(*raw, {"white_balance.preset=as_shot"})), 4, 4),
                    (Vector3{0.2, 0.2, 0.2}), 1e-4);
    }

    static void aPickedPatchBecomesGrey()
    {
        const Scene scene = [](int x, int y) {
            return x < 20 && y < 20 ? Vector3{0.4, 0.3, 0.22} : y < 20 ? Vector3{9, 9, 9} : Vector3{};
        };
        const auto raw = makeRaw({60, 40}, scene, {1, 0}, {2, 1, 1.5});
        const auto rendered = std::make_shared<Source>(*makeSource({60, 40}, scene));
        for (const auto &source : {raw, rendered}) {
            source->orientation = Orientation::fromExif(6);
            const WhitePoint light = lightOnGrey(*source, {}, {27, 7, 6, 6});
            const Vector3 out = pixelOf(
                render(source,
                       {"white_balance.temperature=" + toText(light.kelvin), "white_balance.tint=" + toText(light.tint),
                        "white_balance.red=" + toText(light.red), "white_balance.blue=" + toText(light.blue)}),
                30, 10);
            VERIFY_NEAR(out, (Vector3{out[1], out[1], out[1]}), 2e-4);
        }
        const auto refusalAt = [&](const QRect &part) {
            return refusal(Error::Kind::Failure, [&] { lightOnGrey(*raw, {}, part); });
        };
        QVERIFY(refusalAt({27, 40, 6, 6}).contains("overexposed"));
        QVERIFY(refusalAt({5, 5, 6, 6}).contains("dark"));
        QVERIFY(refusalAt({50, 5, 6, 6}).contains("outside"));
    }

    static void aLargePatchIsSampledInEveryColour()
    {
        const auto raw = makeRaw({1300, 240}, flat({0.4, 0.3, 0.22}), {1, 0}, {2, 1, 1.5});
        const double kelvin = lightOnGrey(*raw, {}, {10, 10, 6, 6}).kelvin;
        for (const int width : {190, 230, 450, 700, 1100, 1290})
            VERIFY_NEAR(lightOnGrey(*raw, {}, {3, 3, width, 230}).kelvin, kelvin, 0.5);
    }

    static void theInputProfileCanBeReplaced()
    {
        const Bitmap out = render(makeSource({1, 1}, flat({0.5, 0, 0})), {"input.profile=srgb"});
        VERIFY_NEAR(pixelOf(out, 0, 0), (Vector3{0.21404 * 0.6274, 0.21404 * 0.0691, 0.21404 * 0.0164}), 1e-4);
    }
};

QTEST_GUILESS_MAIN(DevelopTest)
#include "develop_test.moc"
