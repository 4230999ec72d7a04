// The rules that every operator is held to, by walking the list.

#include "pipeline/compute/device_list.h"
#include "pipeline/engine/plan.h"
#include "pipeline/io/reading.h"
#include "pipeline/sidecar/sidecar.h"
#include "tests/support/edits.h"
#include "tests/support/near.h"
#include "tests/support/operator_cases.h"
#include "tests/support/rendering.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

Vector3 extremeScene(int x, int y)
{
    static constexpr std::array values{0.0,     -0.0, 1e-30, 1e-8,     -1.0,      0.5,        1.0,
                                       65504.0, 1e30, -1e30, HUGE_VAL, -HUGE_VAL, double(NAN)};
    // Flat blocks on the left, and single pixels on the right.
    const int size = x < 20 ? 5 : 1;
    const auto pick = [&](int seed) { return values[std::size_t(noise(x / size, y / size, seed) * values.size())]; };
    return y < 10 ? Vector3{pick(0), pick(0), pick(0)} : Vector3{pick(0), pick(1), pick(2)};
}

// With photosites that stand out, so that there is something for every operator to do.
Vector3 speckledScene(int x, int y)
{
    return x % 19 == 7 && y % 13 == 5 ? Vector3{20, 20, 20} : busyScene(x, y);
}

// Of a stitched panorama: a slanting margin on the left, a straight one below, and a hole.
double panoramaAlpha(int x, int y)
{
    return x < 14 + y / 4 || y > 52 || std::hypot(x - 60, y - 25) < 6 ? 0 : 1;
}

SourcePointer makePanorama(const Scene &visible, const Scene &hidden)
{
    return makeSource(
        {90, 64}, [&](int x, int y) { return panoramaAlpha(x, y) > 0 ? visible(x, y) : hidden(x, y); }, panoramaAlpha);
}

