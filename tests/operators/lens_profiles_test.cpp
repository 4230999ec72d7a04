// Finding a lens in lensfun's database, correcting by its profile, and keeping that in an edit.

#include "pipeline/edit/operator_type.h"
#include "pipeline/operators/lens/calibration.h"
#include "pipeline/operators/lens/data_folders.h"
#include "tests/support/near.h"
#include "tests/support/refusal.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_data.h"

#include <QTemporaryDir>
#include <QTest>

#include <exiv2/exiv2.hpp>
#include <lensfun/lensfun.h>

using namespace calotype;
using namespace calotype::test;

class LensProfilesTest : public QObject {
    Q_OBJECT

    SourcePointer shotWith(const char *camera, const char *lens, int focalLength, QSize size, const Scene &scene,
                           const std::map<std::string, std::string> &otherTags = {})
    {
        auto source = std::make_shared<Source>(*makeSource(size, scene));
        source->path = m_folder.filePath(QString::number(source->id) + ".jpg");
        const auto file = Exiv2::ImageFactory::create(Exiv2::ImageType::jpeg, source->path.toStdString());
        Exiv2::ExifData &exif = file->exifData();
        exif["Exif.Image.Make"] = QByteArray(camera).startsWith("NIKON") ? "NIKON CORPORATION" : "Canon";
        exif["Exif.Image.Model"] = camera;
        exif["Exif.Photo.LensModel"] = lens;
        exif["Exif.Photo.FocalLength"] = Exiv2::URational(focalLength, 1);
        exif["Exif.Photo.FNumber"] = Exiv2::URational(56, 10);
        for (const auto &[key, value] : otherTags)
            exif[key] = value;
        file->writeMetadata();
        return source;
    }

    QTemporaryDir m_folder;

private slots:
    static void profilesMatchLensfun_data()
    {
        QTest::addColumn<QString>("camera");
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("focalLength");
        QTest::addColumn<QSize>("size");
        const auto add = [](const char *tag, const char *camera, const char *name, int focalLength, QSize size) {
            QTest::newRow(tag) << QString::fromUtf8(camera) << QString::fromUtf8(name) << focalLength << size;
        };
        add("kit zoom", "NIKON D5000", "Nikon AF-S DX Zoom-Nikkor 18-55mm f/3.5-5.6G VR", 19, {600, 400});
        add("portrait", "Canon EOS 6D", "Canon EF 24-105mm f/4L IS USM", 26, {400, 600});
        add("smaller sensor", "Canon EOS 550D", "Canon EF 20mm f/2.8 USM", 20, {600, 400});
    }

