#include "pipeline/core/error.h"
#include "pipeline/edit/assignment.h"
#include "pipeline/edit/mask_edits.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/overview.h"
#include "pipeline/library/same_change.h"
#include "pipeline/operators/negative/negative.h"
#include "pipeline/operators/negative/reading.h"
#include "tests/support/near.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_data.h"

#include <QTest>

using namespace calotype;
using namespace calotype::test;
using negative::Reading;

namespace {

constexpr int side = 24; // Of a patch.
constexpr QSize chartSize(10 * side, 6 * side);
constexpr QPoint corner(36, 48); // Of the chart, on a strip of film.
constexpr QSize stripSize(chartSize.width() + 2 * corner.x(), chartSize.height() + 2 * corner.y());

// A grey scale from -4 to 2.75 stops, then a red, a green and a blue among colours of all kinds.
Vector3 patch(int column, int row)
{
    if (row == 0) {
        const double grey = 0.18 * std::exp2(-4 + 0.75 * column);
        return {grey, grey, grey};
    }
    Vector3 colour{0.08, 0.08, 0.08};
    if (row == 1 && column < 3)
        colour[column] = 0.35;
    else
        for (int channel = 0; channel < 3; ++channel)
            colour[channel] =
                0.18 * std::exp2(4 * noise(column, row) - 2.2 + 1.4 * noise(column, row, channel + 1) - 0.7);
    return colour;
}

QPoint placeOf(int column, int row)
{
    return corner + QPoint(column * side + side / 2, row * side + side / 2);
}

Vector3 times(Vector3 colour, double factor)
{
    for (double &channel : colour)
        channel *= factor;
    return colour;
}

// The chart and a clear rim on one of our films, lit from behind.
Bitmap exposed(const QString &stock, const Vector3 &lamp = {1, 1, 1})
{
    const SourcePointer scene = makeSource(stripSize, [&](int x, int y) {
        const QPoint at = QPoint(x, y) - corner;
        return QRect({}, chartSize).contains(at) ? Matrix3::diagonal(lamp) * patch(at.x() / side, at.y() / side)
                                                 : Vector3{};
    });
    return render(scene, {"film.stock=" + stock, "film.paper=none", "film.grain=0", "film.halation=0"});
}

Vector3 baseOf(const Bitmap &film)
{
    return pixelOf(film, corner.x() - 10, stripSize.height() / 2);
}

// With sprocket holes, bare light above and below, and a holder at each side.
Scene inHolder(const Bitmap &film, double light)
{
    return [=](int x, int y) {
        const int fromEdge = std::min(y, stripSize.height() - 1 - y);
        if (std::min(x, stripSize.width() - 1 - x) < 16)
            return Vector3{5e-4, 5e-4, 5e-4};
        const bool isBare = fromEdge < 8 || (fromEdge >= 18 && fromEdge < 36 && x % 40 < 14);
        return times(isBare ? Vector3{1, 1, 1} : pixelOf(film, x, y), light * (0.99 + 0.02 * noise(x, y)));
    };
}

SourcePointer rawOf(const Scene &scene, const Vector3 &asShot = {1, 1, 1})
{
    return makeRaw(stripSize, scene, {}, asShot);
}

History historyFor(const Source &source, const QStringList &settings)
{
    History history = History::startFor(source);
    std::vector<Assignment> assignments;
    for (const QString &each : settings)
        assignments.push_back(Assignment::parse(each));
    history.push(stepsFor(assignments, history.edit(), source), {});
    return history;
}

// On top of the default look.
Bitmap positiveOf(const SourcePointer &source, const QStringList &settings = {})
{
    return render(source, historyFor(*source, QStringList{"negative.enabled=true"} + settings).edit());
}

Vector3 patchIn(const Bitmap &picture, int column, int row)
{
    Vector3 sum{};
    const QPoint first = placeOf(column, row) - QPoint(4, 4);
    for (int index = 0; index < 64; ++index)
        for (int channel = 0; channel < 3; ++channel)
            sum[channel] += pixelOf(picture, first.x() + index % 8, first.y() + index / 8)[channel] / 64;
    return sum;
}

// In stops.
double castOf(const Vector3 &colour)
{
    return std::log2(std::ranges::max(colour) / std::ranges::min(colour));
}

double largestPatchDifference(const Bitmap &one, const Bitmap &other)
{
    double largest = 0;
    for (int index = 0; index < 60; ++index)
        for (int channel = 0; channel < 3; ++channel)
            largest = std::max(largest, std::abs(std::sqrt(patchIn(one, index % 10, index / 10)[channel]) -
                                                 std::sqrt(patchIn(other, index % 10, index / 10)[channel])));
    return largest;
}

Reading readingIn(const Edit &edit, const QString &key)
{
    return Reading::fromJson(toText(edit.find({"negative"})->values.at(key))).value_or(Reading());
}

Reading measured(const Source &source)
{
    return readingIn(editOf(source, {"negative.enabled=true"}), "measurement");
}

} // namespace

