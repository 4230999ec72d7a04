#include "pipeline/develop/grey_picker.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/overview.h"
#include "pipeline/library/photo_edit.h"
#include "pipeline/sidecar/preset.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/plain_files.h"
#include "tests/support/profile_files.h"
#include "tests/support/rendering.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

// A lawn over half of it, patches of many colours, and greys along the top.
Vector3 garden(int x, int y)
{
    if (y < 16)
        return {0.1 + x / 500.0, 0.1 + x / 500.0, 0.1 + x / 500.0};
    const auto random = [&](int seed) { return 0.04 + 0.25 * noise(x / 8, y / 8, seed); };
    return y < 48 ? Vector3{random(1), random(2), random(3)} : Vector3{0.12, 0.2, 0.05};
}

Vector3 colourOfLight(double kelvin)
{
    const Vector3 lamp = rgbToXyz(workingPrimaries).inverted() * Temperature{kelvin, 5}.chromaticity().xyz();
    return {lamp[0] / lamp[1], 1, lamp[2] / lamp[1]};
}

Scene gardenUnder(const Vector3 &light)
{
    return [light](int x, int y) { return Matrix3::diagonal(light) * garden(x, y); };
}

// In stops, on one of the garden's greys.
double castOf(const Bitmap &picture)
{
    const Vector3 grey = pixelOf(picture, 40, 6);
    return std::log2(std::ranges::max(grey) / std::ranges::min(grey));
}

SourcePointer withOverview(const SourcePointer &source)
{
    const auto copy = std::make_shared<Source>(*source);
    copy->overview = std::make_shared<const Overview>(Overview::of(*source));
    return copy;
}

const Vector3 underWater{0.08, 1, 0.9};
const Vector3 infrared{1.9, 1, 0.9};
const Matrix3 camera{{{{0.65, -0.12, -0.09}, {-0.38, 1.16, 0.25}, {-0.04, 0.15, 0.6}}}};

} // namespace

class WhitePointTest : public QObject {
    Q_OBJECT

    // Of a camera that does not say what its white balance was.
    SourcePointer unbalancedRaw(const QString &name, double kelvin) const
    {
        const BareDng dng{.size = {96, 96},
                          .tags = {{ColourMatrix1, matrixTag(rgbToXyz(workingPrimaries).inverted())},
                                   {AsShotNeutral, {TIFF_RATIONAL, {0, 0, 0}}}}};
        const Scene scene = gardenUnder(colourOfLight(kelvin));
        putBytes(m_folder.filePath(name),
                 dng.bytes([&](int x, int y, int) { return scene(x, y)[x % 2 + y % 2] * 65535; }));
        return decode(m_folder.filePath(name));
    }

    QTemporaryDir m_folder;

private slots:
    static void autoFindsTheLightDespiteALawn()
    {
        for (const double kelvin : {2700, 4000, 5500, 9000}) {
            const Scene scene = gardenUnder(colourOfLight(kelvin));
            VERIFY_NEAR(castOf(render(withOverview(makeRaw({96, 96}, scene)), {"white_balance.preset=auto"})), 0, 0.1);
            VERIFY_NEAR(castOf(render(withOverview(makeSource({96, 96}, scene)), {"white_balance.preset=auto"})), 0,
                        0.1);
        }
    }

    static void autoRemovesACastThatIsLikeNoLamp()
    {
        const SourcePointer raw = withOverview(makeRaw({96, 48}, gardenUnder(underWater)));
        QVERIFY(castOf(render(raw, Edit())) > 3);
        VERIFY_NEAR(castOf(render(raw, {"white_balance.preset=auto"})), 0, 0.4);
    }

    static void autoLeavesABlackPictureAsItWasShot()
    {
        const SourcePointer raw = withOverview(makeRaw({32, 32}, [](int, int) { return Vector3{}; }));
        VERIFY_NEAR(estimateWhitePoint(*raw).kelvin, whitePointAsShot(*raw).kelvin, 1e-6);
    }

    void autoIsTheStartWhereTheFileHasNone()
    {
        const SourcePointer raw = unbalancedRaw("lamp.dng", 2800);
        QVERIFY(raw->notices.join(' ').contains("no white balance"));
        VERIFY_NEAR(castOf(render(raw, History::startFor(*raw).edit())), 0, 0.15);
    }

    void pastedAutoIsEachPhotosOwn()
    {
        const SourcePointer first = unbalancedRaw("lamp.dng", 2800);
        const SourcePointer second = unbalancedRaw("shade.dng", 8000);
        History start(editOf(*first, {"input.baseline=0"}));
        start.push(*editOf(*first, {"white_balance.preset=auto"}).find({"white_balance"}));
        // As for a photo that has a history, and so is not decoded.
        PhotoEdit target = PhotoEdit::of(second->path, History(editOf(*second, {"input.baseline=0"})));
        target.history.push(Preset::of(start, *first, {{"white_balance"}}).stepsFor(target.source, target.history), {});
        VERIFY_NEAR(castOf(render(second, target.history.edit())), 0, 0.1);
    }

    void aNudgeBeyondTheSlidersChangesNextToNothing()
    {
        for (const Vector3 &neutral : {underWater, infrared}) {
            writeDng(m_folder.filePath("odd.dng"), {96, 32}, garden,
                     {.neutral = neutral, .calibrations = {{21, camera}}});
            const SourcePointer raw = decode(m_folder.filePath("odd.dng"));
            const WhitePoint asShot = whitePointAsShot(*raw);
            QVERIFY(asShot.red != 0);
            const double kelvin = asShot.kelvin + (asShot.kelvin > 20000 ? -10 : 10);
            VERIFY_NEAR(castOf(render(raw, {"white_balance.temperature=" + toText(kelvin)})), 0, 0.04);
            VERIFY_NEAR(castOf(render(raw, {"white_balance.tint=" + toText(0.997 * asShot.tint)})), 0, 0.04);
            // A preset means the same as on any photo.
            const Edit sunny = editOf(*raw, {"white_balance.preset=daylight", "white_balance.tint=11"});
            QCOMPARE(toText(sunny.find({"white_balance"})->values.at("red")), "0");
        }
    }

    static void thePipetteReachesBeyondTheSliders()
    {
        const SourcePointer raw = makeRaw({96, 32}, gardenUnder(underWater));
        const WhitePoint picked = lightOnGrey(*raw, {}, {36, 4, 8, 6});
        VERIFY_NEAR(
            castOf(render(raw, {"white_balance.temperature=" + toText(picked.kelvin),
                                "white_balance.tint=" + toText(picked.tint), "white_balance.red=" + toText(picked.red),
                                "white_balance.blue=" + toText(picked.blue)})),
            0, 0.03);
    }

    void aMonochromeSensorStaysGrey()
    {
        writeDng(m_folder.filePath("mono.dng"), {96, 32}, garden, {.pattern = "M"});
        const SourcePointer raw = decode(m_folder.filePath("mono.dng"));
        QCOMPARE(raw->notices, QStringList());
        for (const QString &preset : QStringList{"tungsten", "auto"})
            VERIFY_NEAR(largestDifference(render(raw, {"white_balance.preset=" + preset}), render(raw, Edit())), 0,
                        1e-6);
        VERIFY_NEAR(castOf(render(raw, Edit())), 0, 1e-5);
    }
};

QTEST_GUILESS_MAIN(WhitePointTest)
#include "white_point_test.moc"
