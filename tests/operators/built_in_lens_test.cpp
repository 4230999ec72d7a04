// The lens corrections that a raw carries: in the picture, in its edit, and on their way to other photos.

#include "pipeline/engine/plan.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/formats/dng_opcodes.h"
#include "pipeline/library/photo_edit.h"
#include "pipeline/operators/lens/calibration.h"
#include "pipeline/sidecar/preset.h"
#include "pipeline/sidecar/sidecar.h"
#include "tests/support/lens_files.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/plain_files.h"
#include "tests/support/rendering.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

constexpr QSize size(240, 160);

Vector3 flat(int, int)
{
    return {0.2, 0.2, 0.2};
}

Edit lensOnly(const Edit &edit)
{
    return edit.filtered([](const Settings &each) { return each.instance.id == "lens"; });
}

Edit lensLook(const Source &source)
{
    return lensOnly(History::startFor(source).edit());
}

QByteArray barrel(double k1, bool isOptional = false)
{
    return warpOpcode(DngOpcode::WarpRectilinear, isOptional, 1, {1, k1, 0, 0, 0, 0, 0.5, 0.5});
}

// How far from the centre the first corner comes from, over its own distance.
double cornerFactor(const SourcePointer &source, const Edit &edit)
{
    const Plan plan(source, edit);
    return 1 - plan.toSource(plan.lastStep(), {}).x() / (source->size().width() / 2.0);
}

} // namespace

class BuiltInLensTest : public QObject {
    Q_OBJECT

    QString newPath(const char *ending)
    {
        return m_folder.filePath(QString::number(++m_files) + QLatin1String(ending));
    }

    SourcePointer dngWith(const QByteArrayList &opcodes, const Scene &scene = flat, DngOptions options = {})
    {
        const QString path = newPath(".dng");
        options.opcodeList3 = opcodeList(opcodes);
        writeDng(path, size, scene, options);
        return decode(path);
    }

    // Each has other samples than the last.
    SourcePointer warped(double k1)
    {
        const double level = 0.2 + m_files * 1e-3;
        return dngWith({barrel(k1)}, [&](int, int) { return Vector3{level, level, level}; },
                       {.make = "Canon", .model = "Canon PowerShot G12", .focalLength = 8});
    }

    QTemporaryDir m_folder;
    int m_files = 0;

private slots:
    void aDngIsWarpedAsItsSpecificationSays_data()
    {
        QTest::addColumn<int>("orientation");
        QTest::newRow("as stored") << 1;
        QTest::newRow("turned") << 6;
    }

    // With a warp for each plane, a centre that is off, decentring and a crop.
    void aDngIsWarpedAsItsSpecificationSays()
    {
        QFETCH(const int, orientation);
        const Vector3 scales{0.985, 0.98, 0.973};
        const double kt0 = 0.004;
        const double kt1 = -0.006;
        Numbers numbers;
        for (const double scale : scales)
            numbers.insert(numbers.end(), {scale, -0.12, 0.03, -0.01, kt0, kt1});
        numbers.insert(numbers.end(), {0.46, 0.55});
        const QRect crop(12, 6, 220, 148);
        const QPointF centre(0.46 * size.width(), 0.55 * size.height());
        const double unit = std::hypot(size.width() - centre.x(), centre.y());
        const Matrix3 toCamera = rgbToXyz(srgbPrimaries).inverted() * rgbToXyz(workingPrimaries);

        for (const bool isAcross : {true, false}) {
            const auto ramp = [&](int x, int y) {
                const double level = 0.1 + ((isAcross ? x : y) + 0.5) / 400;
                return Vector3{level, level, level};
            };
            const SourcePointer source = dngWith({warpOpcode(DngOpcode::WarpRectilinear, false, 3, numbers)}, ramp,
                                                 {.pattern = "RGB", .orientation = orientation, .crop = crop});
            QCOMPARE(source->notices, QStringList());
            const Edit edit = lensLook(*source);
            const Bitmap picture = render(source, edit);
            for (const QPoint stored : {QPoint(0, 0), QPoint(219, 147), QPoint(40, 120), QPoint(170, 30)}) {
                const QPoint pixel = orientation == 1 ? stored : QPoint(crop.height() - 1 - stored.y(), stored.x());
                const QPointF d = (stored + crop.topLeft() + QPointF(0.5, 0.5) - centre) / unit;
                const double r2 = QPointF::dotProduct(d, d);
                const QPointF tangential(2 * kt0 * d.x() * d.y() + kt1 * (r2 + 2 * d.x() * d.x()),
                                         2 * kt1 * d.x() * d.y() + kt0 * (r2 + 2 * d.y() * d.y()));
                const Vector3 found = toCamera * pixelOf(picture, pixel.x(), pixel.y());
                for (int plane = 0; plane < 3; ++plane) {
                    const double factor = scales[plane] + r2 * (-0.12 + r2 * (0.03 - 0.01 * r2));
                    const QPointF from = centre + (d * factor + tangential) * unit;
                    VERIFY_NEAR((found[plane] - 0.1) * 400, isAcross ? from.x() : from.y(), 0.06);
                }
                const Plan plan(source, edit);
                VERIFY_NEAR((plan.fromSource(1, plan.toSource(1, pixel)) - pixel).manhattanLength(), 0, 0.01);
            }
            const QRect part(9, 100, 30, 30);
            VERIFY_NEAR(largestDifference(render(source, edit, {.region = part}), picture.part(part)), 0, 1e-4);
        }
    }