class NegativeTest : public QObject {
    Q_OBJECT

    Bitmap m_film = exposed("soft_portrait_400");
    SourcePointer m_tiff = makeSource(stripSize, inHolder(m_film, 0.65));
    SourcePointer m_raw = rawOf(inHolder(m_film, 0.65));

private slots:
    static void aKnownSceneComesBack_data()
    {
        QTest::addColumn<QString>("stock");
        QTest::addColumn<double>("light");
        QTest::newRow("colour, light clipped") << "soft_portrait_400" << 1.2;
        QTest::newRow("colour, light not clipped") << "warm_consumer_200" << 0.6;
        QTest::newRow("silver, light clipped") << "fine_mono_100" << 1.1;
        QTest::newRow("silver, light not clipped") << "fine_mono_100" << 0.6;
    }

    static void aKnownSceneComesBack()
    {
        QFETCH(const QString, stock);
        QFETCH(const double, light);
        const Bitmap film = exposed(stock);
        const bool isSilver = stock.contains("mono");
        for (const SourcePointer &scan : {makeSource(stripSize, inHolder(film, light)), rawOf(inHolder(film, light))}) {
            const Reading reading = measured(*scan);
            QCOMPARE(reading.isMonochrome, isSilver);
            for (int channel = 0; channel < 3; ++channel)
                VERIFY_NEAR(reading.base[channel], -std::log10(light * baseOf(film)[channel]), 0.01);

            const Bitmap positive = positiveOf(scan);
            for (int column = 2; column < 10; ++column) {
                VERIFY_NEAR(castOf(patchIn(positive, column, 0)), 0, isSilver ? 0.001 : 0.4);
                QVERIFY(patchIn(positive, column, 0)[1] > 1.1 * patchIn(positive, column - 1, 0)[1]);
            }
            QVERIFY(patchIn(positive, 0, 0)[1] < 0.01 && patchIn(positive, 9, 0)[1] > 0.7);
            VERIFY_NEAR(std::log2(patchIn(positive, 5, 0)[1] / 0.14), 0, 1);
            for (int channel = 0; channel < 3 && !isSilver; ++channel) {
                const Vector3 colour = patchIn(positive, channel, 1);
                QVERIFY(colour[channel] > 2 * std::max(colour[(channel + 1) % 3], colour[(channel + 2) % 3]));
            }
        }
    }

    void aScanWithNoRimKeepsItsShadows()
    {
        const SourcePointer scan = makeSource(stripSize, [&](int x, int y) {
            return pixelOf(m_film, corner.x() + 3 + x * (chartSize.width() - 6) / stripSize.width(),
                           corner.y() + 3 + y * (chartSize.height() - 6) / stripSize.height());
        });
        const Bitmap positive = positiveOf(scan);
        for (int column = 3; column < 10; ++column)
            VERIFY_NEAR(castOf(pixelOf(positive, (2 * column + 1) * stripSize.width() / 20, 15)), 0, 0.4);
        QVERIFY(pixelOf(positive, 45, 15)[1] > 1.5 * pixelOf(positive, 15, 15)[1]);
    }

    void rawsAndFinishedFilesLookAlike()
    {
        VERIFY_NEAR(largestPatchDifference(positiveOf(m_raw), positiveOf(m_tiff)), 0, 0.05);
        const QStringList printed{"negative.paper=natural_paper"};
        const Bitmap print = positiveOf(m_tiff, printed);
        VERIFY_NEAR(largestPatchDifference(positiveOf(m_raw, printed), print), 0, 0.02);
        QVERIFY(largestPatchDifference(print, positiveOf(m_tiff)) > 0.03);
        VERIFY_NEAR(castOf(patchIn(print, 5, 0)), 0, 0.3);
        VERIFY_NEAR(castOf(patchIn(positiveOf(m_tiff, {"negative.paper=silver_paper"}), 0, 1)), 0, 0.03);
    }

