// The lens corrections that cameras write into their raws, against each maker's formula.

#include "pipeline/io/decoder.h"
#include "pipeline/io/formats/dng_opcodes.h"
#include "pipeline/io/lens/lens_data.h"
#include "pipeline/io/lens/maker_tags.h"
#include "tests/support/lens_files.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/sample_data.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

Numbers joined(std::initializer_list<Numbers> parts)
{
    Numbers all;
    for (const Numbers &part : parts)
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

Numbers mapped(Numbers knots, const std::function<double(double)> &function)
{
    std::ranges::transform(knots, knots.begin(), function);
    return knots;
}

LensCorrection sonys(const LensTagList &tags)
{
    return makersCorrection(sonyFile(tags, {4, 4}, [](int, int) { return 0; }), "Sony");
}

} // namespace

class LensTagsTest : public QObject {
    Q_OBJECT

private slots:
    static void sonysAreSplinesByTheCorrectedRadius_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("full frame") << 16;
        QTest::newRow("APS-C") << 11;
    }

    static void sonysAreSplinesByTheCorrectedRadius()
    {
        QFETCH(const int, count);
        Numbers knots;
        for (int index = 0; index < count; ++index)
            knots.push_back((index + 0.5) / (count - 1));
        const auto bend = [](double r) { return std::round(r * r * (300 * r * r - 1200)); };
        const auto red = [](double r) { return std::round(900 - 500 * r * r); };
        const auto blue = [](double r) { return std::round(-700 * r); };
        const auto shade = [](double r) { return std::round(3000 * r * r + 4000 * std::pow(r, 6)); };
        const Numbers padding(16 - count, 0);
        const LensCorrection found =
            sonys({{0x7037, joined({{1.0 * count}, mapped(knots, bend), padding})},
                   {0x7035, joined({{2.0 * count}, mapped(knots, red), mapped(knots, blue), padding, padding})},
                   {0x7032, joined({{1.0 * count}, mapped(knots, shade), padding})}});
        knots.pop_back();
        for (const double r : knots) {
            const double factor = 1 + bend(r) / 16384;
            VERIFY_NEAR(r * valueOf(found.distortion, r), r * factor, 1.5e-4);
            VERIFY_NEAR(valueOf(found.red, r * factor), 1 + red(r) / 2097152, 1e-5);
            VERIFY_NEAR(valueOf(found.blue, r * factor), 1 + blue(r) / 2097152, 1e-5);
            VERIFY_NEAR(valueOf(found.vignetting, r * r) * std::exp2(std::exp2(shade(r) / 8192 - 1) - 0.5), 1, 0.012);
        }
    }

    static void cornersThatASonyHasBrightenedAreLeftAlone()
    {
        const auto vignettingWith = [](double setting) {
            return sonys({{0x7031, {setting}}, {0x7032, {3, 0, 2000, 8000}}}).vignetting;
        };
        QVERIFY(!vignettingWith(256).empty());
        QVERIFY(vignettingWith(257).empty());
        QVERIFY(vignettingWith(272).empty());
    }

    static void aWarpOfFringesAloneIsCompletedByTheMakersTags()
    {
        const QByteArray file = sonyFile({{0x7037, {3, 0, -100, -400}}}, {4, 4}, [](int, int) { return 0; });
        const Numbers planes{1.001, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0.999, 0, 0, 0, 0, 0, 0.5, 0.5};
        const std::vector<DngOpcode> opcodes =
            readOpcodes(opcodeList({warpOpcode(DngOpcode::WarpRectilinear, true, 3, planes)}));
        Source source;
        source.pixels = Bitmap(QSize(60, 40), 1, Sample::UInt16);
        source.sensor = Sensor();
        readLensData(source, {file, "Sony", true, opcodes, QRectF(0, 0, 60, 40)});
        const LensCorrection &found = source.sensor->lens->builtIn;
        VERIFY_NEAR(valueOf(found.red, 0.5), 1.001, 1e-5);
        VERIFY_NEAR(valueOf(found.distortion, 0.75), 1 - 100.0 / 16384, 1e-3);
    }

    static void fujifilmsAreByTheSourcesRadius_data()
    {
        QTest::addColumn<bool>("isOlder");
        QTest::addColumn<int>("cropMode");
        QTest::newRow("11 knots") << true << 0;
        QTest::newRow("9 knots") << false << 1;
        QTest::newRow("cropped") << false << 2;
    }

    static void fujifilmsAreByTheSourcesRadius()
    {
        QFETCH(const bool, isOlder);
        QFETCH(const int, cropMode);
        const Numbers knots = isOlder ? Numbers{0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1}
                                      : mapped({1, 2, 3, 4, 5, 6, 7, 8, 9}, [](double n) { return std::sqrt(n / 8); });
        const Numbers outer(knots.begin() + int(isOlder), knots.end());
        const auto bend = [](double r) { return -7 * r * r; };
        const auto red = [](double r) { return 4e-4 * r * r; };
        const auto blue = [](double r) { return -6e-4 * r; };
        const auto light = [](double r) { return 100 - 45 * r * r; };
        const Numbers unused{327.7};
        const LensTagList tags{
            {0xf00b, joined({unused, knots, mapped(knots, bend)})},
            {0xf00f, joined({unused, outer, mapped(outer, red), mapped(outer, blue), isOlder ? Numbers() : unused})},
            {0xf010, joined({unused, knots, mapped(knots, light)})}};
        const LensCorrection found = makersCorrection(fujifilmFile(tags, quint16(cropMode)), "Fujifilm");
        for (const double knot : outer) {
            const double r = knot * (cropMode == 2 ? 1.25 : 1);
            const double corrected = r / (1 + bend(knot) / 100);
            if (r > 1)
                break;
            VERIFY_NEAR(corrected * valueOf(found.distortion, corrected), r, 3e-4);
            VERIFY_NEAR(valueOf(found.red, r), 1 + red(knot), 1e-5);
            VERIFY_NEAR(valueOf(found.blue, r), 1 + blue(knot), 1e-5);
            VERIFY_NEAR(valueOf(found.vignetting, r * r), light(knot) / 100, 0.008);
        }
    }

    static void olympussArePolynomials()
    {
        const LensTagList tags{{0x150a, {-0.12, 0.03, -0.004, 0.99}}, {0x150c, {4e-4, -2e-4, 1e-4, -3e-4, 5e-4, 0}}};
        for (const bool isOm : {false, true}) {
            const LensCorrection found = makersCorrection(olympusFile(tags, isOm), isOm ? "OM Digital" : "Olympus");
            QVERIFY(found.isFramed && found.vignetting.empty());
            for (const double r : {0.1, 0.5, 0.85}) {
                const double q = std::pow(0.99 * r, 2);
                VERIFY_NEAR(valueOf(found.distortion, r), 0.99 * (1 - 0.12 * q + 0.03 * q * q - 0.004 * q * q * q),
                            2e-5);
                VERIFY_NEAR(valueOf(found.red, r), 1.0004 - 2e-4 * r * r + 1e-4 * std::pow(r, 4), 1e-5);
                VERIFY_NEAR(valueOf(found.blue, r), 0.9997 + 5e-4 * r * r, 1e-5);
            }
        }
        QVERIFY(makersCorrection(olympusFile({{0x150a, {0, 0, 0, 1}}}), "Olympus").isEmpty());
    }

    static void panasonicsIsInvertedUnlessItIsOff()
    {
        Numbers words{0, 0, 0, 0, -600, 1000, 0, 0xf1, 4500, 0, 0, 200, 2280, 0, 0, 0};
        const LensCorrection found = makersCorrection(panasonicFile(words), "Panasonic");
        for (const double r : {0.2, 0.6, 1.0}) {
            const double corrected = r + (4500 * std::pow(r, 3) - 600 * std::pow(r, 5) + 200 * std::pow(r, 7)) / 33768;
            VERIFY_NEAR(corrected * valueOf(found.distortion, corrected), r, 3e-5);
        }
        words[7] = 0xf0;
        QVERIFY(makersCorrection(panasonicFile(words), "Panasonic").isEmpty());
    }

    static void aRealRawWithItsFlagOffHasNone()
    {
        const QString path = sampleFile("cameras/panasonic_lx7.rw2");
        if (path.isEmpty())
            QSKIP("CALOTYPE_TEST_DATA is not set");
        QVERIFY(decode(path)->sensor->lens->builtIn.isEmpty());
    }

    static void unsoundTagsAreLeftOut()
    {
        QVERIFY(!sonys({{0x7037, {3, 0, -100, -400}}}).isEmpty());
        for (const Numbers &tag : {Numbers{16, 0, -100, -400}, Numbers{-3, 0, -100, -400}, Numbers{1, 500},
                                   Numbers{3, 0, -16000, -30000}, Numbers{3, 0, 0, 0}})
            QVERIFY(sonys({{0x7037, tag}}).isEmpty());
        QVERIFY(makersCorrection(fujifilmFile({{0xf00b, Numbers(19, 0.5)}, {0xf010, Numbers(23, 0)}}), "Fujifilm")
                    .isEmpty());
        QVERIFY(makersCorrection(olympusFile({{0x150a, {NAN, 0, 0, 1}}}), "Olympus").isEmpty());
        QVERIFY(makersCorrection(panasonicFile({0, 0, 0, 0, 9, -32768, 0, 1, 9, 0, 0, 0, 0, 0, 0, 0}), "Panasonic")
                    .isEmpty());
        QVERIFY(makersCorrection("no file at all", "Sony").isEmpty());
    }
};

QTEST_GUILESS_MAIN(LensTagsTest)
#include "lens_tags_test.moc"
