#include "pipeline/core/error.h"
#include "pipeline/io/decoder.h"
#include "pipeline/metadata/exiv2_file.h"
#include "pipeline/operators/curves/curve.h"
#include "pipeline/sidecar/lightroom/conversion.h"
#include "pipeline/sidecar/lightroom/converted_preset.h"
#include "pipeline/sidecar/lightroom/geometry.h"
#include "pipeline/sidecar/record.h"
#include "tests/app/cli_process.h"
#include "tests/support/lightroom_files.h"
#include "tests/support/make_dng.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"
#include "tests/support/rendering.h"
#include "tests/support/sample_data.h"

#include <QStringEncoder>
#include <QTest>

#include <complex>

using namespace calotype;
using namespace calotype::lightroom;
using namespace calotype::test;

namespace {

using Place = std::complex<double>; // In stored pixels.

constexpr QSize stored(240, 160);

Conversion convertedEdit(const QByteArray &bytes, bool isRaw = true, int orientation = 1)
{
    return Conversion::ofEdit(DevelopSettings::parse(bytes).value_or(DevelopSettings()),
                              {stored, Orientation::fromExif(orientation)}, isRaw);
}

// As in "exposure.ev=0.5", sorted.
QString textOf(const Edit &edit)
{
    QStringList all;
    for (const Settings &settings : edit.all()) {
        if (!settings.enabled)
            all += settings.instance.name() + " off";
        for (const auto &[key, value] : settings.values)
            all += settings.instance.name() + '.' + key + '=' + toText(value);
    }
    all.sort();
    return all.join(' ');
}

QString valueOf(const Edit &edit, const QString &id, const QString &key)
{
    return edit.isActive({id}) ? toText(edit.find({id})->values.at(key)) : QString();
}

Edit storedEdit(const QString &path)
{
    return readRecord({QFileInfo(path).absoluteFilePath()}).history.value_or(History()).edit();
}

// Red and green say where a pixel is stored, and blue by how much it has been brightened.
Bitmap renderMarked(const QByteArray &xmp, int orientation)
{
    Source source = *makeSource(stored, [](int x, int y) { return Vector3{(x + 0.5) / 1000, (y + 0.5) / 1000, 0.1}; });
    source.orientation = Orientation::fromExif(orientation);
    return render(std::make_shared<Source>(source), convertedEdit(xmp, false, orientation).appliedTo({}, source));
}

Place placeOf(const Vector3 &pixel)
{
    return Place(pixel[0], pixel[1]) * 100.0 / pixel[2];
}

QByteArray attributes(const QByteArray &x, const QByteArray &y, Place place)
{
    return " crs:" + x + "='" + QByteArray::number(place.real() / stored.width(), 'f', 6) + "' crs:" + y + "='" +
           QByteArray::number(place.imag() / stored.height(), 'f', 6) + "' ";
}

Place turn(double degrees)
{
    return std::polar(1.0, qDegreesToRadians(degrees));
}

// By EXIF's table: where a point of the picture as it is shown is stored. Both run from -1 to 1.
Place storedAt(int orientation, double x, double y)
{
    return std::array<Place, 8>{
        {{x, y}, {-x, y}, {-x, -y}, {x, -y}, {y, x}, {y, -x}, {-y, -x}, {-y, x}}}[orientation - 1];
}

const Place cropCentre(128, 76);
const Place cropHalf(84, 50);
constexpr double cropAngle = -9;

QByteArray cropAttributes()
{
    return "crs:HasCrop='True' crs:CropAngle='-9'" +
           attributes("CropLeft", "CropTop", cropCentre - cropHalf * turn(cropAngle)) +
           attributes("CropRight", "CropBottom", cropCentre + cropHalf * turn(cropAngle));
}

// How many pixels of a cropped picture break a rule, in all orientations.
int faultsOf(const QByteArray &elements, const std::function<bool(Place, const Vector3 &)> &holds)
{
    int faults = 0;
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const Bitmap plain = renderMarked(lightroomXmp(cropAttributes()), orientation);
        const Bitmap edited = renderMarked(lightroomXmp(cropAttributes(), elements), orientation);
        for (int y = 0; y < plain.size().height(); ++y)
            for (int x = 0; x < plain.size().width(); ++x)
                faults += holds(placeOf(pixelOf(plain, x, y)), pixelOf(edited, x, y)) ? 0 : 1;
    }
    return faults;
}

