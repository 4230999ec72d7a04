// Light, clarity, dehaze and the colour tools.

#include "pipeline/colour/standard_spaces.h"
#include "pipeline/operators/light/auto_light.h"
#include "tests/support/near.h"
#include "tests/support/rendering.h"

#include <QTest>
#include <QtMath>

using namespace calotype;
using namespace calotype::test;

namespace {

Vector3 grey(double level)
{
    return {level, level, level};
}

Vector3 greyAt(double stops)
{
    return grey(0.18 * std::exp2(stops));
}

double stopsAt(const Bitmap &picture, int x, int y = 0)
{
    return std::log2(pixelOf(picture, x, y)[1] / 0.18);
}

SourcePointer pictureOf(QSize size, const Scene &scene, bool isScene)
{
    auto source = std::make_shared<Source>(*makeSource(size, scene));
    source->sceneReferred = isScene;
    return source;
}

// From linear sRGB to the same.
Vector3 through(const QStringList &settings, const Vector3 &colour, bool isScene = false)
{
    const Matrix3 toWorking = rgbToRgb(srgbPrimaries, workingPrimaries);
    const SourcePointer patch = pictureOf({4, 4}, [&](int, int) { return toWorking * colour; }, isScene);
    return toWorking.inverted() * pixelOf(render(patch, settings), 1, 1);
}

struct Oklch {
    double lightness, chroma, hue;
};

// By way of XYZ, as Ottosson defines it; the kernels go from sRGB.
Oklch oklch(const Vector3 &srgb)
{
    const Matrix3 toCones{{{{0.8189330101, 0.3618667424, -0.1288597137},
                            {0.0329845436, 0.9293118715, 0.0361456387},
                            {0.0482003018, 0.2643662691, 0.6338517070}}}};
    const Matrix3 toLab{{{{0.2104542553, 0.7936177850, -0.0040720468},
                          {1.9779984951, -2.4285922050, 0.4505937099},
                          {0.0259040371, 0.7827717662, -0.8086757660}}}};
    const auto [l, m, s] = toCones * (rgbToXyz(srgbPrimaries) * srgb);
    const auto [lightness, a, b] = toLab * Vector3{std::cbrt(l), std::cbrt(m), std::cbrt(s)};
    return {lightness, std::hypot(a, b), std::fmod(qRadiansToDegrees(std::atan2(b, a)) + 360, 360)};
}

constexpr Vector3 skin{0.55, 0.3, 0.2};
constexpr Vector3 sky{0.2, 0.3, 0.6};
constexpr Vector3 leaf{0.1, 0.25, 0.08};

// A dark half and a bright one, with stripes of 0.2 stops from crest to trough.
Vector3 stripedHalves(int x, int y)
{
    return greyAt((x < 200 ? -4 : 2) + (y % 4 < 2 ? 0.1 : -0.1));
}

// The most, in stops, by which either of those halves strays from its own far side.
double haloIn(const Bitmap &picture)
{
    const auto mean = [&](int x) { return (stopsAt(picture, x, 20) + stopsAt(picture, x, 22)) / 2; };
    double halo = 0;
    for (int x = 0; x < 400; ++x)
        halo = std::max(halo, std::abs(mean(x) - mean(x < 200 ? 10 : 390)));
    return halo;
}

} // namespace

class LightAndColourTest : public QObject {
    Q_OBJECT

private slots:
    static void neutralSettingsChangeNothing()
    {
        const SourcePointer source = makeSource({40, 30}, busyScene);
        const Bitmap plain = render(source, QStringList());
        for (const QString &id :
             QStringList{"exposure", "clarity", "dehaze", "curves", "colour", "mixer", "grading", "lut"})
            QCOMPARE(largestDifference(render(source, {id + ".enabled=true"}), plain), 0.0);
        // The kernels run for these, so the picture must not jump as a slider leaves 0.
        for (const QString &key :
             QStringList{"exposure.shadows", "clarity.amount", "clarity.texture", "dehaze.amount", "colour.vibrance",
                         "mixer.red_hue", "grading.shadows_strength", "vignette.amount"})
            VERIFY_NEAR(largestDifference(render(source, {key + "=0.0001"}), plain), 0, 1e-4);
    }

    static void greysStayGrey()
    {
        for (const double level : {0.0, 0.01, 0.18, 1.0}) {
            VERIFY_NEAR(through({"colour.vibrance=100", "colour.saturation=100", "mixer.red_lightness=100",
                                 "mixer.yellow_lightness=-100", "mixer.blue_saturation=100", "monochrome.filter=red"},
                                grey(level)),
                        grey(level), 2e-5);
        }
    }

