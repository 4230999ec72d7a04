#include "pipeline/colour/camera_profile.h"
#include "pipeline/edit/history.h"
#include "pipeline/io/decoder.h"
#include "pipeline/io/formats/dcp.h"
#include "pipeline/sidecar/sidecar.h"
#include "tests/support/near.h"
#include "tests/support/plain_files.h"
#include "tests/support/profile_files.h"
#include "tests/support/refusal.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_data.h"

#include <QTemporaryDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

const Matrix3 toProPhoto = rgbToRgb(workingPrimaries, proPhotoPrimaries);
const Matrix3 fromSrgb = rgbToRgb(srgbPrimaries, workingPrimaries);
const Vector3 orange{0.4, 0.2, 0.1};

Vector3 colourOf(const SourcePointer &source, const QStringList &settings = {})
{
    return pixelOf(render(source, settings), 8, 8);
}

// The camera's RGB is ProPhoto's, so that a table's effect can be worked out by hand.
ProfileTags inProPhoto(ProfileTags tags)
{
    tags.emplace(ForwardMatrix1, matrixTag(forwardMatrixOf(proPhotoPrimaries)));
    return tags;
}

} // namespace

class CameraProfileTest : public QObject {
    Q_OBJECT

    SourcePointer rawOf(const Vector3 &camera, const ProfileTags &tags = {}) const
    {
        const BareDng dng{.size = {24, 24}, .pattern = "", .samples = 3, .tags = tags};
        putBytes(m_folder.filePath("a.dng"), dng.bytes([&](int, int, int channel) { return camera[channel] * 65535; }));
        return decode(m_folder.filePath("a.dng"));
    }

    QString fileOf(const QByteArray &bytes)
    {
        QString path = m_folder.filePath(QString("%1.dcp").arg(++m_files));
        putBytes(path, bytes);
        return path;
    }

    QTemporaryDir m_folder;
    int m_files = 0;

private slots:
    void aForwardMatrixTakesThePlaceOfTheColourMatrix()
    {
        const SourcePointer raw = rawOf(orange, {{ForwardMatrix1, matrixTag(forwardMatrixOf(workingPrimaries))}});
        VERIFY_NEAR(colourOf(raw), orange, 1e-3);
        VERIFY_NEAR(colourOf(raw, {"input.embedded=false"}), fromSrgb * orange, 1e-3);
        VERIFY_NEAR(colourOf(raw, {"input.enabled=false"}), fromSrgb * orange, 1e-3);
    }

    void anEditFromBeforeProfilesKeepsItsColours()
    {
        const SourcePointer raw = rawOf(orange, wholeProfile());
        const Edit old = readEditFile(QT_TESTCASE_SOURCEDIR "/stored/format-1/masks.xmp").base();
        QVERIFY(old.isActive({"input"}));
        QCOMPARE(largestDifference(render(raw, old), render(rawOf(orange), old)), 0.0);
    }

    void twoLightsAreMixedByInverseTemperature()
    {
        const BareDng::Tag srgb = matrixTag(rgbToXyz(srgbPrimaries).inverted());
        const auto turn = [](double degrees) {
            return tableTag(1, 2, 1, [=](int, int, int) { return Vector3{degrees, 1, 1}; });
        };
        // In the order cold, warm.
        const auto profile = readDcp(fileOf(dcpOf({{Illuminant1, {TIFF_SHORT, {21}}},
                                                   {Illuminant2, {TIFF_SHORT, {17}}},
                                                   {ColourMatrix1, srgb},
                                                   {ColourMatrix2, srgb},
                                                   {HueSatMapDims, {TIFF_LONG, {1, 2, 1}}},
                                                   {HueSatMap1, turn(0)},
                                                   {HueSatMap2, turn(10)}})));
        const double halfway = 2 / (1 / 6504.0 + 1 / 2856.0);
        for (const auto &[kelvin, degrees] : {std::pair(2000.0, 10), {halfway, 5}, {9000.0, 0}}) {
            const Vector3 neutral = rgbToXyz(srgbPrimaries).inverted() * Temperature{kelvin}.chromaticity().xyz();
            VERIFY_NEAR(profile->under(profile->lightOf(neutral).kelvin, true).corrections.entries[0], degrees, 0.02);
        }
    }

    // The colour has a hue of 20 degrees, a saturation of 0.75 and a value of 0.4.
    void correctionsFollowHueAndSaturation()
    {
        const auto entry = [](int hue, int saturation, int) {
            return Vector3{hue == 1 ? 30.0 : 0, 0.8, 1 + 0.4 * saturation};
        };
        const ProfileTags tags =
            inProPhoto({{HueSatMapDims, {TIFF_LONG, {6, 2, 1}}}, {HueSatMap1, tableTag(6, 2, 1, entry)}});
        const Vector3 wanted{0.52, 0.52 * (1 - 0.6 / 2), 0.52 * (1 - 0.6)};
        VERIFY_NEAR(toProPhoto * colourOf(rawOf(orange, tags)), wanted, 1e-3);
        for (const bool isBigEndian : {false, true})
            VERIFY_NEAR(toProPhoto * colourOf(rawOf(orange), {"input.profile=" + fileOf(dcpOf(tags, isBigEndian))}),
                        wanted, 1e-3);
        // Past the last hue it goes round to the first.
        const auto red = [](int hue, int, int) { return Vector3{0, 1, hue == 0 ? 2.0 : 1}; };
        const SourcePointer pink = rawOf(
            {0.4, 0, 0.2}, inProPhoto({{HueSatMapDims, {TIFF_LONG, {6, 2, 1}}}, {HueSatMap1, tableTag(6, 2, 1, red)}}));
        VERIFY_NEAR(toProPhoto * colourOf(pink), (Vector3{0.6, 0, 0.3}), 1e-3);
    }