// For a mask with one stop more. `depth` is how far inside its edge a place is, in pixels.
int faultsOfMask(const QByteArray &kind, const QByteArrayList &masks, const std::function<double(Place)> &depth)
{
    return faultsOf(correction(kind, "crs:LocalExposure2012='0.25'", masks), [&](Place place, const Vector3 &pixel) {
        return std::abs(depth(place)) < 1 || std::abs(pixel[2] - (depth(place) > 0 ? 0.2 : 0.1)) < 0.003;
    });
}

void writeGreyRaw(const QString &path, int orientation = 1)
{
    writeDng(path, {96, 64}, [](int, int) { return Vector3{0.1, 0.1, 0.1}; }, {.orientation = orientation});
}

void embed(const QString &path, const QByteArray &xmp)
{
    const Exiv2Lock lock;
    const auto image = withMetadata(path, lock);
    image->setXmpPacket(xmp.toStdString());
    image->writeXmpFromPacket(true);
    image->writeMetadata();
}

} // namespace

class LightroomTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void slidersConvert_data()
    {
        QTest::addColumn<QByteArray>("xmp");
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QString>("unmatched");
        const auto row = [](const char *name, const QByteArray &xmp, const char *settings, const char *unmatched = "") {
            QTest::newRow(name) << xmp << QString::fromUtf8(settings) << QString::fromUtf8(unmatched);
        };
        row("at rest",
            lightroomXmp("crs:WhiteBalance='As Shot' crs:Temperature='5100' crs:Exposure2012='0.00' crs:Sharpness='40' "
                         "crs:ColorNoiseReduction='25' crs:PerspectiveScale='100' crs:DefringeGreenHueLo='40' "
                         "crs:CameraProfile='Adobe Standard' crs:HasCrop='False' crs:CropLeft='0.3' crs:RedHue='0'"),
            "");
        row("attributes and elements",
            lightroomXmp("crs:Exposure2012='+0.55'", "<crs:Whites2012> -7 </crs:Whites2012>"),
            "exposure.ev=0.55 exposure.whites=-7");
        row("a nested look",
            lightroomXmp("crs:Contrast2012='5'",
                         "<crs:Look>" +
                             structure("crs:Name='Old' crs:Amount='1'",
                                       "<crs:Parameters>" +
                                           structure("crs:Exposure2012='2' crs:ConvertToGrayscale='True'",
                                                     sequence("ToneCurvePV2012", {"0, 30", "255, 255"})) +
                                           "</crs:Parameters>") +
                             "</crs:Look>"),
            "exposure.contrast=5", "Look “Old”");
        row("white balance", lightroomXmp("crs:WhiteBalance='Custom' crs:Temperature='3489' crs:Tint='+14'"),
            "white_balance.blue=0 white_balance.preset=custom white_balance.red=0 white_balance.temperature=3489 "
            "white_balance.tint=14");
        row("the process of 2010",
            lightroomXmp("crs:ProcessVersion='5.7' crs:Exposure='+0.15' crs:Brightness='50' crs:Shadows='5' "
                         "crs:FillLight='38' crs:Exposure2012='3'",
                         sequence("ToneCurve", {"0, 0", "32, 22", "64, 56", "128, 128", "192, 196", "255, 255"})),
            "exposure.ev=0.15 exposure.shadows=38");
        row("stale sliders",
            lightroomXmp("crs:ProcessVersion='6.7' crs:Exposure='1' crs:Brightness='50' crs:Dehaze='9'"),
            "dehaze.amount=9");
        row("black and white",
            lightroomXmp("crs:ConvertToGrayscale='True' crs:GrayMixerBlue='-25' crs:SaturationAdjustmentRed='30'"),
            "mixer.blue_lightness=-25 monochrome.filter=none");
        row("a monochrome profile", lightroomXmp({}, "<crs:Look crs:Name='Adobe Monochrome'/>"),
            "monochrome.filter=none");
        row("no detail", lightroomXmp("crs:EnableDetail='False' crs:Sharpness='60'"), "colour_noise off sharpen off");
        row("colours", lightroomXmp("crs:GrayMixerBlue='-25' crs:HueAdjustmentAqua='30' crs:Vibrance='8'"),
            "colour.vibrance=8 mixer.aqua_hue=30");
        row("the global wheel",
            lightroomXmp(
                "crs:SplitToningShadowHue='180' crs:SplitToningShadowSaturation='30' crs:ColorGradeGlobalSat='10'"),
            "grading.highlights_hue=0 grading.highlights_strength=10 grading.midtones_hue=0 "
            "grading.midtones_strength=10 "
            "grading.shadows_hue=180 grading.shadows_strength=20");
        row("grain", lightroomXmp("crs:GrainAmount='45' crs:GrainSize='20' crs:PostCropVignetteMidpoint='9'"),
            "grain.amount=45 grain.roughness=50 grain.size=20");
        row("no equal", lightroomXmp("crs:RedHue='4' crs:PerspectiveUpright='1' crs:OfTomorrow='3' crs:BlueHue='0'"),
            "", "OfTomorrow PerspectiveUpright RedHue");
        row("a mask with a part that has no equal",
            lightroomXmp({}, correction("MaskGroup", "crs:CorrectionName='Face' crs:LocalExposure2012='0.1'",
                                        {structure("crs:What='Mask/Gradient'"), structure("crs:What='Mask/Image'")})),
            "", "Mask “Face”");
        row("local sliders",
            lightroomXmp({}, correction("Gradient",
                                        "crs:CorrectionAmount='0.5' crs:LocalExposure2012='-0.25' crs:LocalMoire='0.2' "
                                        "crs:LocalShadows2012='0.4' crs:LocalTemperature='0.1' crs:LocalExposure='1'",
                                        {structure("crs:What='Mask/Gradient' crs:ZeroY='0.5'")})),
            "exposure:2.ev=-0.5 exposure:2.mask=Mask 1 exposure:2.shadows=20 warmth:2.mask=Mask 1 "
            "warmth:2.temperature=5",
            "LocalMoire");
    }

    void slidersConvert()
    {
        QFETCH(const QByteArray, xmp);
        const Conversion conversion = convertedEdit(xmp);
        QTEST(textOf(conversion.changes), "settings");
        QTEST(conversion.unmatched.join(' '), "unmatched");
    }

    void aFinishedPictureHasItsOwnRestAndWhiteBalance()
    {
        const QByteArray xmp =
            lightroomXmp("crs:WhiteBalance='Custom' crs:IncrementalTemperature='12' crs:Sharpness='0' "
                         "crs:ColorNoiseReduction='0'");
        const SourcePointer picture = makeSource({8, 8}, busyScene);
        const Edit edit = convertedEdit(xmp, false).appliedTo({}, *picture);
        QCOMPARE(edit.all().size(), 1U);
        QCOMPARE(valueOf(edit, "warmth", "temperature"), "12");
    }

    void theParametricCurveRisesAndComesBeforeThePoints()
    {
        const auto curveOf = [](const QByteArray &sliders, const QByteArray &elements = {}) {
            const Edit edit = convertedEdit(lightroomXmp("crs:ProcessVersion='11' " + sliders, elements)).changes;
            return CurveSet::parse(valueOf(edit, "curves", "points")).curves.front();
        };
        const Curve shadows = curveOf("crs:ParametricShadows='-60'");
        QVERIFY(shadows.at(0.15) < 0.12);
        QVERIFY(std::abs(shadows.at(0.75) - 0.75) < 1e-3);
        const Curve halved =
            curveOf("crs:ParametricShadows='-60'", sequence("ToneCurvePV2012", {"0, 0", "255, 127.5"}));
        QVERIFY(std::abs(halved.at(0.25) - shadows.at(0.25) / 2) < 1e-3);
        const Curve wild = curveOf("crs:ParametricShadows='100' crs:ParametricDarks='-100' crs:ParametricLights='100' "
                                   "crs:ParametricHighlights='-100' crs:ParametricShadowSplit='10'");
        QVERIFY(std::ranges::is_sorted(wild.points, {}, &QPointF::y));
    }

    // The photo's own orientation, and the one that it was given in Lightroom.
    void theCropIsExactHoweverThePhotoIsTurned()
    {
        for (int own = 1; own <= 8; ++own) {
            for (int shown = 1; shown <= 8; ++shown) {
                const QByteArray tag = "tiff:Orientation='" + QByteArray::number(shown) + "' ";
                const Bitmap picture = renderMarked(lightroomXmp(tag + cropAttributes()), own);
                const QSize size = picture.size();
                QCOMPARE(size, shown <= 4 ? QSize(168, 100) : QSize(100, 168));
                for (const QPoint pixel : {QPoint(), {size.width() - 1, 0}, {30, size.height() - 1}}) {
                    const Place side = storedAt(shown, (2.0 * pixel.x() + 1) / size.width() - 1,
                                                (2.0 * pixel.y() + 1) / size.height() - 1);
                    const Place wanted =
                        cropCentre +
                        Place(side.real() * cropHalf.real(), side.imag() * cropHalf.imag()) * turn(cropAngle);
                    QCOMPARE_LT(std::abs(placeOf(pixelOf(picture, pixel.x(), pixel.y())) - wanted), 0.1);
                }
            }
        }
    }

    // The numbers are from a catalogue, and the size is that of Lightroom's own export.
    void aStraightenedCropHasLightroomsSize()
    {
        const Box box = Geometry{{9504, 6336}, {}}.box({0.05499, 0.197966}, {0.94501, 0.802034}, -9.34444);
        QCOMPARE(box.size.toSize(), QSize(7725, 5150));
    }

    void masksLieWhereTheyDid()
    {
        const Place centre(110, 70);
        const Place half(50, 20);
        const QByteArray ellipse = "crs:What='Mask/CircularGradient' crs:Feather='0' crs:Angle='25'" +
                                   attributes("Left", "Top", centre - half * turn(25)) +
                                   attributes("Right", "Bottom", centre + half * turn(25));
        const auto inEllipse = [&](Place place) {
            const Place own = (place - centre) / turn(25);
            return half.imag() * (1 - std::hypot(own.real() / half.real(), own.imag() / half.imag()));
        };
        QCOMPARE(faultsOfMask("CircularGradient", {structure(ellipse + "crs:Flipped='true'")}, inEllipse), 0);
        const auto outside = [&](Place place) { return -inEllipse(place); };
        QCOMPARE(faultsOfMask("CircularGradient", {structure(ellipse + "crs:Flipped='false'")}, outside), 0);
        const QByteArray inverted = structure(ellipse + "crs:Flipped='false' crs:MaskInverted='true'");
        QCOMPARE(faultsOfMask("MaskGroup", {inverted}, outside), 0);

        const Place towardsFull = turn(130);
        const QByteArray gradient = "crs:What='Mask/Gradient'" + attributes("FullX", "FullY", centre + towardsFull) +
                                    attributes("ZeroX", "ZeroY", centre - towardsFull);
        const auto inGradient = [&](Place place) { return ((place - centre) / towardsFull).real(); };
        QCOMPARE(faultsOfMask("Gradient", {structure(gradient)}, inGradient), 0);
        const QByteArray intersected = structure(gradient + "crs:MaskBlendMode='1' crs:MaskInverted='true'");
        QCOMPARE(faultsOfMask("MaskGroup", {inverted, intersected},
                              [&](Place place) { return std::min(outside(place), inGradient(place)); }),
                 0);

        // From (72, 64) to (144, 64) with a radius of 12, and a hole of 6 at (96, 64).
        const QByteArray paint = "crs:What='Mask/Paint' crs:Flow='1' crs:CenterWeight='1' ";
        const QByteArrayList strokes{
            structure(paint + "crs:Radius='0.05'", sequence("Dabs", {"d 0.3 0.4", "d 0.6 0.4"})),
            structure(paint + "crs:Radius='0.2' crs:MaskValue='0'", sequence("Dabs", {"r 0.025", "d 0.4 0.4"}))};
        const auto inHole = [](Place place) { return 6 - std::abs(place - Place(96, 64)); };
        const auto inStroke = [&](Place place) {
            return std::min(12 - std::abs(place - Place(std::clamp(place.real(), 72.0, 144.0), 64)), -inHole(place));
        };
        QCOMPARE(faultsOfMask("Paint", strokes, inStroke), 0);
        QCOMPARE(
            faultsOfMask("MaskGroup", {structure("crs:What='Mask/Aggregate'", sequence("Masks", strokes))}, inStroke),
            0);
        QCOMPARE(faultsOfMask("Gradient", {structure(gradient), strokes.back()},
                              [&](Place place) { return std::min(inGradient(place), -inHole(place)); }),
                 0);
    }

    // A circle of 12 pixels at (96, 64), which is copied from (168, 96).
    void spotsLieWhereTheyDid()
    {
        const auto holds = [](Place place, const Vector3 &pixel) {
            const double away = std::abs(place - Place(96, 64));
            return (away > 7 && away < 15) ||
                   std::abs(placeOf(pixel) - place - (away < 12 ? Place(72, 32) : 0.0)) < 0.5;
        };
        const QByteArray circle = structure("crs:What='Mask/Ellipse' crs:X='0.4' crs:Y='0.4' crs:SizeX='0.05'");
        QCOMPARE(
            faultsOf(sequence("RetouchAreas", {structure("crs:SpotType='clone' crs:SourceX='0.7' crs:OffsetY='0.6'",
                                                         sequence("Masks", {circle}))}),
                     holds),
            0);
        QCOMPARE(faultsOf(sequence("RetouchInfo", {"centerX = 0.4, centerY = 0.4, radius = 0.05, sourceX = 0.7, "
                                                   "sourceY = 0.6, spotType = clone"}),
                          holds),
                 0);
    }

    void aTemplateIsReadHoweverItWasSaved()
    {
        const QString text = QString::fromUtf8(lightroomTemplate);
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(text);
        for (const QByteArray &bytes :
             {lightroomTemplate, QByteArray("\xef\xbb\xbf" + QByteArray(lightroomTemplate).replace("\n", "\r\n")),
              wide}) {
            const DevelopSettings settings = DevelopSettings::parse(bytes).value_or(DevelopSettings());
            QCOMPARE(settings.name, "Warm \"day\"");
            const Conversion conversion = Conversion::ofPreset(settings);
            QCOMPARE(textOf(conversion.changes), R"(colour.vibrance=15 curves.points={"rgb":[[0,0.2],[1,1]]} )"
                                                 "exposure.contrast=-20 exposure:2.ev=1 exposure:2.mask=Mask 1 "
                                                 "grading.shadows_hue=0 grading.shadows_strength=0");
            QCOMPARE(conversion.unmatched, QStringList("RedHue"));
        }
    }

    void whatIsNoPlainTableIsRefused()
    {
        const auto refusal = [](const QByteArray &bytes) { return failureOf([&] { convertedEdit(bytes); }); };
        QVERIFY(refusal("s = {\n a = tostring(1) }").contains("line 2"));
        QVERIFY(refusal("s = { a = 'open }").contains("line 1"));
        QVERIFY(refusal("s = " + QByteArray(100'000, '{')).contains("nested"));
        QVERIFY(refusal("s = {" + QByteArray(5 << 20, ' ') + "}").contains("4 MB"));
        QVERIFY(refusal("s = { type = 'Export', value = { settings = {} } }").contains("not a Develop preset"));
        QVERIFY(refusal(lightroomXmp("crs:Exposure2012='nan'")).contains("Exposure2012: 'nan' is not a number"));
    }

    void aPresetSwitchesToolsOffAndBringsNoLensProfile()
    {
        writeGreyRaw("a.dng");
        // By way of a file of ours, as an import goes.
        const auto after = [](const QByteArray &attributes) {
            putBytes("theirs.xmp", lightroomXmp(attributes));
            if (const std::optional<ConvertedPreset> converted = ConvertedPreset::read("theirs.xmp"))
                converted->preset.write("ours.xmp");
            const int status = runCli("edit a.dng --preset ours.xmp").status;
            return status == 0 && QFile::remove("ours.xmp") ? storedEdit("a.dng") : throw Error("It was not applied");
        };
        VERIFY_SUCCEEDS("edit a.dng --set monochrome.filter=red --set grain.amount=9 --set vignette.size=20");
        Edit edit = after("crs:ConvertToGrayscale='False' crs:GrainAmount='0' crs:Sharpness='0' crs:VignetteAmount='0' "
                          "crs:PostCropVignetteAmount='-10'");
        for (const QString &id : QStringList{"monochrome", "grain", "sharpen", "lens"})
            QVERIFY2(!edit.isActive({id}), qPrintable(id));
        QCOMPARE(valueOf(edit, "vignette", "size"), "20");

        edit = after("crs:VignetteAmount='-50'");
        QCOMPARE(valueOf(edit, "lens", "vignetting"), "-1");
        QCOMPARE(valueOf(edit, "lens", "profile_distortion"), "false");
        QCOMPARE(valueOf(after("crs:LensProfileEnable='1'"), "lens", "profile_distortion"), "true");
        edit = after("crs:LensProfileEnable='0'");
        QCOMPARE(valueOf(edit, "lens", "profile_distortion"), "false");
        QCOMPARE(valueOf(edit, "lens", "vignetting"), "-1");
        QCOMPARE(valueOf(after("crs:WhiteBalance='Auto' crs:Temperature='4000'"), "white_balance", "preset"), "auto");
    }

    void aLongNameIsCutBetweenCharacters()
    {
        const QByteArray start(59, 'a');
        const QByteArray name = "='" + start + "\U0001F305' ";
        putBytes("long.xmp", lightroomXmp("crs:Name" + name,
                                          correction("MaskGroup", "crs:CorrectionName" + name + "crs:LocalTint='1'",
                                                     {structure("crs:What='Mask/Gradient' crs:ZeroY='1'")})));
        const std::optional<ConvertedPreset> converted = ConvertedPreset::read("long.xmp");
        QCOMPARE(converted ? converted->name : QString(), QString::fromLatin1(start));
        writeGreyRaw("a.dng");
        VERIFY_SUCCEEDS("edit a.dng --preset long.xmp");
        QCOMPARE(storedEdit("a.dng").masks().at(0).name, QString::fromLatin1(start));
    }

    void aPresetSetsWhatItNames()
    {
        writeGreyRaw("a.dng");
        VERIFY_SUCCEEDS("edit a.dng --set exposure.ev=3 --set exposure.shadows=30 --set white_balance.tint=-20");
        putBytes("warm.xmp", lightroomXmp("crs:WhiteBalance='Custom' crs:Temperature='9000' crs:Exposure2012='0.00' "
                                          "crs:Contrast2012='20'"));
        VERIFY_SUCCEEDS("edit a.dng --preset warm.xmp");
        const Edit edit = storedEdit("a.dng");
        QCOMPARE(valueOf(edit, "exposure", "ev"), "0");
        QCOMPARE(valueOf(edit, "exposure", "contrast"), "20");
        QCOMPARE(valueOf(edit, "exposure", "shadows"), "30");
        QCOMPARE(valueOf(edit, "white_balance", "tint"), "-20");

        putBytes("tint.xmp", lightroomXmp("crs:Tint='+6'"));
        VERIFY_SUCCEEDS("edit a.dng --preset tint.xmp");
        QCOMPARE(valueOf(storedEdit("a.dng"), "white_balance", "temperature"), "9000");
        QCOMPARE(valueOf(storedEdit("a.dng"), "white_balance", "tint"), "6");

        putBytes("old.lrtemplate", lightroomTemplate);
        const Outcome exported = runCli("export a.dng -o a.png --preset old.lrtemplate");
        QCOMPARE(exported.status, 0);
        QVERIFY2(exported.errors.contains("Calibration (RedHue)"), qPrintable(exported.errors));
        putBytes("profile.xmp", lightroomXmp("crs:RGBTable='AB12'"));
        VERIFY_FAILS("edit a.dng --preset profile.xmp", 2, "RGBTable");
    }

    void anEditBecomesOneGroupAndLightroomsFileStays()
    {
        writeGreyRaw("a.dng", 6);
        VERIFY_SUCCEEDS("export a.dng -o a.jpg");
        const QByteArray xmp = lightroomXmp("tiff:Orientation='6' crs:Exposure2012='+1.25' crs:CropRight='0.5' "
                                            "crs:HasCrop='True' crs:DefringePurpleAmount='3'");
        putBytes("a.xmp", xmp);
        const Outcome outcome = runCli("edit a.dng --from-lightroom");
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.errors.contains("DefringePurpleAmount"), qPrintable(outcome.errors));
        QCOMPARE(valueOf(storedEdit("a.dng"), "exposure", "ev"), "1.25");
        VERIFY_SUCCEEDS("export a.dng -o out.png");
        QCOMPARE(decode("out.png")->size(), QSize(64, 48));
        QCOMPARE(bytesIn("a.xmp"), xmp);
        VERIFY_SUCCEEDS("edit a.dng --undo");
        QCOMPARE(readRecord({QDir().absoluteFilePath("a.dng")}).history.value_or(History()).cursor(), 0);

        // The sidecar is the raw's, and an export's settings are in its pixels.
        QVERIFY(runCli("edit a.jpg --from-lightroom").errors.contains("no Lightroom edit"));
        embed("a.jpg", lightroomXmp("crs:Exposure2012='-1' crs:AlreadyApplied='True'"));
        QVERIFY(runCli("edit a.jpg --from-lightroom").errors.contains("no Lightroom edit"));
        QVERIFY(!QFile::exists("a.jpg.xmp"));
        embed("a.jpg", lightroomXmp("crs:Exposure2012='-1' crs:AlreadyApplied='False'"));
        VERIFY_SUCCEEDS("edit a.jpg --from-lightroom");
        QCOMPARE(valueOf(storedEdit("a.jpg"), "exposure", "ev"), "-1");

        putBytes("a.xmp", xmp.first(200));
        VERIFY_FAILS("edit a.dng --from-lightroom", 1, "a.xmp");

        QVERIFY(QFile::remove("a.dng"));
        putBytes("a.xmp", lightroomXmp("xmlns:photoshop='http://ns.adobe.com/photoshop/1.0/' "
                                       "photoshop:SidecarForExtension='NEF' crs:Exposure2012='2'"));
        VERIFY_SUCCEEDS("edit a.jpg --from-lightroom");
        QCOMPARE(valueOf(storedEdit("a.jpg"), "exposure", "ev"), "-1");
    }

    void realFilesConvert()
    {
        const QString folder = sampleFile("lightroom");
        if (folder.isEmpty())
            QSKIP("There is no test data");
        const auto editIn = [&](const QString &name) { return convertedEdit(bytesIn(folder + "/edits/" + name)); };
        const Conversion brushed = editIn("lr_brush_crop_1.xmp");
        QCOMPARE(valueOf(brushed.changes, "exposure", "ev"), "0.55");
        QCOMPARE(brushed.changes.masks().size(), 2U);
        QCOMPARE(brushed.unmatched, QStringList());
        QCOMPARE(valueOf(editIn("lr_retouch.xmp").changes, "spots", "strokes").count("\"heal\""), 2);
        const auto inside = DevelopSettings::ofPhoto(sampleFile("cameras/canon_6d_lossy.dng"));
        QVERIFY(inside);
        QCOMPARE(textOf(Conversion::ofEdit(inside.value_or(DevelopSettings()), {stored, {}}, true).changes), "");
        for (const QFileInfo &file : QDir(folder + "/presets").entryInfoList(QDir::Files))
            QVERIFY(ConvertedPreset::read(file.filePath()));
        const QByteArray warm = bytesIn(folder + "/presets/only-temperature.xmp");
        const Edit changes = Conversion::ofPreset(DevelopSettings::parse(warm).value_or(DevelopSettings())).changes;
        QCOMPARE(valueOf(changes, "white_balance", "tint"), "6");
        QCOMPARE(valueOf(changes, "exposure", "ev"), "0");
    }

private:
    PrivateHome m_home;
    std::optional<WorkingFolder> m_folder;
};

QTEST_GUILESS_MAIN(LightroomTest)
#include "lightroom_test.moc"