    void theOtherWarpsAreAppliedOnce()
    {
        const auto factorWith = [&](const QByteArrayList &opcodes) {
            const SourcePointer source = dngWith(opcodes);
            return source->notices.isEmpty() ? cornerFactor(source, lensLook(*source)) : 0;
        };
        VERIFY_NEAR(factorWith({barrel(-0.15)}), 0.85, 1e-4);
        VERIFY_NEAR(factorWith({warpOpcode(DngOpcode::WarpFisheye, false, 1, {1, 0.1, 0, 0, 0.5, 0.5})}),
                    M_PI_4 + 0.1 * std::pow(M_PI_4, 3), 1e-4);
        Numbers second{1, 0, 0.1, 0.05};
        second.resize(17);
        second.insert(second.end(), {0, 1, 0.5, 0.5});
        VERIFY_NEAR(factorWith({warpOpcode(DngOpcode::WarpRectilinear2, true, 1, second, true), barrel(-0.02)}),
                    1 / 1.15, 1e-4);
        // It would reach beyond the picture, and is scaled to fill the frame.
        VERIFY_NEAR(factorWith({barrel(0.1)}), 1, 1e-4);
    }

    void aMandatoryWarpThatIsLeftOutIsANotice()
    {
        QVERIFY(dngWith({barrel(-0.1), barrel(-0.05)})->notices.join(' ').contains("WarpRectilinear"));
        for (const double absurd : {-5.0, double(NAN)}) {
            const SourcePointer source = dngWith({barrel(absurd)});
            QCOMPARE(source->notices.size(), 1);
            QVERIFY(lensLook(*source).all().empty());
            QCOMPARE(dngWith({barrel(absurd, true)})->notices, QStringList());
        }
        QCOMPARE(dngWith({warpOpcode(DngOpcode::WarpRectilinear, false, 3, {1, 0})})->notices.size(), 1);
        QCOMPARE(dngWith({barrel(0)})->notices, QStringList());
    }

    void aSonyIsCorrectedByDefaultAndFillsTheFrame()
    {
        const QString path = newPath(".arw");
        putBytes(path, sonyFile({{0x7037, {4, -25, -225, -625, -1225}}, {0x7032, {4, 8192, 8192, 8192, 8192}}}, size,
                                [](int, int) { return 0.2; }));
        const SourcePointer source = decode(path);
        const Edit edit = lensLook(*source);
        VERIFY_NEAR(pixelOf(render(source, edit), 9, 9)[1] / pixelOf(render(source, Edit()), 9, 9)[1], M_SQRT2, 0.01);
        QVERIFY(cornerFactor(source, edit) < 0.975);
        VERIFY_NEAR(Plan(source, edit).toSource(1, {source->size().width() / 2.0, 0}).y(), 0, 0.05);
    }

    void lensfunsProfileTakesItsPlaceIfAsked()
    {
        const SourcePointer source = warped(-0.15);
        const SourcePointer bare =
            dngWith({}, flat, {.make = "Canon", .model = "Canon PowerShot G12", .focalLength = 8});
        QVERIFY(lensLook(*bare).all().empty());
        const double byProfile = cornerFactor(bare, editOf(*bare, {"lens.enabled=true"}));
        QVERIFY(byProfile > 0.9 && byProfile < 0.999);
        VERIFY_NEAR(cornerFactor(source, editOf(*source, {"lens.enabled=true"})), 0.85, 1e-4);
        const Edit swapped = editOf(*source, {"lens.built_in=false"});
        QCOMPARE(cornerFactor(source, swapped), byProfile);
        QVERIFY(toText(swapped.find({"lens"})->values.at("calibration")).contains("G12"));
    }