    void theLookTableFollowsValueAndIsPartOfTheLook()
    {
        const auto paler = [](int, int, int value) { return Vector3{0, 1.0 - value, 1}; };
        ProfileTags tags = inProPhoto({{LookTableDims, {TIFF_LONG, {1, 2, 2}}}, {LookTable, tableTag(1, 2, 2, paler)}});
        const SourcePointer raw = rawOf(orange, tags);
        VERIFY_NEAR(toProPhoto * colourOf(raw), orange, 1e-3);
        QCOMPARE(toText(History::startFor(*raw).edit().find({"input"})->values.at("look")), "profile");
        // The table sees half of what our curve does.
        VERIFY_NEAR((toProPhoto * colourOf(raw, {"input.look=profile"}))[2], 0.4 - 0.3 * 0.8, 1e-3);
        tags[LookTableEncoding] = {TIFF_LONG, {1}};
        VERIFY_NEAR((toProPhoto * colourOf(rawOf(orange, tags), {"input.look=profile"}))[2],
                    0.4 - 0.3 * (1 - srgbCurve.encoded(0.2F)), 1e-3);
    }

    void theToneCurveIsShownAboutMiddleGrey()
    {
        BareDng::Tag curve{TIFF_FLOAT, {}};
        const auto shown = [](double level) { return 3 * level / (1 + 2 * level); };
        for (int point = 0; point <= 16; ++point)
            curve.numbers.insert(curve.numbers.end(), {point * point / 256.0, shown(point * point / 256.0)});
        const QString profile = "input.profile=" + fileOf(dcpOf({{ProfileToneCurve, curve}}));
        const double grey = 0.18 / (3 - 2 * 0.18);
        for (const double level : {0.02, 0.18, 0.9}) {
            const double wanted = shown(level * grey / 0.18);
            VERIFY_NEAR(colourOf(rawOf({level, level, level}), {profile, "display.enabled=true"})[1], wanted,
                        0.025 * wanted);
        }
    }

    void anyRegionAndScaleHasTheSameColours()
    {
        const SourcePointer raw =
            makeRaw({90, 60}, [](int x, int y) { return Vector3{0.1 + x / 200.0, 0.2, 0.1 + y / 100.0}; });
        const Edit edit = editOf(*raw, {"input.profile=" + fileOf(dcpOf(wholeProfile())), "display.enabled=true"});
        const Bitmap whole = render(raw, edit);
        const QRect part(13, 7, 30, 21);
        VERIFY_NEAR(largestDifference(render(raw, edit, {.region = part}), whole.part(part)), 0, 1e-5);
        VERIFY_NEAR(meanDifference(renderZoomedOut(raw, edit, 0.5), render(raw, edit, {.longEdge = 45})), 0, 0.003);
        QVERIFY(meanDifference(whole, render(raw, {"display.enabled=true"})) > 0.02);
    }

    void aProfileOfTheWrongKindIsRefused()
    {
        const SourcePointer raw = rawOf(orange);
        const SourcePointer picture = makeSource({4, 4}, busyScene);
        const QString dcp = "input.profile=" + fileOf(dcpOf(wholeProfile()));
        QVERIFY(refusal(Error::Kind::Usage, [&] { editOf(*raw, {"input.profile=adobe-rgb"}); }).contains("DCP"));
        QVERIFY(refusal(Error::Kind::Usage, [&] { editOf(*picture, {dcp}); }).contains("only for raws"));
        // One that an earlier version stored does nothing, as it did then.
        VERIFY_NEAR(pixelOf(render(raw, editOf(*picture, {"input.profile=adobe-rgb"})), 8, 8), colourOf(raw), 1e-6);
    }

    void anUnsoundProfileIsNamed()
    {
        const auto failureWith = [&](const QByteArray &bytes) {
            return refusal(Error::Kind::Failure, [&] { readDcp(fileOf(bytes)); });
        };
        ProfileTags tags = wholeProfile();
        QVERIFY(failureWith("hello").contains("not a DCP"));
        QVERIFY(failureWith(dcpOf(tags).left(30)).contains("is not valid"));
        tags[ProfileToneCurve].numbers[2] = 0.9;
        QVERIFY(failureWith(dcpOf(tags)).contains("ProfileToneCurve"));
        tags[HueSatMapDims].numbers[0] = 1000;
        QVERIFY(failureWith(dcpOf(tags)).contains("ProfileHueSatMap"));

        const SourcePointer raw = rawOf(orange, tags);
        QVERIFY(raw->notices.join(' ').contains("ProfileHueSatMap"));
        VERIFY_NEAR(colourOf(raw), fromSrgb * orange, 1e-3);
    }

    static void realProfilesAreReadWhole()
    {
        if (sampleFile("dcp").isEmpty())
            QSKIP("CALOTYPE_TEST_DATA is not set");
        const auto nikon = readDcp(sampleFile("dcp/NIKON_D5000.dcp"));
        QCOMPARE(nikon->calibrations.size(), 2U);
        QCOMPARE(nikon->look.entries.size(), 243000U);
        QCOMPARE(nikon->toneCurve.size(), 16384U);
        QVERIFY(!readDcp(sampleFile("dcp/FUJIFILM_X-T4.dcp"))->hasLook());
        const auto canon = readDcp(sampleFile("dcp/Canon_EOS_550D.dcp"));
        QVERIFY(!canon->hasForwardMatrices());
        QCOMPARE(canon->calibrations.front().corrections.values, 3);
    }
};

QTEST_GUILESS_MAIN(CameraProfileTest)
#include "camera_profile_test.moc"
