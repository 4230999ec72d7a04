// What is done to a picture only for the screen.

#include "pipeline/colour/proof.h"
#include "pipeline/colour/screen.h"
#include "pipeline/engine/frame.h"
#include "pipeline/engine/pipe.h"
#include "tests/support/device_profiles.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_data.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

using Colours = std::vector<Vector3>;

const Values magenta{255, 0, 255};

Vector3 workingOf(const Vector3 &encoded, const QString &space = "srgb")
{
    std::array<float, 3> working{};
    Profile::named(space).toWorking(std::vector<float>(encoded.begin(), encoded.end()).data(), working.data(), 1);
    return {working[0], working[1], working[2]};
}

// Random ones, each channel between the two levels of a space.
Colours coloursOf(const QString &space, double low = 0, double high = 1)
{
    Colours colours;
    for (int index = 0; index < 600; ++index) {
        const auto level = [&](int channel) { return std::lerp(low, high, noise(index, channel)); };
        colours.push_back(workingOf({level(0), level(1), level(2)}, space));
    }
    return colours;
}

Frame frameOf(const Colours &colours, const Viewing &viewing, Engine &engine = sharedEngine())
{
    const Plan plan(makeSource({int(colours.size()), 1}, [&](int x, int) { return colours[x]; }), {});
    Renderer renderer(engine, RenderPriority::View);
    return renderFrame(renderer, plan, 0, {.region = {QRect({}, plan.size())}}, viewing);
}

Values levelsOf(const Bitmap &row)
{
    Values levels;
    row.forEachPixel([&](const auto *pixel) { levels.insert(levels.end(), pixel, pixel + 3); });
    return levels;
}

Values shown(const Colours &colours, const Viewing &viewing)
{
    return levelsOf(frameOf(colours, viewing).shown);
}

// By lcms2 or on the host, with no table of ours.
Values converted(const Colours &colours, const Profile &profile)
{
    Values levels;
    for (const Vector3 &colour : colours) {
        std::array<float, 4> device{};
        profile.fromWorking(std::vector<float>(colour.begin(), colour.end()).data(), device.data(), 1);
        for (int channel = 0; channel < profile.channels(); ++channel)
            levels.push_back(255 * std::clamp(device[channel], 0.0F, 1.0F));
    }
    return levels;
}

Viewing on(const Profile &screen)
{
    return {std::make_shared<const Screen>(screen)};
}

Viewing proofing(const Profile &profile, Proof::Options options = {}, bool marksGamut = false)
{
    return {.aids = {std::make_shared<const Proof>(profile, options), marksGamut}};
}

} // namespace

class ViewingTest : public QObject {
    Q_OBJECT

    const Profile m_printer = Profile::fromIcc(printerProfile());

private slots:
    static void plainViewingMakesNoSecondPicture() { QVERIFY(frameOf({{0.1, 0.2, 0.3}}, {}).shown.isNull()); }