    void whatTheCameraChoseDoesNotMatter()
    {
        const Scene scene = inHolder(m_film, 0.65);
        const Vector3 asShot{1.1, 1, 2};
        // The same samples, under another white balance.
        const SourcePointer other =
            rawOf([&](int x, int y) { return Matrix3::diagonal(asShot) * scene(x, y); }, asShot);
        VERIFY_NEAR(largestPatchDifference(positiveOf(other, {"input.baseline=2", "input.blown=4"}), positiveOf(m_raw)),
                    0, 0.01);
    }

    void aLinearScanCanBeGivenItsProfile()
    {
        const auto untagged = std::make_shared<Source>(*makeSource(stripSize, inHolder(m_film, 0.65)));
        untagged->profile = Profile();
        untagged->overview = std::make_shared<const Overview>(Overview::of(*untagged));
        const Bitmap positive = positiveOf(untagged, {"input.profile=linear-rec2020"});
        VERIFY_NEAR(largestPatchDifference(positive, positiveOf(m_tiff)), 0, 0.1);
    }

    void otherToolsWorkTheRightWayRound()
    {
        for (const SourcePointer &scan : {m_tiff, m_raw}) {
            const auto greyWith = [&](const QStringList &settings, int column = 5) {
                return patchIn(positiveOf(scan, settings), column, 0);
            };
            const Vector3 grey = greyWith({});
            QVERIFY(greyWith({"exposure.ev=1"})[1] > 1.8 * grey[1]);
            QVERIFY(greyWith({"negative.brightness=1"})[1] > 1.8 * grey[1]);
            QVERIFY(greyWith({"exposure.highlights=-100"}, 8)[1] < 0.95 * greyWith({}, 8)[1]);
            for (const QString &warmer : QStringList{"white_balance.temperature=9000", "warmth.temperature=40"}) {
                const Vector3 warm = greyWith({warmer});
                QVERIFY(warm[0] / warm[2] > 1.2 * grey[0] / grey[2]);
            }
            QCOMPARE(greyWith({"white_balance.preset=auto"}), grey);

            Edit edit = historyFor(*scan, {"negative.enabled=true", "exposure.ev=-2"}).edit();
            const QString id =
                addMask(edit, "Lights", Mask::parse(R"({"parts":[{"shape":"luminance","low":70,"high":100}]})"));
            edit.set(edit.changed({"exposure"}, maskKey, id, *scan));
            const Bitmap masked = render(scan, edit);
            VERIFY_NEAR(patchIn(masked, 2, 0)[1], greyWith({}, 2)[1], 1e-4);
            QVERIFY(patchIn(masked, 8, 0)[1] < 0.5 * greyWith({}, 8)[1]);
        }
    }

    void aGreyCanBePickedOnThePositive()
    {
        for (const SourcePointer &scan : {m_tiff, m_raw}) {
            const Edit edit = editOf(*scan, {"negative.enabled=true"});
            QVERIFY(castOf(patchIn(positiveOf(scan), 6, 2)) > 0.3);
            const WhitePoint light =
                negative::lightOnGrey(*edit.find({"negative"}), *scan, {}, {placeOf(6, 2) - QPoint(4, 4), QSize(8, 8)});
            const Bitmap balanced = positiveOf(
                scan, {"white_balance.temperature=" + toText(light.kelvin), "white_balance.tint=" + toText(light.tint),
                       "white_balance.red=" + toText(light.red), "white_balance.blue=" + toText(light.blue)});
            VERIFY_NEAR(castOf(patchIn(balanced, 6, 2)), 0, 0.04);
        }
    }

