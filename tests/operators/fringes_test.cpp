// Measuring a raw's colour fringes, and removing them.

#include "pipeline/io/decoder.h"
#include "pipeline/operators/lens/measurement.h"
#include "pipeline/sidecar/preset.h"
#include "tests/support/lens_files.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_data.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(480, 324);
constexpr QPointF centre(size.width() / 2.0, size.height() / 2.0);
const double corner = std::hypot(centre.x(), centre.y());
const QByteArray xTrans = "GGRGGBGGBGGRBRGRBGGGBGGRGGRGGBRBGBRG";

using Subject = std::function<Vector3(QPointF)>;

// From 0 to 1, with edges that are about two pixels wide and run in all directions.
double blots(QPointF point)
{
    const double wave = std::sin(0.16 * point.x() + 2 * std::sin(0.05 * point.y())) +
                        std::sin(0.17 * point.y() + 2 * std::sin(0.043 * point.x()));
    return 0.5 + 0.5 * std::tanh(4 * wave);
}

Vector3 greyBlots(QPointF point)
{
    const double level = 0.05 + 0.6 * blots(point);
    return {level, level, level};
}

Vector3 redOnGreen(QPointF point)
{
    const double share = blots(point);
    return {0.1 + 0.6 * share, 0.5 - 0.4 * share, 0.1 + 0.05 * share};
}

// In pixels at a corner.
Fringes fringesOf(Fringes::Terms red, Fringes::Terms blue)
{
    return {{red[0] / corner, red[1] / corner}, {blue[0] / corner, blue[1] / corner}};
}

Scene seenThrough(const Fringes &fringes, const Subject &subject, double grain = 0)
{
    return [=](int x, int y) {
        const QPointF arm = QPointF(x + 0.5, y + 0.5) - centre;
        const auto seen = [&](const Fringes::Terms &terms) {
            return subject(centre + arm / (1 + terms[0] + terms[1] * QPointF::dotProduct(arm, arm) / corner / corner));
        };
        const double speck = grain * (noise(x, y) - 0.5);
        return Vector3{seen(fringes.red)[0] + speck, seen({})[1] + speck, seen(fringes.blue)[2] + speck};
    };
}

Fringes measured(const SourcePointer &source)
{
    return lens::Measurement::inUse({}, *source);
}

// The largest, in pixels.
double errorOf(const Fringes &found, const Fringes &wanted)
{
    const auto error = [](const Fringes::Terms &one, const Fringes::Terms &other) {
        return corner * largestShift({one[0] - other[0], one[1] - other[1]});
    };
    return std::max(error(found.red, wanted.red), error(found.blue, wanted.blue));
}

// How far a picture is from grey, on average.
double colourIn(const Bitmap &picture)
{
    double sum = 0;
    int count = 0;
    for (int y = 4; y < picture.size().height() - 4; y += 3) {
        for (int x = 4; x < picture.size().width() - 4; x += 3, ++count) {
            const auto [red, green, blue] = pixelOf(picture, x, y);
            sum += std::abs(red - green) + std::abs(blue - green);
        }
    }
    return sum / count;
}

const Fringes usual = fringesOf({1.2, 0.4}, {-0.9, 0});

} // namespace

class FringesTest : public QObject {
    Q_OBJECT

    SourcePointer rawOf(const Scene &scene, const DngOptions &options = {})
    {
        const QString path = m_folder.filePath(QString::number(++m_files) + ".dng");
        writeDng(path, size, scene, options);
        return decode(path);
    }

    QTemporaryDir m_folder;
    int m_files = 0;

private slots:
    static void theyAreMeasuredAndRemoved_data()
    {
        QTest::addColumn<QByteArray>("pattern");
        QTest::addColumn<int>("orientation");
        QTest::newRow("Bayer") << QByteArray("RGGB") << 1;
        QTest::newRow("Bayer, turned") << QByteArray("GBRG") << 8;
        QTest::newRow("X-Trans") << xTrans << 1;
        QTest::newRow("linear") << QByteArray("RGB") << 1;
    }

    void theyAreMeasuredAndRemoved()
    {
        QFETCH(const QByteArray, pattern);
        QFETCH(const int, orientation);
        const DngOptions options{
            .pattern = pattern, .black = {900, 900, 900, 900}, .neutral = {0.5, 1, 0.7}, .orientation = orientation};
        const SourcePointer source = rawOf(seenThrough(usual, greyBlots), options);
        VERIFY_NEAR(errorOf(measured(source), usual), 0, 0.1);
        QVERIFY(History::startFor(*source).edit().isActive({"fringes"}));

        const Edit edit = editOf(*source, {"fringes.enabled=true"});
        const double before = colourIn(render(source, Edit()));
        const double floor = colourIn(render(rawOf(seenThrough({}, greyBlots), options), Edit()));
        const Bitmap after = render(source, edit);
        // X-Trans is corrected after the demosaic, which has by then put green's finest detail into red and blue.
        VERIFY_NEAR(colourIn(after), floor, (pattern == xTrans ? 0.35 : 0.15) * before);
        QVERIFY(colourIn(renderZoomedOut(source, edit, 0.45)) < 0.5 * colourIn(renderZoomedOut(source, {}, 0.45)));
        const QRect part(5, 7, 41, 33);
        VERIFY_NEAR(largestDifference(render(source, edit, {.region = part}), after.part(part)), 0, 1e-4);
    }

