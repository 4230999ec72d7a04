#include "pipeline/engine/renderer.h"
#include "pipeline/io/decoder.h"
#include "tests/support/blend_reference.h"
#include "tests/support/near.h"
#include "tests/support/refusal.h"
#include "tests/support/rendering.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

using Alpha = std::function<double(int x, int y)>;

Scene flat(const Vector3 &colour)
{
    return [colour](int, int) { return colour; };
}

Scene randomColours(int seed)
{
    return [seed](int x, int y) { return Vector3{noise(x, y, seed), noise(x, y, seed + 1), noise(x, y, seed + 2)}; };
}

Vector3 fromSrgb(Vector3 encoded)
{
    for (double &channel : encoded)
        channel = srgbCurve.linear(channel);
    return rgbToRgb(srgbPrimaries, workingPrimaries) * encoded;
}

constexpr Vector3 black{};
constexpr Vector3 red{1, 0, 0};
constexpr Vector3 green{0, 1, 0};

} // namespace

class CompositeTest : public QObject {
    Q_OBJECT

    // Writes a layer, and returns the setting that names it.
    QString layer(QSize size, const Scene &scene, const Alpha &alpha = {}, const QString &name = "layer.tif")
    {
        const ExportOptions floats{
            .format = "tiff", .sample = Sample::Float32, .profile = Profile::named("linear-rec2020")};
        Exporter(sharedEngine()).save(makeSource(size, scene, alpha), {}, m_folder.filePath(name), floats);
        return ".image=" + m_folder.filePath(name);
    }