// The largest difference in colour where the first, which has alpha, is opaque.
double visibleDifference(const Bitmap &first, const Bitmap &second)
{
    double largest = 0;
    for (int y = 0; y < first.size().height(); ++y)
        for (int x = 0; x < first.size().width(); ++x)
            for (int channel = 0; channel < 3 && first.row<float>(y)[4 * x + 3] > 0.9999F; ++channel)
                largest = std::max(largest, std::abs(pixelOf(first, x, y)[channel] - pixelOf(second, x, y)[channel]));
    return largest;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

    Settings usual(const Source &source) const { return m_cases.usual(type(), source); }
    std::vector<Settings> variations(const Source &source) const { return m_cases.variations(type(), source); }
    std::vector<Settings> varied(const Source &source) const { return m_cases.varied(type(), source); }
    std::vector<Settings> masked(const Source &source) const { return m_cases.masked(type(), source); }

    static const OperatorType &type()
    {
        QFETCH_GLOBAL(QString, id);
        return *findOperatorType(id);
    }

    QTemporaryDir m_folder;
    OperatorCases m_cases;
    Engine m_tiling{{.tile = 47}};
    std::optional<Engine> m_otherDevice;

private slots:
    static void initTestCase_data()
    {
        QTest::addColumn<QString>("id");
        for (const OperatorType &each : operatorTypes())
            QTest::newRow(qPrintable(each.id)) << each.id;
    }

    void initTestCase()
    {
        // Both are open before the environment changes.
        m_tiling.device();
        const std::vector<DeviceInfo> devices = listDevices();
        if (!devices.front().isGpu)
            qputenv("CALOTYPE_LANES", "1");
        m_otherDevice.emplace(EngineOptions{QString::number(devices.size() - 1)}).device();
        qunsetenv("CALOTYPE_LANES");
    }

    static void tableIsComplete()
    {
        QVERIFY(!type().label.isEmpty() && !type().tooltip.isEmpty());
        QVERIFY(&type() == operatorTypes().data() || (&type() - 1)->stage <= type().stage);
        for (const Parameter &parameter : type().parameters) {
            QCOMPARE(type().parameter(parameter.key), &parameter);
            // A key is an XML name in the sidecar, and stands beside `enabled` on the command line.
            QVERIFY(parameter.key != "enabled" && parameter.key.contains(QRegularExpression("^[a-z][a-z0-9_]*$")));
            QVERIFY2(parameter.hidden || (!parameter.label.isEmpty() && !parameter.tooltip.isEmpty()),
                     qPrintable(parameter.key));
            QVERIFY(parameter.parse(toText(parameter.fallback)) == parameter.fallback);
            const Range soft = parameter.softRange.value_or(parameter.range);
            QVERIFY(parameter.range.low <= soft.low && soft.low < soft.high && soft.high <= parameter.range.high);
            QVERIFY(parameter.shownWhen.key.isEmpty() || type().parameter(parameter.shownWhen.key));
        }
    }

    // An operator that does nothing would pass the other rules.
    void casesChangeThePicture()
    {
        constexpr double visible = 2e-3;
        const SourcePointer source = makeRaw({130, 91}, speckledScene, {1, 0}, {2, 1, 1.5});
        const Bitmap before = render(source, Edit());
        const auto changeBy = [&](const Settings &settings, const Bitmap &from) {
            return largestDifference(render(source, only(settings)), from);
        };
        std::vector<Settings> cases = varied(*source);
        // The later ones have blend modes, which change the picture by themselves.
        if (takesMask(type()))
            cases.resize(1);
        double change = changeBy(usual(*source), before);
        for (const Settings &settings : cases)
            change = std::max(change, changeBy(settings, before));
        QVERIFY2(change > visible, qPrintable(QString::number(change)));

        // Stated apart from takesMask(), so that the masked cases cannot vanish unnoticed.
        QCOMPARE(masked(*source).empty(), !type().repeatable || type().id == "composite");

        // A mask lets some of the effect through, and holds some back.
        const Bitmap everywhere = render(source, only(varied(*source).back()));
        for (const Settings &settings : masked(*source)) {
            QVERIFY(changeBy(settings, before) > visible);
            QVERIFY(changeBy(settings, everywhere) > visible);
        }
    }

    void extremesGiveFinitePixels()
    {
        const SourcePointer source = makeSource({37, 21}, extremeScene);
        std::vector<Settings> cases = variations(*source);
        Settings lowest = usual(*source);
        Settings highest = lowest;
        for (const Parameter &parameter : type().parameters) {
            const std::vector<Value> extremes = extremesOf(parameter);
            for (const Value &value : extremes)
                cases.emplace_back(usual(*source)).values[parameter.key] = value;
            if (!extremes.empty()) {
                lowest.values[parameter.key] = extremes.front();
                highest.values[parameter.key] = extremes.back();
            }
        }
        cases.insert(cases.end(), {lowest, highest});

        for (std::size_t index = 0; index < cases.size(); ++index) {
            // Nothing that comes before an operator can make its input brighter than this.
            Edit edit = editOf(*source, {index % 2 ? QString("exposure.ev=18") : QString("exposure.ev=0")});
            put(edit, cases[index]);
            const Bitmap out = render(source, edit);
            QStringList values;
            for (const auto &[key, value] : cases[index].values)
                values += key + '=' + toText(value);
            QVERIFY2(largestDifference(out, out) == 0, qPrintable(values.join(' ')));
        }
    }

    // In a smooth picture they leave no trace, neither around them nor through a statistic.
    void brokenPixelsDoNotSpread()
    {
        const auto smooth = [](int x, int y) { return Vector3{0.2 + x * 2e-3, 0.3 + y * 2e-3, 0.25}; };
        const SourcePointer clean = makeSource({55, 43}, smooth);
        const SourcePointer broken = makeSource({55, 43}, [&](int x, int y) {
            static constexpr std::array values{double(NAN), HUGE_VAL, -HUGE_VAL, -1e30, -40.0};
            Vector3 colour = smooth(x, y);
            if (x % 11 == 5 && y == 10)
                colour.fill(values[x / 11]);
            if (x % 11 == 5 && y == 30)
                colour[x % 3] = values[x / 11];
            return colour;
        });
        mendBrokenSamples(broken->pixels);
        for (const Settings &settings : variations(*clean))
            VERIFY_NEAR(largestDifference(render(broken, only(settings)), render(clean, only(settings))), 0, 0.02);
    }

    void hiddenPixelsDoNotShow()
    {
        const SourcePointer black = makePanorama(busyScene, [](int, int) { return Vector3{}; });
        const SourcePointer loud =
            makePanorama(busyScene, [](int x, int y) { return Vector3{30 * noise(x, y), 0, 9}; });
        for (const Settings &settings : variations(*black))
            QCOMPARE(largestDifference(render(black, only(settings)), render(loud, only(settings))), 0.0);
    }

    // A plain picture looks as it would without its margin, also once that has been resampled.
    void aTransparentMarginDrawsNoRim()
    {
        const Scene sky = [](int, int) { return Vector3{0.3, 0.4, 0.6}; };
        const SourcePointer panorama = makePanorama(sky, [](int, int) { return Vector3{}; });
        const SourcePointer whole = makeSource(panorama->size(), sky);
        for (const QStringList &before : {QStringList(), QStringList{"crop.angle=4"}}) {
            Edit edit = editOf(*whole, before);
            put(edit, varied(*whole).front());
            VERIFY_NEAR(visibleDifference(render(panorama, edit), render(whole, edit)), 0, 4e-3);
            VERIFY_NEAR(visibleDifference(renderZoomedOut(panorama, edit, 0.6), renderZoomedOut(whole, edit, 0.6)), 0,
                        4e-3);
        }
    }

    void partsEqualTheWhole()
    {
        const std::array<SourcePointer, 2> sources{makeSource({131, 89}, busyScene, rampAlpha),
                                                   makeRaw({130, 91}, busyScene, {1, 0}, {2, 1, 1.5})};
        for (const SourcePointer &source : sources) {
            for (const Settings &settings : variations(*source)) {
                const Edit edit = only(settings);
                const Bitmap whole = render(source, edit);
                VERIFY_NEAR(largestDifference(render(source, edit, {}, m_tiling), whole), 0, 1e-4);
                const QRect part = QRect(-12, -6, 29, 17).translated(whole.rect().center()) & whole.rect();
                VERIFY_NEAR(largestDifference(render(source, edit, {.region = part}), whole.part(part)), 0, 1e-4);

                const Bitmap small = renderZoomedOut(source, edit, 0.43);
                const QRect corner = QRect(small.size().width() * 5 / 9, 0, 99, 13) & small.rect();
                VERIFY_NEAR(largestDifference(renderZoomedOut(source, edit, 0.43, corner), small.part(corner)), 0,
                            1e-4);
            }
        }
    }

    // The picture is larger than the preview, so statistics come from another scale than the pixels.
    void regionsOfALargePictureAgree()
    {
        const SourcePointer source = makeSource({1400, 160}, busyScene);
        std::vector<Settings> cases = masked(*source);
        cases.push_back(varied(*source).back());
        for (const Settings &settings : cases) {
            const Edit edit = only(settings);
            const QRect all({}, Plan(source, edit).size());
            const QRect wide = QRect(-100, -50, 230, 120).translated(all.center()) & all;
            const QRect narrow = QRect(-7, -9, 41, 23).translated(all.center()) & all;
            VERIFY_NEAR(
                largestDifference(render(source, edit, {.region = narrow}),
                                  render(source, edit, {.region = wide}).part(narrow.translated(-wide.topLeft()))),
                0, 1e-4);
        }
    }

    // A GPU against the processor; without one, the kernels' scalar form against their vector form.
    void devicesAgree()
    {
        if (const auto devices = listDevices(); devices.size() == 1 && devices.front().isGpu)
            QSKIP("There is no second device");
        const SourcePointer source = makeRaw({130, 91}, busyScene, {0, 1}, {2, 1, 1.5});
        for (const Settings &settings : variations(*source)) {
            const Bitmap best = render(source, only(settings));
            const Bitmap other = render(source, only(settings), {}, *m_otherDevice);
            VERIFY_NEAR(meanDifference(best, other), 0, 1e-4);
            VERIFY_NEAR(largestDifference(best, other), 0, 4e-3);
        }
    }

    void tinyPicturesWork()
    {
        for (const QSize size : {QSize(1, 1), QSize(1, 9), QSize(9, 1), QSize(3, 2), QSize(17, 5), QSize(2000, 2)}) {
            const SourcePointer source = makeSource(size, busyScene);
            for (const Settings &settings : variations(*source)) {
                const Bitmap out = render(source, only(settings));
                QCOMPARE(out.size(), type().stage == Stage::Geometry ? Plan(source, only(settings)).size() : size);
                QVERIFY(!out.size().isEmpty());
                QCOMPARE(largestDifference(out, out), 0.0);
            }
        }
    }

    // A sidecar keeps as text what a newer version wrote and this one cannot parse.
    static void newerSettingsCanBeEdited()
    {
        const SourcePointer source = makeRaw({4, 4}, busyScene);
        Settings newer = type().defaults(*source);
        ++newer.version;
        for (auto &entry : newer.values)
            entry.second = QString("unheard-of");
        for (const Parameter &parameter : type().parameters) {
            const Settings changed = only(newer).changed(newer.instance, parameter.key, parameter.fallback, *source);
            QVERIFY(changed.values.at(parameter.key) == parameter.fallback || parameter.hidden);
        }
    }

    void settingsSurviveTheSidecar()
    {
        const History history = historyOf({}, variations(*makeRaw({4, 4}, busyScene)), 2);
        const QString path = m_folder.filePath(type().id + ".xmp");
        writeSidecar(path, history);
        QVERIFY(readSidecar(path) == history);
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