    static void lightIsOneGainOnAllChannels()
    {
        const Vector3 out = through({"exposure.contrast=40", "exposure.shadows=80", "exposure.highlights=-60",
                                     "exposure.blacks=30", "exposure.whites=20", "exposure.ev=-1"},
                                    leaf);
        QVERIFY(out[1] > 0.13);
        VERIFY_NEAR((std::array{out[0] / out[1], out[2] / out[1]}), (std::array{0.4, 0.32}), 1e-4);
    }

    static void contrastTurnsAboutGreyAndKeepsAFinishedWhite()
    {
        const QStringList more{"exposure.contrast=100"};
        VERIFY_NEAR(through(more, grey(0.18)), grey(0.18), 1e-3);
        VERIFY_NEAR(through(more, greyAt(2), true), greyAt(2 * std::exp2(0.7)), 2e-3);
        VERIFY_NEAR(through(more, grey(1)), grey(1), 1e-4);
        VERIFY_NEAR(through({"exposure.contrast=-100"}, grey(1)), grey(1), 1e-4);
        QVERIFY(through({"exposure.shadows=100", "exposure.highlights=100"}, {0.05, 0.1, 0.95})[2] <= 1);
    }

    static void whitesAndBlacksMoveTheirOwnEnds()
    {
        const QStringList both{"exposure.whites=50", "exposure.blacks=-100"};
        VERIFY_NEAR(through(both, greyAt(4), true), greyAt(4.6), 1e-3);
        VERIFY_NEAR(through(both, greyAt(-6), true), greyAt(-7.5), 1e-6);
        VERIFY_NEAR(through(both, greyAt(-0.5), true), greyAt(-0.5), 1e-4);
    }

    static void noSlidersReverseAGradient()
    {
        const QStringList keys{"contrast", "highlights", "shadows", "whites", "blacks"};
        for (int signs = 0; signs < 64; ++signs) {
            QStringList settings;
            for (int index = 0; index < keys.size(); ++index)
                settings +=
                    "exposure." + keys[index] + ((signs >> index & 1) != 0 ? QString("=100") : QString("=-100"));
            const auto ramp = [](int x, int) { return greyAt(x / 25.0 - 9.5); };
            const Bitmap out = render(pictureOf({300, 4}, ramp, signs < 32), settings);
            for (int x = 1; x < 300; ++x)
                QVERIFY2(stopsAt(out, x) > stopsAt(out, x - 1),
                         qPrintable(settings.join(' ') + " at " + QString::number(x)));
        }
    }

    static void shadowsAndHighlightsKeepDetailAndLeaveNoHalo()
    {
        const SourcePointer source = pictureOf({400, 40}, stripedHalves, true);
        const Bitmap out = render(source, {"exposure.shadows=100", "exposure.highlights=-100"});
        const auto mean = [&](int x) { return (stopsAt(out, x, 20) + stopsAt(out, x, 22)) / 2; };
        VERIFY_NEAR(mean(10), -4 + 0.7 * 3.6 / (1 + 3.6 / 8), 0.1);
        VERIFY_NEAR(mean(390), 2 - 0.6 * 1.5, 0.03);
        for (const int x : {10, 390})
            VERIFY_NEAR(stopsAt(out, x, 20) - stopsAt(out, x, 22), 0.2, 0.02);
        // Of the 2.6 stops by which the halves have come together.
        VERIFY_NEAR(haloIn(out), 0, 0.1);
    }

    static void localToolsAreTheSameAtAnyZoom()
    {
        const auto hills = [](int x, int y) { return greyAt(2.5 * std::sin(x / 90.0) * std::cos(y / 60.0) - 1); };
        const SourcePointer source = pictureOf({1500, 150}, hills, true);
        const Edit edit = editOf(*source, {"exposure.shadows=80", "clarity.amount=60", "dehaze.amount=50"});
        VERIFY_NEAR(meanDifference(renderZoomedOut(source, edit, 0.2), render(source, edit, {.longEdge = 300})), 0,
                    1e-3);
    }

    static void clarityAndTextureChangeDetailButNotEdges()
    {
        const SourcePointer source = pictureOf({400, 40}, stripedHalves, true);
        for (const QString &key : QStringList{"clarity.amount", "clarity.texture"}) {
            const Bitmap more = render(source, {key + "=100"});
            const Bitmap less = render(source, {key + "=-100"});
            QVERIFY(stopsAt(more, 390, 20) - stopsAt(more, 390, 22) > 0.38);
            VERIFY_NEAR(stopsAt(less, 390, 20) - stopsAt(less, 390, 22), 0.06, 0.03);
            VERIFY_NEAR(haloIn(more), 0, 0.15);
        }
    }