    // The second frame was shot in amber light, which only a shared calibration keeps.
    void aRollSharesItsCalibration()
    {
        const SourcePointer amber =
            makeSource(stripSize, inHolder(exposed("soft_portrait_400", {0.7, 0.5, 0.3}), 0.65));
        const auto pasted = [&](const QString &share) {
            const Preset preset = Preset::of(historyFor(*m_tiff, {"negative.share=" + share}), *m_tiff, {{"negative"}});
            return Recipe::paste(preset).result(History(), *amber);
        };
        const auto greyIn = [&](const Edit &edit) { return patchIn(render(amber, edit), 6, 0); };
        QCOMPARE(readingIn(pasted("colour"), "calibration").toJson(), measured(*m_tiff).toJson());
        QCOMPARE(readingIn(pasted("colour"), "measurement").toJson(), measured(*amber).toJson());
        QVERIFY(castOf(greyIn(pasted("colour"))) > castOf(greyIn(pasted("base"))) + 0.5);
        QVERIFY(greyIn(pasted("all"))[1] < 0.7 * greyIn(pasted("colour"))[1]);

        const Preset preset = Preset::of(historyFor(*m_tiff, {"negative.enabled=true"}), *m_tiff, {{"negative"}});
        History history = History::startFor(*m_raw);
        history.push(preset.stepsFor(*m_raw, history), Preset::groupFor("Roll"));
        QVERIFY(toText(history.edit().find({"negative"})->values.at("calibration")).isEmpty());
        QVERIFY(Recipe::preset("Other", Preset::from({}), false).result(history, *m_raw).isActive({"negative"}));
    }

    void theBasePickedOnALeaderGoesToTheRoll()
    {
        const SourcePointer leader = rawOf([&](int x, int) { return times(baseOf(m_film), x < 150 ? 0.006 : 0.65); });
        QVERIFY(!measured(*leader).tones);
        QVERIFY(failureOf([&] { negative::calibrationFrom(*m_raw, {2, 100, 5, 5}); }).contains("too dark"));
        const QString picked = negative::calibrationFrom(*leader, {201, 103, 9, 9});
        const auto change =
            sameChange(History::startFor(*leader), historyFor(*leader, {"negative.calibration=" + picked}), *leader);
        const Edit edit = change.value_or(Recipe::Result())(History::startFor(*m_raw), *m_raw);
        QVERIFY(readingIn(edit, "calibration").isPicked && readingIn(edit, "measurement").tones);
        VERIFY_NEAR(largestPatchDifference(render(m_raw, edit), positiveOf(m_raw)), 0, 0.02);
    }

    void aPaperThatIsKeptInStepBringsItsDigest()
    {
        const History first = historyFor(*m_tiff, {"negative.paper=silver_paper"});
        const History second = historyFor(*m_tiff, {"negative.paper=natural_paper"});
        const Edit edit = sameChange(first, second, *m_tiff).value_or(Recipe::Result())(first, *m_tiff);
        QVERIFY(toText(edit.find({"negative"})->values.at("paper_data")).startsWith("natural_paper@"));
    }

    void whatIsStoredIsWhatCounts()
    {
        const Edit edit = editOf(*m_tiff, {"negative.enabled=true"});
        const SourcePointer dimmer = makeSource(stripSize, inHolder(m_film, 0.5));
        QVERIFY(patchIn(render(dimmer, edit), 5, 0)[1] > 1.5 * patchIn(positiveOf(dimmer), 5, 0)[1]);
        QVERIFY(failureOf([] { Assignment::parse(R"(negative.calibration={"base":[1,2]})"); }).contains("base"));
        QVERIFY(failureOf([] { Assignment::parse("negative.paper=papyrus"); }).contains("papyrus"));
    }

    static void aRealScanAgreesWithItsLeader()
    {
        if (sampleFile("negative/leader.jpg").isEmpty())
            QSKIP("CALOTYPE_TEST_DATA is not set");
        const SourcePointer leader = decode(sampleFile("negative/leader.jpg"));
        const Reading frame = measured(*decode(sampleFile("negative/camera_scan.jpg")));
        const Reading picked = readingIn(editOf(*leader, {R"(negative.calibration={"at":[0.65,0.2]})"}), "calibration");
        QVERIFY(frame.tones && !frame.isMonochrome && !measured(*leader).tones);
        for (int channel = 0; channel < 3; ++channel) {
            VERIFY_NEAR(frame.base[channel], picked.base[channel], 0.08);
            VERIFY_NEAR(measured(*leader).base[channel], picked.base[channel], 0.03);
        }
    }
};

QTEST_GUILESS_MAIN(NegativeTest)
#include "negative_test.moc"