    void profilesMatchLensfun()
    {
        QFETCH(QString, camera);
        QFETCH(QString, name);
        QFETCH(int, focalLength);
        QFETCH(QSize, size);
        const auto rendered = [&](const Scene &scene, const QStringList &settings) {
            const SourcePointer source = shotWith(qPrintable(camera), qPrintable(name), focalLength, size, scene);
            return render(source, settings);
        };
        const Bitmap columns =
            rendered([](int x, int) { return Vector3{1.0 * x, 1.0 * x, 1.0 * x}; }, {"lens.profile_vignetting=false"});
        const Bitmap rows =
            rendered([](int, int y) { return Vector3{1.0 * y, 1.0 * y, 1.0 * y}; }, {"lens.profile_vignetting=false"});
        const Bitmap gains = rendered([](int, int) { return Vector3{1, 1, 1}; },
                                      {"lens.profile_distortion=false", "lens.profile_fringes=false"});

        lfDatabase database;
        QVERIFY(lens::loadNewestData(database));
        const lfCamera **cameras = database.FindCamerasExt(nullptr, qPrintable(camera));
        const lfLens **lenses = database.FindLenses(cameras[0], nullptr, qPrintable(name));
        // Lensfun's versions differ by part of a pixel in where a picture ends, so it gets far finer pixels.
        constexpr int fine = 64;
        const auto finely = [](double place) { return float((place + 0.5) * fine); };
        lfModifier modifier(lenses[0], cameras[0]->CropFactor, size.width() * fine + 1, size.height() * fine + 1);
        modifier.Initialize(lenses[0], LF_PF_F32, float(focalLength), 5.6F, 1000, 1, lenses[0]->Type,
                            LF_MODIFY_DISTORTION | LF_MODIFY_TCA | LF_MODIFY_VIGNETTING, false);
        lf_free(static_cast<void *>(lenses));
        lf_free(static_cast<void *>(cameras));

        const QPointF centre(size.width() / 2.0 - 0.5, size.height() / 2.0 - 0.5);
        const auto expected = [&](QPoint pixel, double zoom) {
            const QPointF point = centre + (pixel - centre) * zoom;
            std::array<float, 6> found{};
            modifier.ApplySubpixelGeometryDistortion(finely(point.x()), finely(point.y()), 1, 1, found.data());
            for (float &value : found)
                value = value / fine - 0.5F;
            return found;
        };
        // Lensfun's own automatic scale has a safety margin, so one pixel tells what ours is.
        double zoom = 1;
        for (int pass = 0; pass < 20; ++pass)
            zoom *= (pixelOf(columns, 10, 10)[1] - centre.x()) / (expected({10, 10}, zoom)[2] - centre.x());
        VERIFY_NEAR(zoom, 1 / modifier.GetAutoScale(false), 0.004);
        QVERIFY(std::abs(pixelOf(columns, 100, 100)[1] - 100) > 0.2 && pixelOf(gains, 0, 0)[1] > 1.05);

        for (int y = 4; y < size.height() - 4; y += 13) {
            for (int x = 4; x < size.width() - 4; x += 13) {
                const Vector3 across = pixelOf(columns, x, y);
                const Vector3 down = pixelOf(rows, x, y);
                VERIFY_NEAR((std::array{across[0], down[0], across[1], down[1], across[2], down[2]}),
                            expected({x, y}, zoom), 0.01);
                alignas(16) std::array<float, 3> gain{1, 1, 1};
                modifier.ApplyColorModification(gain.data(), finely(x), finely(y), 1, 1, LF_CR_3(RED, GREEN, BLUE), 0);
                VERIFY_NEAR(pixelOf(gains, x, y)[1] / gain[1], 1, 0.001);
            }
        }
    }

    void anEditKeepsItsOwnCalibration()
    {
        const char *name = "Canon EF 24-105mm f/4L IS USM";
        const auto white = [](int, int) { return Vector3{1, 1, 1}; };
        const SourcePointer source = shotWith("Canon EOS 6D", name, 24, {30, 20}, white);
        Settings settings = editOf(*source, {"lens.enabled=true"}).all().front();
        auto calibration = lens::Calibration::inUse(toText(settings.values.at("calibration")), *source);
        QCOMPARE(calibration.lens.toUtf8(), name);
        QCOMPARE(calibration.shot, "Canon EOS 6D, 24 mm, f/5.6, 0 m"); // As released versions have stored it.

        // As if the database had been another when the edit was made.
        calibration.vignetting = {0.25};
        settings.values["calibration"] = calibration.toJson();
        Edit old;
        old.set(settings);
        VERIFY_NEAR(pixelOf(render(source, old), 3, 3)[1], 4, 1e-4);

        // It must not bring its profile to another shot.
        const SourcePointer other = shotWith("Canon EOS 6D", name, 70, {30, 20}, white);
        QCOMPARE(largestDifference(render(other, old), render(other, {"lens.enabled=true"})), 0.0);
    }

    void aDamagedCalibrationIsNotReplacedQuietly()
    {
        const Parameter &parameter = *findOperatorType("lens")->parameter("calibration");
        const auto reason = [&](const QString &text) {
            return refusal(Error::Kind::Usage, [&] { parameter.parse(text); });
        };
        QVERIFY(reason("{cut short").contains("it is not JSON"));
        QVERIFY(reason("[]").contains("braces"));
        QVERIFY(reason(R"({"red":[1,"two"]})").contains("red[1]: a number"));
        QCOMPARE(toText(parameter.parse({})), "");
    }

    void lensesAreFoundByTheirMetadata()
    {
        const auto found = [&](const char *camera, const char *name, int focalLength) {
            return lens::Calibration::lookUp(*shotWith(camera, name, focalLength, {2, 2}, busyScene)).lens;
        };
        QCOMPARE(found("Canon EOS 6D", "EF24-105mm f/4L IS USM", 50), "Canon EF 24-105mm f/4L IS USM");
        QVERIFY(found("Canon PowerShot G12", "", 8).contains("G12"));
        QCOMPARE(found("Canon EOS 6D", "EF24-105mm f/4L IS USM", 300), QString());
        QCOMPARE(found("Canon EOS 6D", "Bottle end 50mm f/2", 50), QString());
        for (const char *nameless : {"", "----", "0.0 mm f/0.0", "50mm f/1.8"})
            QCOMPARE(found("Canon EOS 6D", nameless, 50), QString());
    }