    static void dehazeTakesAKnownVeilAway()
    {
        // Under a sky of the air's own light, tiles of black and of colour behind a veil of 0.4.
        const auto hazy = [](int x, int y) {
            const double share = (x / 2 + y / 2) % 2 * 0.6;
            return y < 40 ? grey(0.8) : Vector3{skin[0] * share + 0.32, skin[1] * share + 0.32, skin[2] * share + 0.32};
        };
        const Bitmap out = render(makeSource({200, 200}, hazy), {"dehaze.amount=100"});
        const double veil = 0.9 * 0.4 * (1 - 0.25 * 0.4);
        VERIFY_NEAR(pixelOf(out, 100, 10), grey(0.8), 1e-3);
        VERIFY_NEAR(pixelOf(out, 100, 180), grey((0.32 - 0.8 * veil) / (1 - veil)), 0.015);
        const auto luminance = [](const Vector3 &colour) { return (rgbToXyz(workingPrimaries) * colour)[1]; };
        VERIFY_NEAR(luminance(pixelOf(out, 102, 180)), (luminance(hazy(102, 180)) - 0.8 * veil) / (1 - veil), 0.015);
    }

    static void autoLightUndoesMostOfAWrongExposure()
    {
        const auto valuesFor = [](double stops, const QStringList &settings = {}) {
            const SourcePointer source =
                pictureOf({60, 4}, [&](int x, int) { return greyAt(stops + x / 15.0 - 2.2); }, true);
            return autoLight(sharedEngine(), source, editOf(*source, settings));
        };
        VERIFY_NEAR(std::get<double>(valuesFor(0).at("ev")), 0, 0.1);
        VERIFY_NEAR(std::get<double>(valuesFor(-3).at("ev")), 2.4, 0.1);
        // No further than leaves the lightest tone, at 3.7 stops, within Whites' reach of white.
        VERIFY_NEAR(std::get<double>(valuesFor(2).at("ev")), -1.6, 0.1);
        QVERIFY(std::get<double>(valuesFor(2).at("whites")) > 50);
        QVERIFY(valuesFor(-3, {"exposure.ev=2", "display.enabled=true"}) == valuesFor(-3));

        const SourcePointer backlit = pictureOf({400, 4}, [](int x, int) { return greyAt(x < 200 ? -4 : 3); }, true);
        const auto values = autoLight(sharedEngine(), backlit, {});
        QVERIFY(std::get<double>(values.at("shadows")) > 30 && std::get<double>(values.at("highlights")) < -15);
    }

    static void saturationKeepsHueAndLightnessAndStaysInGamut()
    {
        for (const Vector3 &colour : {skin, sky, leaf, Vector3{0.9, 0.05, 0.03}, Vector3{0.95, 0.9, 0.3}}) {
            const Oklch before = oklch(colour);
            const Vector3 out = through({"colour.saturation=100", "colour.vibrance=100"}, colour);
            VERIFY_NEAR(oklch(out).hue, before.hue, 0.1);
            VERIFY_NEAR(oklch(out).lightness, before.lightness, 1e-3);
            QVERIFY(oklch(out).chroma > before.chroma && std::ranges::min(out) > -0.002 &&
                    std::ranges::max(out) < 1.002);
            VERIFY_NEAR(oklch(through({"colour.saturation=-50"}, colour)).chroma, before.chroma / 2, 3e-4);
            VERIFY_NEAR(through({"colour.saturation=-100"}, colour), grey(std::pow(before.lightness, 3)), 3e-4);
        }
    }

    static void aWiderLimitLetsColoursGoFurther()
    {
        const Matrix3 toP3 = rgbToRgb(srgbPrimaries, standardSpaces[1].primaries);
        const Vector3 green{0.03, 0.5, 0.05};
        for (const QStringList &settings : {QStringList{"colour.saturation=100", "colour.gamut=display-p3"},
                                            QStringList{"mixer.green_saturation=100", "mixer.gamut=display-p3"}}) {
            const Vector3 wide = through(settings, green);
            QVERIFY(oklch(wide).chroma > 1.08 * oklch(through({settings.front()}, green)).chroma);
            QVERIFY(std::ranges::min(wide) < -0.01 && std::ranges::min(toP3 * wide) > -0.002);
            VERIFY_NEAR(oklch(wide).hue, oklch(green).hue, 0.1);
        }
    }

    static void vibranceFavoursMutedColoursAndSparesSkin()
    {
        const auto rise = [](const Vector3 &colour) {
            return oklch(through({"colour.vibrance=60"}, colour)).chroma / oklch(colour).chroma - 1;
        };
        QVERIFY(rise({0.25, 0.3, 0.4}) > 0.5);
        QVERIFY(rise({0.02, 0.1, 0.7}) < 0.1);
        QVERIFY(rise(skin) < rise(sky) / 2);
    }