    QTemporaryDir m_folder;

private slots:
    static void modesMatchTheReference_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<bool>("perceptual");
        for (const QString &mode : findOperatorType("composite")->parameter("mode")->optionKeys()) {
            QTest::newRow(qPrintable(mode)) << mode << true;
            QTest::newRow(qPrintable(mode + ", linear")) << mode << false;
        }
    }

    void modesMatchTheReference()
    {
        QFETCH(QString, mode);
        QFETCH(bool, perceptual);
        const auto working = [&](const Vector3 &colour) { return perceptual ? fromSrgb(colour) : colour; };
        const Scene below = randomColours(0);
        const Scene above = randomColours(3);
        const Alpha belowAlpha = [](int x, int) { return 0.1 + x * 0.05; };
        const Alpha aboveAlpha = [](int, int y) { return y / 10.0; };
        const QSize size(19, 11);
        const Bitmap out =
            render(makeSource(
                       size, [&](int x, int y) { return working(below(x, y)); }, belowAlpha),
                   {"composite" + layer(
                                      size, [&](int x, int y) { return working(above(x, y)); }, aboveAlpha),
                    "composite.mode=" + mode, "composite.source_opacity=0.9", "composite.destination_opacity=0.8",
                    perceptual ? QString("composite.space=perceptual") : QString("composite.space=linear")});

        const bool adds = mode == "blend" || mode == "plus";
        const Alpha alpha = [&](int x, int y) {
            const double s = 0.9 * aboveAlpha(x, y);
            const double d = 0.8 * belowAlpha(x, y);
            return adds ? std::min(1.0, s + d) : s + d - s * d;
        };
        const Scene expected = [&](int x, int y) {
            const double s = 0.9 * aboveAlpha(x, y);
            const double d = 0.8 * belowAlpha(x, y);
            Vector3 result = adds ? black : referenceBlend(mode, below(x, y), above(x, y));
            for (int channel = 0; channel < 3; ++channel) {
                const double both =
                    s * above(x, y)[channel] * (adds ? 1 : 1 - d) + d * below(x, y)[channel] * (adds ? 1 : 1 - s);
                result[channel] = std::min((s * d * result[channel] + both) / alpha(x, y), perceptual ? 1 : HUGE_VAL);
            }
            return working(result);
        };
        VERIFY_NEAR(largestDifference(out, makeSource(size, expected, alpha)->pixels), 0, 3e-4);
    }

    void equalSizesLineUpAtAnyZoom()
    {
        const SourcePointer photo = makeSource({101, 67}, flat(black));
        const SourcePointer same = makeSource({101, 67}, busyScene);
        const Edit edit = editOf(*photo, {"composite" + layer({101, 67}, busyScene), "composite.space=linear"});
        VERIFY_NEAR(largestDifference(render(photo, edit), same->pixels), 0, 1e-6);
        VERIFY_NEAR(largestDifference(renderZoomedOut(photo, edit, 0.37), renderZoomedOut(same, {}, 0.37)), 0, 1e-4);
    }

    void layersAreFittedPlacedScaledAndTurned()
    {
        const SourcePointer photo = makeSource({200, 100}, flat(black));
        const QString halves = "composite" + layer({40, 40}, [](int x, int) { return x < 20 ? red : green; });
        const auto colourAt = [&](const QStringList &settings, int x, int y) {
            return pixelOf(render(photo, QStringList{halves} + settings), x, y);
        };
        VERIFY_NEAR(colourAt({}, 49, 0), black, 1e-4);
        VERIFY_NEAR(colourAt({}, 50, 0), red, 1e-4);
        VERIFY_NEAR(colourAt({}, 149, 99), green, 1e-4);
        VERIFY_NEAR(colourAt({"composite.fit=cover"}, 0, 0), red, 1e-4);
        VERIFY_NEAR(colourAt({"composite.fit=pixels"}, 79, 50), black, 1e-4);
        VERIFY_NEAR(colourAt({"composite.fit=pixels"}, 80, 50), red, 1e-4);

        // 20 pixels square about (150, 20), with what was its left half on top.
        const QStringList moved{"composite.scale=20", "composite.x=25", "composite.y=-30", "composite.angle=90"};
        VERIFY_NEAR(colourAt(moved, 141, 11), red, 1e-3);
        VERIFY_NEAR(colourAt(moved, 158, 28), green, 1e-3);
        VERIFY_NEAR(colourAt(moved, 161, 20), black, 1e-4);
    }

    void aSmallLayerDoesNotAlias()
    {
        const QString stripes = "composite" + layer({300, 300}, [](int x, int) { return x % 2 ? red : black; });
        const Bitmap out = render(makeSource({70, 70}, flat(black)), {stripes, "composite.angle=20"});
        for (int x = 25; x < 45; ++x)
            VERIFY_NEAR(pixelOf(out, x, 35)[0], 0.5, 0.03);
    }

    void instancesStackInOrder()
    {
        const Bitmap out =
            render(makeSource({4, 4}, flat(black)),
                   {"composite:2" + layer({4, 4}, flat(green), {}, "second.tif"), "composite:2.source_opacity=0.25",
                    "composite:2.space=linear", "composite" + layer({4, 4}, flat(red))});
        VERIFY_NEAR(pixelOf(out, 1, 1), (Vector3{0.75, 0.25, 0}), 1e-4);
    }

    void aChangedLayerIsNoticedAndAMissingOneReported()
    {
        const SourcePointer photo = makeSource({8, 8}, flat(black));
        const Edit edit = editOf(*photo, {"composite" + layer({4, 2}, flat(red))});
        QVERIFY(QDir::isRelativePath(toText(edit.all().front().values.at("image"))));
        Renderer pipe(sharedEngine(), RenderPriority::View);
        const Bitmap out({8, 8}, 3, Sample::Float32);
        const auto show = [&] {
            return pipe.render(
                Plan(photo, edit),
                {.region = {out.rect()}, .profile = Profile::named("linear-rec2020"), .policy = {.caches = true}}, out);
        };
        QVERIFY(show().extents == (std::vector<Extent>{{{"composite"}, {8, 4}}}));
        VERIFY_NEAR(pixelOf(out, 4, 4), red, 1e-4);

        layer({8, 8}, flat(green));
        QVERIFY(show().warnings.isEmpty());
        VERIFY_NEAR(pixelOf(out, 4, 4), green, 1e-4);

        QVERIFY(QFile::remove(m_folder.filePath("layer.tif")));
        for (int cached = 0; cached < 2; ++cached)
            QVERIFY(show().warnings.join(' ').contains("layer.tif"));
        QVERIFY(refusal(Error::Kind::Failure, [&] { render(photo, edit); }).contains("layer.tif"));
    }

    void alphaSurvivesFromFileToFile()
    {
        const QString logo = "composite" + layer({4, 1}, flat(red), [](int x, int) { return x < 2 ? 0.5 : 0; });
        layer({4, 1}, flat(green), [](int x, int) { return x % 2 ? 0.6 : 0; }, "photo.tif");
        const SourcePointer photo = decode(m_folder.filePath("photo.tif"));
        const QString path = m_folder.filePath("out.png");
        Exporter(sharedEngine()).save(photo, editOf(*photo, {logo, "sharpen.amount=1"}), path, {.format = "png"});
        const SourcePointer written = decode(path);
        const auto *samples = written->pixels.row<std::uint8_t>(0);
        QCOMPARE((std::array<int, 4>{samples[3], samples[7], samples[11], samples[15]}),
                 (std::array{128, 204, 0, 153}));
    }
};

QTEST_GUILESS_MAIN(CompositeTest)
#include "composite_test.moc"