    // Each is held against an older camera with the same sensor.
    void aCameraThatLensfunDoesNotKnowGetsItsProfile()
    {
        using Tags = std::map<std::string, std::string>;
        const auto stops = [&](const char *camera, Tags tags = {}, const lens::LensChoice &choice = {}) {
            tags["Exif.Photo.FNumber"] = "18/10";
            const SourcePointer source = shotWith(camera, "EF50mm f/1.8 STM", 50, {6, 4}, busyScene, tags);
            return -std::log2(valueOf(lens::Calibration::lookUp(*source, choice).vignetting, 1));
        };
        const double cropped = stops("Canon EOS 750D");
        const double full = stops("Canon EOS 6D");
        VERIFY_NEAR(cropped, 0.9, 0.1);
        QVERIFY(full > 2);
        VERIFY_NEAR(stops("Canon EOS R7"), cropped, 0.05);
        VERIFY_NEAR(stops("Canon EOS R7", {}, {"Canon EF 50mm f/1.8 STM"}), cropped, 0.05);
        VERIFY_NEAR(stops("Canon EOS R500"), cropped, 0.05);
        VERIFY_NEAR(stops("Canon EOS R6 Mark IX"), full, 0.1);
        VERIFY_NEAR(stops("Canon Future", {{"Exif.Photo.FocalLengthIn35mmFilm", "80"}}), cropped, 0.05);
        VERIFY_NEAR(stops("Canon Future", {{"Exif.Photo.FocalPlaneXResolution", "6960000/878"},
                                           {"Exif.Photo.PixelXDimension", "6960"},
                                           {"Exif.Photo.PixelYDimension", "4640"}}),
                    cropped, 0.05);
        // On an adapter that lensfun does not list.
        VERIFY_NEAR(stops("ILCE-7M3", {{"Exif.Image.Make", "SONY"}}), full, 0.1);
    }

    void aLensCanBeChosenByHand()
    {
        const char *name = "Canon EF 24-105mm f/4L IS USM";
        const QString chosen = "lens.model=" + QString::fromUtf8(name);
        const Bitmap matched = render(shotWith("Canon EOS 6D", name, 35, {90, 60}, busyScene), {"lens.enabled=true"});
        const SourcePointer nameless = shotWith("Canon EOS 6D", "", 35, {90, 60}, busyScene);
        QVERIFY(largestDifference(render(nameless, {"lens.enabled=true"}), matched) > 0.1);
        QCOMPARE(largestDifference(render(nameless, {chosen}), matched), 0.0);

        // A scan, or a lens without contacts, says nothing at all.
        const SourcePointer silent = makeSource({90, 60}, busyScene);
        Edit told = editOf(*silent, {chosen, "lens.focal_length=35", "lens.aperture=5.6"});
        // The sensor is then taken for the one that was calibrated, which is not quite this camera's size.
        VERIFY_NEAR(meanDifference(render(silent, told), matched), 0, 0.005);
        QCOMPARE(lens::Calibration::lookUp(*silent, {QString::fromUtf8(name)}).focalLength, 24.0);

        QVERIFY(refusal(Error::Kind::Usage, [&] {
                    editOf(*silent, {"lens.model=24-105 canon"});
                }).contains(QString::fromUtf8(name)));
        told.set(told.changed({"lens"}, "model", QString("Bottle end"), *silent));
        QVERIFY(refusal(Error::Kind::Failure, [&] { render(silent, told); }).contains("no profile"));
    }

    static void aMakerNoteNamesTheLens()
    {
        Source source;
        source.path = sampleFile("raw/nikon_d5000_bracket_mid.dng");
        if (source.path.isEmpty())
            QSKIP("CALOTYPE_TEST_DATA is not set");
        QCOMPARE(lens::Calibration::lookUp(source).lens, "Nikon AF-S DX Zoom-Nikkor 18-55mm f/3.5-5.6G VR");
    }
};

QTEST_GUILESS_MAIN(LensProfilesTest)
#include "lens_profiles_test.moc"