    static void eachBandOfTheMixerMovesItsOwnColour()
    {
        const std::vector<std::pair<QString, Vector3>> bands{
            {"red", {1, 0, 0}},  {"orange", {1, 0.214, 0}}, {"yellow", {1, 1, 0}},     {"green", {0, 1, 0}},
            {"aqua", {0, 1, 1}}, {"blue", {0, 0, 1}},       {"purple", {0.214, 0, 1}}, {"magenta", {1, 0, 1}}};
        for (const auto &[band, own] : bands)
            for (const auto &[name, colour] : bands)
                VERIFY_NEAR(oklch(through({"mixer." + band + "_saturation=-100"}, colour)).chroma,
                            name == band ? 0 : oklch(colour).chroma, 1e-3);

        const Oklch before = oklch(leaf);
        VERIFY_NEAR(oklch(through({"mixer.green_hue=-100"}, leaf)).hue, before.hue - 0.65 * 32, 0.5);
        const Oklch darker = oklch(through({"mixer.green_lightness=-100"}, leaf));
        VERIFY_NEAR(darker.hue, before.hue, 0.1);
        VERIFY_NEAR(darker.lightness / before.lightness, 0.74, 0.02);
    }

    static void gradingTintsOneRangeAndLeavesBlackAndWhite()
    {
        const QStringList split{"grading.shadows_hue=240", "grading.shadows_strength=40", "grading.highlights_hue=30",
                                "grading.highlights_strength=40"};
        VERIFY_NEAR(oklch(through(split, grey(0.02))).hue, 264, 0.5);
        VERIFY_NEAR(oklch(through(split, grey(0.6))).hue, 53, 0.5);
        VERIFY_NEAR(oklch(through(split, grey(0.6))).lightness, std::cbrt(0.6), 1e-3);
        VERIFY_NEAR(oklch(through(split, grey(0.18))).chroma, 0, 0.002);
        VERIFY_NEAR(through(split, grey(0)), grey(0), 1e-5);
        VERIFY_NEAR(through(split, grey(1)), grey(1), 1e-4);
        VERIFY_NEAR(oklch(through(split + QStringList{"grading.balance=100"}, grey(0.18))).hue, 53, 0.5);
        VERIFY_NEAR(through({"grading.shadows_lightness=100"}, grey(0.001)), grey(std::pow(0.1 + 0.35 * 0.09, 3)),
                    1e-5);
    }

    static void monochromeMixesThroughItsFilter()
    {
        VERIFY_NEAR(through({"monochrome.enabled=true"}, sky), grey(0.2126 * 0.2 + 0.7152 * 0.3 + 0.0722 * 0.6), 1e-4);
        VERIFY_NEAR(through({"monochrome.filter=red"}, sky), grey(0.95 * 0.2 + 0.1 * 0.3 - 0.05 * 0.6), 1e-4);
        VERIFY_NEAR(oklch(through({"monochrome.tone_hue=30", "monochrome.tone_strength=30"}, sky)).hue, 53, 0.5);
    }

    static void blackAndWhiteTakesSplitToning()
    {
        const QStringList toned{"monochrome.enabled=true", "grading.highlights_hue=30",
                                "grading.highlights_strength=40"};
        VERIFY_NEAR(oklch(through(toned, {0.5, 0.6, 0.9})).hue, 53, 0.5);
    }

    static void aVignetteDeepensAPaleSky()
    {
        const Vector3 pale{0.5, 0.6, 0.9};
        const SourcePointer source = makeSource({40, 30}, [&](int, int) { return pale; });
        const auto [red, green, blue] = pixelOf(render(source, {"vignette.amount=-60"}), 0, 0);
        QVERIFY(blue < 0.5 && red / blue < 0.8 * pale[0] / pale[2]);
        VERIFY_NEAR((green - red) / (blue - red), 0.25, 1e-4);
    }

    static void vignetteIsCentredAndShapedAsThePicture()
    {
        const SourcePointer source = makeSource({121, 61}, [](int, int) { return grey(0.5); });
        const Bitmap out =
            render(source, {"vignette.amount=-50", "vignette.size=30", "vignette.feather=50", "vignette.highlights=0"});
        VERIFY_NEAR(pixelOf(out, 60, 30), grey(0.5), 1e-6);
        VERIFY_NEAR(pixelOf(out, 0, 0), grey(0.125), 1e-6);
        VERIFY_NEAR(pixelOf(out, 20, 9), pixelOf(out, 100, 51), 1e-6);
        VERIFY_NEAR(pixelOf(out, 0, 30), pixelOf(out, 60, 0), 0.005);
    }
};

QTEST_GUILESS_MAIN(LightAndColourTest)
#include "light_and_colour_test.moc"
