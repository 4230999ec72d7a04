#include "pipeline/colour/profile.h"
#include "pipeline/colour/temperature.h"
#include "pipeline/core/error.h"
#include "tests/support/near.h"
#include "tests/support/sample_data.h"

#include <QTemporaryFile>
#include <QTest>

#include <lcms2.h>

#include <cmath>
#include <future>
#include <span>

using namespace calotype;

namespace {

using Curve = std::shared_ptr<cmsToneCurve>;

Curve table(int entries, const std::function<double(double)> &function)
{
    std::vector<cmsUInt16Number> values(entries);
    for (int index = 0; index < entries; ++index)
        values[index] = std::lround(65535 * function(index / (entries - 1.0)));
    return {cmsBuildTabulatedToneCurve16(nullptr, entries, values.data()), cmsFreeToneCurve};
}

Curve parametric(int type, std::array<double, 7> parameters)
{
    return {cmsBuildParametricToneCurve(nullptr, type, parameters.data()), cmsFreeToneCurve};
}

QByteArray saved(cmsHPROFILE profile)
{
    cmsUInt32Number size = 0;
    cmsSaveProfileToMem(profile, nullptr, &size);
    QByteArray bytes(size, 0);
    cmsSaveProfileToMem(profile, bytes.data(), &size);
    cmsCloseProfile(profile);
    return bytes;
}

// The colourants of Hewlett-Packard's sRGB profile, which do not quite add up to D50.
constexpr Matrix3 hpColourants{
    {{{0.43607, 0.22249, 0.01392}, {0.38515, 0.71687, 0.09708}, {0.14307, 0.06061, 0.71410}}}};
constexpr Matrix3 monitorColourants{{{{0.48, 0.24, 0.01}, {0.33, 0.69, 0.07}, {0.1541, 0.0701, 0.7452}}}};

Profile matrixProfile(const Matrix3 &colourants, const Curve &red, const Curve &others)
{
    cmsHPROFILE profile = cmsCreate_sRGBProfile();
    const std::array colourTags{cmsSigRedColorantTag, cmsSigGreenColorantTag, cmsSigBlueColorantTag};
    const std::array curveTags{cmsSigRedTRCTag, cmsSigGreenTRCTag, cmsSigBlueTRCTag};
    for (int channel = 2; channel >= 0; --channel) {
        const auto &[x, y, z] = colourants.rows[channel];
        const cmsCIEXYZ colour{x, y, z};
        cmsWriteTag(profile, colourTags[channel], &colour);
        cmsWriteTag(profile, curveTags[channel], channel == 0 ? red.get() : others.get());
    }
    return Profile::fromIcc(saved(profile));
}

Vector3 toWorking(const Profile &profile, const std::vector<float> &encoded)
{
    std::array<float, 3> working{};
    profile.toWorking(encoded.data(), working.data(), 1);
    return {working[0], working[1], working[2]};
}

Vector3 fromWorking(const Profile &profile, const Vector3 &working)
{
    std::array<float, 3> encoded{};
    profile.fromWorking(std::vector<float>(working.begin(), working.end()).data(), encoded.data(), 1);
    return {encoded[0], encoded[1], encoded[2]};
}

double srgbToLinear(double value)
{
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
}

} // namespace

class ColourTest : public QObject {
    Q_OBJECT

private slots:
    void namedProfiles_data()
    {
        // The first column of each published matrix to Rec. 2020, and the light of the encoded value 0.5.
        QTest::addColumn<Vector3>("red");
        QTest::addColumn<double>("middle");
        QTest::newRow("srgb") << Vector3{0.6274, 0.0691, 0.0164} << 0.21404;
        QTest::newRow("display-p3") << Vector3{0.7538, 0.0457, -0.0012} << 0.21404;
        QTest::newRow("adobe-rgb") << Vector3{0.8773, 0.0966, 0.0229} << 0.21776;
        QTest::newRow("prophoto") << Vector3{1.2007, -0.0699, 0.0055} << 0.28717;
        QTest::newRow("linear-srgb") << Vector3{0.6274, 0.0691, 0.0164} << 0.5;
        QTest::newRow("linear-rec2020") << Vector3{1, 0, 0} << 0.5;
    }