    static void screensGetWhatTheirProfilesAsk_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("needsTable");
        QTest::addColumn<double>("lowest");
        QTest::newRow("swapped") << swappedScreenProfile() << false << 0.0;
        QTest::newRow("wide") << Profile::named("display-p3").icc() << false << 0.0;
        QTest::newRow("measured") << measuredScreenProfile() << true << 0.0;
        // At the edge of the gamut, the profile's own coarse table decides, and is not smooth.
        QTest::newRow("tables") << tableScreenProfile() << true << 0.4;
    }

    static void screensGetWhatTheirProfilesAsk()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(bool, needsTable);
        QFETCH(double, lowest);
        const Profile profile = Profile::fromIcc(bytes);
        const Viewing viewing = on(profile);
        QCOMPARE(viewing.screen->map().has_value(), needsTable);
        Colours colours = coloursOf("display-p3", lowest);
        colours.insert(colours.end(), {{0, 0, 0}, {1, 1, 1}, {9, 9, 9}});
        const Frame frame = frameOf(colours, viewing);
        colours.back() = {1, 1, 1};
        VERIFY_NEAR(levelsOf(frame.shown), converted(colours, profile), needsTable ? 2.5 : 1.01);
        VERIFY_NEAR(levelsOf(frame.pixels), converted(colours, Profile()), 1.01);

        std::array<quint8, 4> ready{200, 130, 110, 77};
        viewing.screen->convertSrgb(ready.data(), 1);
        Values wanted = converted({workingOf({200 / 255.0, 130 / 255.0, 110 / 255.0})}, profile);
        wanted.push_back(77);
        VERIFY_NEAR(ready, wanted, 2);
    }

    static void colordsSwappedProfileSwaps()
    {
        const QString path = sampleFile("icc/SwappedRedAndGreen.icc");
        if (path.isEmpty())
            QSKIP("CALOTYPE_TEST_DATA is not set");
        VERIFY_NEAR(shown({workingOf({0.8, 0.4, 0.2})}, on(Profile::named(path))), (Values{102, 204, 51}), 2);
    }

    void aScreenMustBeRgb()
    {
        QCOMPARE(errorOf([this] { on(m_printer); }), "a screen needs an RGB profile");
    }

    static void proofOfASpaceIsItsExport()
    {
        const Colours colours = coloursOf("display-p3");
        const Profile wide = Profile::named("display-p3");
        const Values exported = converted(colours, Profile());
        Colours reopened;
        for (std::size_t at = 0; at < exported.size(); at += 3)
            reopened.push_back(workingOf({exported[at] / 255, exported[at + 1] / 255, exported[at + 2] / 255}));
        const Viewing viewing{on(wide).screen, proofing(Profile()).aids};
        VERIFY_NEAR(shown(colours, viewing), converted(reopened, wide), 1.01);
        QVERIFY(!test::mismatch(shown(colours, on(wide)), converted(reopened, wide), 20).isEmpty());
    }

    void proofOfAPrinterIsItsRoundTrip()
    {
        const Colours colours = coloursOf("srgb");
        const Values inks = converted(colours, m_printer);
        Colours printed;
        for (auto ink = inks.begin(); ink != inks.end(); ink += 4) {
            std::array<float, 4> shares{};
            std::transform(ink, ink + 4, shares.begin(), [](double level) { return float(level / 255); });
            std::array<float, 3> working{};
            m_printer.toWorking(shares.data(), working.data(), 1);
            printed.push_back({working[0], working[1], working[2]});
        }
        VERIFY_NEAR(shown(colours, proofing(m_printer)), converted(printed, Profile()), 4);
        QVERIFY(!test::mismatch(converted(colours, Profile()), converted(printed, Profile()), 50).isEmpty());
    }

    void paperWhiteShowsPaperAndInk()
    {
        const Colours ends{{1, 1, 1}, {0, 0, 0}};
        const Values plain = shown(ends, proofing(m_printer));
        VERIFY_NEAR(std::span(plain).first(3), (Values{255, 255, 255}), 2);
        const Values paper = shown(ends, proofing(m_printer, {.showsPaper = true}));
        VERIFY_NEAR(std::span(paper).first(3), (Values{246, 239, 221}), 3);
        QCOMPARE_GT(paper[4], 30);
        QCOMPARE_LT(plain[4], 15);
    }

    void gamutWarningMarksOnlyWhatIsOutside()
    {
        const Vector3 green = workingOf({0, 1, 0});
        Colours within = coloursOf("srgb");
        within.insert(within.end(), {green, workingOf({0, 0, 1}), {0, 0, 0}, {4, 4, 4}});
        QCOMPARE(shown(within, proofing(Profile(), {}, true)), shown(within, proofing(Profile())));
        QCOMPARE(shown({workingOf({0, 1, 0}, "display-p3")}, proofing(Profile(), {}, true)), magenta);

        const Colours muted = coloursOf("srgb", 0.45, 0.7);
        for (const Proof::Options options : {Proof::Options{}, {.isPerceptual = true, .showsPaper = true}}) {
            QCOMPARE(shown(muted, proofing(m_printer, options, true)), shown(muted, proofing(m_printer, options)));
            QCOMPARE(shown({green}, proofing(m_printer, options, true)), magenta);
        }
    }

    static void clippingIsMarkedAtTheEnds()
    {
        const auto level = [](double red, double rest) { return workingOf({red / 255, rest / 255, rest / 255}); };
        const Colours colours{level(255, 255), level(255, 100), level(254, 254), level(1, 0), level(0, 0)};
        QCOMPARE(shown(colours, {.aids = {.marksClipping = true}}),
                 (Values{255, 0, 0, 255, 0, 0, 254, 254, 254, 1, 0, 0, 0, 0, 255}));
    }

    void tilesAgreeWithTheWhole()
    {
        const Colours colours = coloursOf("display-p3");
        const Viewing viewing{on(Profile::fromIcc(measuredScreenProfile())).screen, proofing(m_printer, {}, true).aids};
        Engine inTiles({.tile = 90});
        QCOMPARE(levelsOf(frameOf(colours, viewing, inTiles).shown), shown(colours, viewing));
    }

    static void waveformPlotsEachColumnsLevels()
    {
        const Bitmap plot = waveformOf(frameOf({workingOf({1, 0, 128 / 255.0}), {0, 0, 0}}, {}).pixels, 300);
        QCOMPARE(plot.size(), QSize(2, 128));
        std::vector<std::pair<int, int>> lit; // Rows, and samples in them.
        for (int row = 0; row < 128; ++row)
            for (int sample = 0; sample < 6; ++sample)
                if (plot.row<quint8>(row)[sample] > 0)
                    lit.emplace_back(row, sample);
        QCOMPARE(lit, (decltype(lit){{0, 0}, {63, 2}, {127, 1}, {127, 3}, {127, 4}, {127, 5}}));
    }
};

QTEST_GUILESS_MAIN(ViewingTest)
#include "viewing_test.moc"