    void vignettingIsNotCorrectedTwice()
    {
        const QStringList profile{"lens.model=Canon EF 50mm f/1.8 STM", "lens.aperture=1.8"};
        const auto lift = [&](const SourcePointer &source) {
            return pixelOf(render(source, profile), 1, 1)[1] / pixelOf(render(source, Edit()), 1, 1)[1];
        };
        QVERIFY(lift(dngWith({})) > 2);
        const QByteArray gains = gainMapOpcode(size, {}, 1, {3, 3}, {2, 2, 2, 2, 1, 2, 2, 2, 2});
        VERIFY_NEAR(lift(dngWith({}, flat, {.opcodeList2 = opcodeList({gains})})), 1, 0.03);
    }

    void anEditFromBeforeKeepsItsShape()
    {
        const SourcePointer source = warped(-0.15);
        Settings old = editOf(*source, {"lens.built_in=false"}).all().front();
        const double before = cornerFactor(source, Edit({old}));
        old.version = 1;
        old.values.erase("built_in");
        old.values.erase("built_in_calibration");
        const QString path = newPath(".xmp");
        writeSidecar(path, History(Edit(), {Step::between({}, Edit({old}), old.instance)}, 1));
        QCOMPARE(cornerFactor(source, readEditFile(path).edit()), before);

        // As a preset, it has no say against another photo's own.
        History history = History::startFor(*source);
        history.push(Preset::read(path).stepsFor(*source, history), {});
        VERIFY_NEAR(cornerFactor(source, history.edit()), 0.85, 1e-4);
    }

    void aLayerIsCorrectedUnlessItsEditIsFromBefore()
    {
        const auto ramp = [](int x, int) { return Vector3{x / 300.0, x / 300.0, x / 300.0}; };
        const SourcePointer layer = dngWith({barrel(-0.15)}, ramp);
        const SourcePointer photo = makeSource(size, flat);
        const Edit edit = editOf(*photo, {"composite.image=" + layer->path, "composite.develop=false"});
        VERIFY_NEAR(largestDifference(render(photo, edit), render(layer, lensLook(*layer))), 0, 2e-3);

        Settings old = edit.all().front();
        old.version = 1;
        old.values.erase("basic");
        const QString path = newPath(".xmp");
        writeSidecar(path, History(Edit(), {Step::between({}, Edit({old}), old.instance)}, 1));
        VERIFY_NEAR(largestDifference(render(photo, readEditFile(path).edit()), render(layer, Edit())), 0, 2e-3);
    }

    void theStoredCorrectionIsThePhotosAlone()
    {
        const SourcePointer source = warped(-0.15);
        Settings settings = lensLook(*source).all().front();
        auto stored = lens::Calibration::fromJson(toText(settings.values.at("built_in_calibration")));
        stored.distortion = {1, 0, -0.1}; // As if another version had read it.
        settings.values["built_in_calibration"] = stored.toJson();
        VERIFY_NEAR(cornerFactor(source, Edit({settings})), 0.9, 1e-4);
        VERIFY_NEAR(cornerFactor(warped(-0.05), Edit({settings})), 0.95, 1e-4);
    }

    void aPasteLeavesEachPhotoItsOwn()
    {
        const SourcePointer from = warped(-0.15);
        History edited = History::startFor(*from);
        Edit brighter = edited.edit();
        brighter.set(brighter.changed({"lens"}, "vignetting", 0.5, *from));
        edited.push(stepsBetween(edited.edit(), brighter), {});
        const Preset copied = Preset::of(edited, *from, {{"lens"}});

        const SourcePointer to = warped(-0.05);
        const History start = History::startFor(*to);
        // A batch does not decode a photo that has an edit.
        for (const SourceInfo &known : {SourceInfo(*to), PhotoEdit::of(to->path, start).source}) {
            History history = start;
            history.push(copied.stepsFor(known, history), {});
            const Settings pasted = *history.edit().find({"lens"});
            QVERIFY(pasted.values.at("vignetting") == Value(0.5));
            QVERIFY(pasted.values.at("built_in_calibration") ==
                    start.edit().find({"lens"})->values.at("built_in_calibration"));
            VERIFY_NEAR(cornerFactor(to, history.edit()), 0.95, 1e-4);
        }
    }
};

QTEST_GUILESS_MAIN(BuiltInLensTest)
#include "built_in_lens_test.moc"