    void namedProfiles()
    {
        QFETCH(Vector3, red);
        QFETCH(double, middle);
        const QString name = QString::fromLatin1(QTest::currentDataTag());
        const Profile profile = Profile::named(name);
        QCOMPARE(profile.isSrgb(), name == "srgb");
        VERIFY_NEAR(toWorking(profile, {1, 0, 0}), red, 2e-4);
        VERIFY_NEAR(toWorking(profile, {0.5, 0.5, 0.5}), (Vector3{middle, middle, middle}), 1e-5);
        VERIFY_NEAR(profile.shaper()->toWorking * (Vector3{1, 1, 1}), (Vector3{1, 1, 1}), 1e-12);
        VERIFY_NEAR(fromWorking(profile, toWorking(profile, {0.02F, 1.5F, -0.25F})), (Vector3{0.02, 1.5, -0.25}), 1e-3);

        const Profile readBack = Profile::fromIcc(profile.icc());
        QCOMPARE(readBack.shaper()->curve, profile.shaper()->curve);
        QCOMPARE(readBack.shaper()->toWorking.rows, profile.shaper()->toWorking.rows);

        const QByteArray icc = profile.icc();
        const std::shared_ptr<void> handle(cmsOpenProfileFromMem(icc.data(), icc.size()), cmsCloseProfile);
        std::array<char, 64> description{};
        cmsGetProfileInfoASCII(handle.get(), cmsInfoDescription, "en", "US", description.data(), description.size());
        QCOMPARE(QString::fromLatin1(description.data()), Profile::label(name));
        QCOMPARE(icc.mid(24, 12).toHex(), "07ea00010001000000000000"); // The date is fixed.
    }

    void workingSpaceIsTheIdentity()
    {
        QCOMPARE(Profile::fromIcc(Profile::named("linear-rec2020").icc()).shaper()->toWorking.rows, Matrix3().rows);
    }

    void tabulatedSrgbIsSrgb()
    {
        const Curve curve = table(1024, srgbToLinear);
        QVERIFY(matrixProfile(hpColourants, curve, curve).isSrgb());
        QVERIFY(Profile::fromIcc(saved(cmsCreate_sRGBProfile())).isSrgb());
        QVERIFY(!matrixProfile(monitorColourants, curve, curve).isSrgb());
    }

    void otherSimpleCurvesAreFast()
    {
        const std::vector<std::pair<Curve, double>> curves{
            {table(256, [](double value) { return std::pow(value, 2.35); }), std::pow(0.5, 2.35)},
            {parametric(1, {2.2}), std::pow(0.5, 2.2)},
            {parametric(4, {1 / 0.45, 1 / 1.099, 0.099 / 1.099, 1 / 4.5, 0.081}), 0.25959}};
        for (const auto &[curve, middle] : curves) {
            const Profile profile = matrixProfile(monitorColourants, curve, curve);
            QVERIFY(profile.shaper());
            VERIFY_NEAR(toWorking(profile, {0.5, 0.5, 0.5}), (Vector3{middle, middle, middle}), 5e-5);
            VERIFY_NEAR(profile.shaper()->toWorking * (Vector3{1, 1, 1}), (Vector3{1, 1, 1}), 1e-12);
        }
    }

    void theRestGoThroughLcms()
    {
        const Curve bent = table(256, [](double value) { return value * value * (3 - 2 * value); });
        QVERIFY(!matrixProfile(hpColourants, bent, bent).shaper());

        const Profile unequal = matrixProfile(hpColourants, parametric(1, {2}), parametric(1, {1}));
        QVERIFY(!unequal.shaper());
        const Vector3 expected = rgbToRgb(srgbPrimaries, workingPrimaries) * Vector3{0.25, 0.5, 0.5};
        std::vector<std::future<Vector3>> results(4);
        for (auto &result : results)
            result = std::async(std::launch::async, [&] { return fromWorking(unequal, expected); });
        for (auto &result : results)
            VERIFY_NEAR(result.get(), (Vector3{0.5, 0.5, 0.5}), 1e-3);

        // More pixels than go to lcms at a time.
        std::vector<float> pixels(3 * 2500, 0.5);
        std::vector<float> working(pixels.size());
        unequal.toWorking(pixels.data(), working.data(), 2500);
        VERIFY_NEAR(std::span(working).last(3), expected, 1e-3);
    }