    void wideFringesAreFoundInNoiseAndBetweenColours()
    {
        const Fringes wide = fringesOf({-3.5, 0}, {2, 1});
        VERIFY_NEAR(errorOf(measured(rawOf(seenThrough(wide, greyBlots, 0.08))), wide), 0, 0.25);
        VERIFY_NEAR(errorOf(measured(rawOf(seenThrough(usual, redOnGreen))), usual), 0, 0.15);
    }

    void theyAreFoundFarBelowWhite()
    {
        const auto dim = [](QPointF point) {
            const double level = greyBlots(point)[1] / 256;
            return Vector3{level, level, level};
        };
        VERIFY_NEAR(errorOf(measured(rawOf(seenThrough(usual, dim), {.baselineExposure = 8})), usual), 0, 0.15);
    }

    static void floatsAreMeasuredToo()
    {
        const SourcePointer floats = makeSource(size, seenThrough(usual, greyBlots));
        Sensor sensor;
        sensor.white = 1;
        QCOMPARE(floats->pixels.sample(), Sample::Float32);
        VERIFY_NEAR(errorOf(measureFringes(floats->pixels, sensor), usual), 0, 0.1);
    }

    // The sanitizers see a read beyond it.
    static void aTinyPictureIsNotSearched()
    {
        Sensor sensor;
        sensor.white = 1;
        QVERIFY(measureFringes(makeSource({12, 12}, busyScene)->pixels, sensor) == Fringes());
    }

    void weakEvidenceChangesNothing()
    {
        const auto blocks = [](int x, int y) {
            return Vector3{noise(x / 24, y / 18, 1), noise(x / 24, y / 18, 2), noise(x / 24, y / 18, 3)};
        };
        const auto oneEdge = [](int x, int) { return x < 400 ? Vector3{0.1, 0.1, 0.1} : Vector3{0.7, 0.7, 0.7}; };
        const auto grain = [](int x, int y) { return Vector3{noise(x, y, 1), noise(x, y, 2), noise(x, y, 3)}; };
        const auto blown = [](QPointF point) { return blots(point) < 0.3 ? greyBlots(point) : Vector3{3, 3, 3}; };
        for (const Scene &scene : {seenThrough({}, greyBlots, 0.05), seenThrough({}, redOnGreen), Scene(blocks),
                                   Scene(oneEdge), Scene(grain), Scene(busyScene), seenThrough({}, blown)}) {
            for (const QByteArray &pattern : {QByteArray("RGGB"), xTrans}) {
                const SourcePointer source = rawOf(scene, {.pattern = pattern});
                QVERIFY2(measured(source) == Fringes(), qPrintable(source->path));
                QVERIFY(!History::startFor(*source).edit().find({"fringes"}));
            }
        }
    }

    void noOtherCorrectionAddsToIt()
    {
        const Fringes plain = fringesOf({1.5, 0}, {-1, 0});
        Numbers planes;
        for (const double scale : {1 + plain.red[0], 1.0, 1 + plain.blue[0]})
            planes.insert(planes.end(), {scale, 0, 0, 0, 0, 0});
        planes.insert(planes.end(), {0.5, 0.5});
        const SourcePointer source =
            rawOf(seenThrough(plain, greyBlots), {.opcodeList3 = opcodeList({warpOpcode(1, true, 3, planes)})});
        const Edit look = History::startFor(*source).edit();
        QVERIFY(look.isActive({"lens"}) && !look.isActive({"fringes"}));
        QVERIFY(colourIn(render(source, {"lens.enabled=true"})) < 0.4 * colourIn(render(source, Edit())));

        const Bitmap alone = render(source, {"fringes.enabled=true"});
        QCOMPARE(largestDifference(render(source, {"fringes.enabled=true", "lens.enabled=true"}), alone), 0.0);
        QVERIFY(largestDifference(render(source, {"fringes.enabled=true", "lens.red=0.3"}), alone) > 0.02);
    }

    void eachPhotoHasItsOwnMeasurement()
    {
        const SourcePointer from = rawOf(seenThrough(usual, greyBlots));
        const SourcePointer to = rawOf(seenThrough(fringesOf({-1, 0}, {1, 0}), greyBlots));
        const Edit edit = editOf(*from, {"fringes.amount=90"});
        const Edit own = editOf(*to, {"fringes.amount=90"});
        QVERIFY(edit != own);
        QCOMPARE(largestDifference(render(to, edit), render(to, own)), 0.0);

        History edited = History::startFor(*from);
        Edit weaker = edited.edit();
        weaker.set(edit.all().front());
        edited.push(stepsBetween(edited.edit(), weaker), {});
        History pasted = History::startFor(*to);
        pasted.push(Preset::of(edited, *from, {{"fringes"}}).stepsFor(*to, pasted), {});
        QVERIFY(*pasted.edit().find({"fringes"}) == own.all().front());
    }

    static void twoFramesOfABracketAgree()
    {
        const QString middle = sampleFile("raw/nikon_d5000_bracket_mid.dng");
        if (middle.isEmpty())
            QSKIP("CALOTYPE_TEST_DATA is not set");
        constexpr double halfDiagonal = 2577;
        const Fringes found = measured(decode(middle));
        const Fringes brighter = measured(decode(sampleFile("raw/nikon_d5000_bracket_over.dng")));
        QVERIFY(largestShift(found.red) * halfDiagonal > 0.8);
        VERIFY_NEAR(errorOf(found, brighter) / corner * halfDiagonal, 0, 0.2);
    }
};

QTEST_GUILESS_MAIN(FringesTest)
#include "fringes_test.moc"