    void greyAndLab()
    {
        const Profile grey = Profile::fromIcc(Profile::grey({2}).icc());
        QCOMPARE(grey.model(), Profile::Model::Grey);
        QCOMPARE(grey.shaper()->curve, ToneCurve{2});
        VERIFY_NEAR(toWorking(grey, {0.5}), (Vector3{0.25, 0.25, 0.25}), 1e-6);
        VERIFY_NEAR(fromWorking(grey, {1, 0, 0})[0], std::sqrt(0.2627), 1e-4);
        QVERIFY(!Profile::grey(srgbCurve).isSrgb());

        // sRGB's red is (54.29, 80.81, 69.89) under D50.
        const Vector3 red = toWorking(Profile::lab(), {0.5429F, 208.81F / 255, 197.89F / 255});
        VERIFY_NEAR(red, (Vector3{0.6274, 0.0691, 0.0164}), 5e-4);
    }

    void badNamesAndFiles()
    {
        QTemporaryFile file;
        QVERIFY(file.open());
        file.write(Profile().icc().left(200));
        file.flush();
        for (const auto &[name, cause] :
             {std::pair<QString, QString>{"adobergb", "are adobe-rgb"}, {file.fileName(), "profile"}}) {
            try {
                Profile::named(name);
                QFAIL("no error");
            } catch (const Error &error) {
                QCOMPARE(error.kind(), Error::Kind::Usage);
                QVERIFY2(error.message().startsWith(name) && error.message().contains(cause), error.what());
            }
        }
    }

    void sampleProfiles()
    {
        if (test::sampleFile("icc").isEmpty())
            QSKIP("No sample data");
        const auto sample = [](const char *name) {
            return Profile::named(test::sampleFile("icc/") + QLatin1String(name));
        };
        QCOMPARE(sample("AdobeRGB1998.icc").shaper()->toWorking.rows,
                 Profile::named("adobe-rgb").shaper()->toWorking.rows);
        VERIFY_NEAR(toWorking(sample("DisplayP3.icm"), {1, 0.5, 0}),
                    toWorking(Profile::named("display-p3"), {1, 0.5, 0}), 1e-3);
        VERIFY_NEAR(toWorking(sample("SwappedRedAndGreen.icc"), {1, 0, 0}), toWorking(Profile(), {0, 1, 0}), 1e-3);
        QCOMPARE(sample("Gray.icc").model(), Profile::Model::Grey);
    }

    void temperaturesOfStandardLights()
    {
        const Temperature tungsten = Temperature::of({0.44757, 0.40745});
        VERIFY_NEAR(tungsten.kelvin, 2856, 5);
        VERIFY_NEAR(tungsten.tint, 0, 0.5);
        VERIFY_NEAR(Temperature::of(d65).kelvin, 6504, 15);
        VERIFY_NEAR(Temperature::of(d65).tint, 9.6, 0.5);
        VERIFY_NEAR(Temperature::of({0.65, 0.34}).kelvin, Temperature::lowest, 1e-3);
        VERIFY_NEAR(Temperature::of({0.2, 0.2}).kelvin, Temperature::highest, 1e-3);
    }

    void temperatureIsInverted()
    {
        for (const double kelvin : {1700, 2222, 4000, 5500, 9000, 15000, 25000}) {
            for (const double tint : {-150, -20, 0, 35, 150}) {
                const Temperature found = Temperature::of(Temperature{kelvin, tint}.chromaticity());
                VERIFY_NEAR(found.kelvin, kelvin, 0.01);
                VERIFY_NEAR(found.tint, tint, 1e-4);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ColourTest)
#include "colour_test.moc"
