#include "pipeline/io/decoder.h"
#include "pipeline/sidecar/preset.h"
#include "pipeline/sidecar/preset_catalogue.h"
#include "pipeline/sidecar/setting_sets.h"
#include "pipeline/sidecar/sidecar.h"
#include "tests/support/edits.h"
#include "tests/support/make_dng.h"
#include "tests/support/near.h"
#include "tests/support/picture_files.h"
#include "tests/support/plain_files.h"
#include "tests/support/private_home.h"

#include <QDir>
#include <QTest>

using namespace calotype;
using namespace calotype::test;

namespace {

const QString mask = R"({"parts":[{"shape":"radial"}]})";

// A photo and its edit.
struct Shot {
    explicit Shot(SourcePointer photo) : source(std::move(photo)), history(History::startFor(*source)) {}

    Shot &set(const Instance &instance, const QString &key, const Value &value)
    {
        push(history, history.edit().changed(instance, key, value, *source));
        return *this;
    }
    Shot &take(const Preset &preset, double amount = 1)
    {
        history.push(preset.stepsFor(*source, history, amount), "preset");
        return *this;
    }
    Preset copy(const std::vector<Instance> &instances) const { return Preset::of(history, *source, instances); }
    Preset copyOnly(const QString &id, const QStringList &keys) const
    {
        return Preset::ofChoices(history, *source, {{{id}, keys}});
    }
    double number(const QString &id, const QString &key) const { return std::get<double>(value({id}, key)); }
    bool isOn(const QString &id) const { return history.edit().isActive({id}); }
    Value value(const Instance &instance, const QString &key) const
    {
        return history.edit().settingsFor(instance, *source).values.at(key);
    }
    double kelvin() const { return std::get<double>(value({"white_balance"}, "temperature")); }

    SourcePointer source;
    History history;
};

} // namespace

class PresetTest : public QObject {
    Q_OBJECT

    QString path(const QString &name) const { return m_folder.filePath(name); }

    Shot raw(const Vector3 &neutral = {1, 1, 1}, double baselineExposure = 0) const
    {
        const auto grey = [](int, int) { return Vector3{0.1, 0.1, 0.1}; };
        const DngCalibration srgb{21, rgbToXyz(srgbPrimaries).inverted()};
        writeDng(path("a.dng"), {32, 32}, grey,
                 {.neutral = neutral, .calibrations = {srgb}, .baselineExposure = baselineExposure});
        return Shot(decode(path("a.dng")));
    }

    Shot jpeg(const QString &name = "a.jpg") const
    {
        auto source = std::make_shared<Source>();
        source->path = path(name);
        return Shot(source);
    }

    Preset sidecarOf(const Shot &shot) const
    {
        writeSidecar(path("sidecar.xmp"), shot.history);
        return Preset::named(path("sidecar.xmp"));
    }

    Preset stored(const Preset &preset, Preset::Luts luts = Preset::Luts::ByPath) const
    {
        preset.write(path("stored.xmp"), luts);
        return Preset::read(path("stored.xmp"));
    }

    static constexpr Vector3 lamplight{1, 0.6, 0.25};
    PrivateHome m_home;
    QTemporaryDir m_folder;

private slots:
    void everyBuiltInIsListedAndUsesOnlyWhatExists()
    {
        QStringList files;
        for (const BuiltInPreset &builtIn : builtInPresets()) {
            files += builtIn.name + ".xmp";
            const Preset preset = Preset::named(builtIn.name);
            const std::vector<Settings> steps = settingsAfter(preset.stepsFor(*jpeg().source));
            QVERIFY(!steps.empty() && steps == settingsAfter(preset.stepsFor(*raw().source)));
            for (const Settings &step : steps) {
                const OperatorType *type = findOperatorType(step.instance.id);
                QVERIFY2(type && type->id != "exposure", qPrintable(builtIn.name));
                QCOMPARE(step.values.size(), type->parameters.size());
                for (const Parameter &parameter : type->parameters)
                    if (parameter.lookUp)
                        parameter.lookUp(toText(step.values.at(parameter.key)));
            }
        }
        files.sort();
        QCOMPARE(QDir(":/presets").entryList(), files);
    }

    void valuesThatFollowFromOthersAreFilledIn()
    {
        const Shot slide = jpeg().take(Preset::named("slide_film"));
        const Shot chosen = jpeg().set({"film"}, "stock", slide.value({"film"}, "stock"));
        for (const QString &key : QStringList{"stock_data", "paper_data", "printed"})
            QCOMPARE(toText(slide.value({"film"}, key)), toText(chosen.value({"film"}, key)));
    }

    void aRawsDefaultLookStaysWithIt()
    {
        const Preset preset = sidecarOf(raw().set({"exposure"}, "ev", 1.0));
        QCOMPARE(jpeg().take(preset).history.steps().size(), 1);
        Shot bright = raw({1, 1, 1}, 2);
        const Value baseline = bright.value({"input"}, "baseline");
        QVERIFY(baseline != raw().value({"input"}, "baseline"));
        QVERIFY(bright.take(preset).value({"input"}, "baseline") == baseline);
    }

    void aFinishedPictureGetsNoSecondToneCurve()
    {
        Shot origin = raw().set({"input"}, "baseline", 2.0).set({"display"}, "contrast", 2.0);
        QVERIFY(jpeg().take(sidecarOf(origin)).history.steps().empty());
        QCOMPARE(raw().take(sidecarOf(origin)).history.steps().size(), 2);
        QVERIFY(!jpeg().take(sidecarOf(origin.set({"tonemap"}, "detail", 0.5))).isOn("tonemap"));
        QVERIFY(jpeg().take(sidecarOf(origin.set({"film"}, "grain", 0.5))).isOn("film"));
    }

    void unchangedToolsGoBackToEachPhotosOwnDefault()
    {
        Shot target =
            raw().set({"colour"}, "vibrance", 9.0).set({"display"}, "contrast", 2.0).set({"film"}, "grain", 0.0);
        target.take(jpeg().copy({{"colour"}, {"display"}, {"sharpen"}}));
        QVERIFY(!target.isOn("colour") && target.isOn("sharpen") && target.isOn("film"));
        target.take(jpeg().copy({{"film"}}));
        QVERIFY(target.isOn("display"));
        QCOMPARE(toText(target.value({"display"}, "contrast")), "1.6");
    }

    void switchingOffPartOfTheDefaultLookIsCarried()
    {
        Shot origin = raw();
        Settings sharpen = origin.history.edit().settingsFor({"sharpen"}, *origin.source);
        sharpen.enabled = false;
        origin.history.push(sharpen);
        QVERIFY(!raw().take(sidecarOf(origin)).isOn("sharpen"));
    }

    void whiteBalanceIsAbsoluteBetweenRawsAndElseAShift()
    {
        const Instance balance{"white_balance"};
        const double asShot = raw(lamplight).kelvin();
        QVERIFY(asShot < 4500);
        const Shot warmer = raw(lamplight).set(balance, "temperature", 1 / (1 / asShot - 20e-6));
        warmer.copy({balance}).write(path("warmer.xmp"));
        const Preset preset = Preset::read(path("warmer.xmp"));
        QCOMPARE(raw().take(preset).kelvin(), warmer.kelvin());
        const Shot finished = jpeg().take(preset);
        VERIFY_NEAR(1e6 / finished.kelvin(), 1e6 / jpeg().kelvin() - 20, 0.01);
        VERIFY_NEAR(raw(lamplight).take(finished.copy({balance})).kelvin(), warmer.kelvin(), 1);
        // A sidecar does not say what the light was as shot.
        QVERIFY(jpeg().take(sidecarOf(warmer)).history.steps().empty());

        const Preset unset = raw().set(balance, "preset", QString("as_shot")).copy({balance});
        QCOMPARE(Shot(warmer).take(unset).kelvin(), asShot);
    }

    void localEditsAreNeverReplacedByWholeOnes()
    {
        Shot target = jpeg().set({"exposure"}, "mask", mask).set({"blur"}, "mask", mask);
        const Preset preset = jpeg().set({"exposure"}, "ev", 1.0).copy({{"exposure"}, {"blur"}});
        target.take(preset).take(preset);
        QCOMPARE(maskOf(target.history.edit(), {"exposure"}), Mask::parse(mask));
        QCOMPARE(toText(target.value({"exposure", 2}, "ev")), "1");
        QVERIFY(target.isOn("blur"));
        QCOMPARE(target.history.edit().all().size(), 3);
    }

    void pathsLeadToTheSameFile()
    {
        putBytes(path("one/tables/warm.cube"), "x");
        QVERIFY(QDir().mkpath(path("two/june")) && QDir().mkpath(path("presets")));
        const Preset copied = jpeg("one/a.jpg").set({"lut"}, "file", QString("tables/warm.cube")).copy({{"lut"}});
        copied.write(path("presets/warm.xmp"));
        for (const Preset &preset : {copied, Preset::read(path("presets/warm.xmp"))})
            QCOMPARE(toText(jpeg("two/june/b.jpg").take(preset).value({"lut"}, "file")), "../../one/tables/warm.cube");
    }

    void singleSettingsLeaveTheOthersAlone()
    {
        const Shot origin = jpeg().set({"exposure"}, "contrast", 20.0).set({"exposure"}, "ev", -1.0);
        const Preset copied = origin.copyOnly("exposure", {"contrast", "blacks"});
        for (const Preset &preset : {copied, stored(copied)}) {
            const Shot target = raw().set({"exposure"}, "ev", 3.0).set({"exposure"}, "blacks", 9.0).take(preset);
            QCOMPARE(target.number("exposure", "ev"), 3);
            QCOMPARE(target.number("exposure", "contrast"), 20);
            QCOMPARE(target.number("exposure", "blacks"), 0);
            QCOMPARE(jpeg().take(preset).number("exposure", "ev"), 0);
        }

        // Of a tool that is unchanged, they are reset, and nothing is switched on.
        const Preset reset = jpeg().copyOnly("vignette", {"size"});
        const Shot target = jpeg().set({"vignette"}, "size", 9.0).set({"vignette"}, "amount", -70.0).take(reset);
        QCOMPARE(target.number("vignette", "size"), 50);
        QCOMPARE(target.number("vignette", "amount"), -70);
        QVERIFY(target.isOn("vignette") && !jpeg().take(reset).isOn("vignette"));
    }

    void storedPresetsStillSetWholeTools()
    {
        // Format 1, which names Clarity's amount and not its texture.
        const Preset vivid = Preset::named("vivid");
        for (const Preset &preset : {vivid, stored(vivid), sidecarOf(jpeg().set({"clarity"}, "amount", 12.0))}) {
            const Shot target = jpeg().set({"clarity"}, "texture", 40.0).take(preset);
            QCOMPARE(target.number("clarity", "amount"), 12);
            QCOMPARE(target.number("clarity", "texture"), 0);
        }
    }

    void everySettingIsInOneSet()
    {
        for (const OperatorType &type : operatorTypes()) {
            QStringList keys;
            for (const SettingSet &set : settingSetsOf(type))
                keys += set.keys;
            for (const Parameter &parameter : type.parameters)
                if (!parameter.hidden && parameter.key != maskKey)
                    QVERIFY2(keys.count(parameter.key) == 1, qPrintable(type.id + '.' + parameter.key));
        }
    }

    void aFilmTakesItsDataAlong()
    {
        const Shot slide = jpeg().take(Preset::named("slide_film"));
        const Shot target = jpeg().set({"film"}, "grain", 0.25).take(stored(slide.copyOnly("film", {"stock"})));
        QCOMPARE(target.number("film", "grain"), 0.25);
        for (const QString &key : QStringList{"stock", "stock_data", "paper_data", "printed"})
            QCOMPARE(toText(target.value({"film"}, key)), toText(slide.value({"film"}, key)));
    }

    void rawsAndOthersMayGetDifferentValues()
    {
        const auto balance = [](double kelvin) {
            return Settings{{"white_balance"}, 2, true, {{"preset", QString("custom")}, {"temperature", kelvin}}};
        };
        const Preset preset = stored(
            Preset::from({{balance(3200), true, Preset::Photos::Raws}, {balance(7000), true, Preset::Photos::Others}}));
        QCOMPARE(raw().take(preset).kelvin(), 3200);
        QCOMPARE(jpeg().take(preset).kelvin(), 7000);
        VERIFY_NEAR(1e6 / raw().take(preset, 0.5).kelvin(), (1e6 / 3200 + 1e6 / raw().kelvin()) / 2, 0.01);
    }

    void anAmountGoesFromThePhotosOwnSettings()
    {
        const Preset preset = jpeg()
                                  .set({"exposure"}, "contrast", 80.0)
                                  .set({"vignette"}, "amount", -40.0)
                                  .set({"curves"}, "points", QString(R"({"rgb":[[0,0.25],[1,1]]})"))
                                  .set({"monochrome"}, "filter", QString("red"))
                                  .copy({{"exposure"}, {"vignette"}, {"curves"}, {"monochrome"}});
        const Shot own = jpeg().set({"exposure"}, "contrast", 20.0);
        const Shot half = Shot(own).take(preset, 0.5);
        QCOMPARE(half.number("exposure", "contrast"), 50);
        QCOMPARE(half.number("vignette", "amount"), -20);
        QCOMPARE(half.number("monochrome", "opacity"), 0.5);
        QVERIFY(toText(half.value({"curves"}, "points")).contains("[0,0.125]"));
        QCOMPARE(Shot(own).take(preset, 2).number("exposure", "contrast"), 100);
        QVERIFY(Shot(own).take(preset, 0).history == own.history);
        for (const BuiltInPreset &builtIn : builtInPresets())
            for (const double amount : {0.01, 2.0})
                sidecarOf(raw().take(Preset::named(builtIn.name), amount)); // It throws if a value is out of range.
    }

    void anExportedPresetHasItsLut()
    {
        putBytes(path("mine/warm.cube"), "LUT_1D_SIZE 2");
        const Preset preset = jpeg().set({"lut"}, "file", QString("mine/warm.cube")).copy({{"lut"}});
        stored(preset, Preset::Luts::Packed);
        QVERIFY(QDir(path("mine")).removeRecursively() && QDir(Preset::folder()).removeRecursively());
        QVERIFY(!bytesIn(path("stored.xmp")).contains("mine/"));
        const Shot target = jpeg().take(Preset::read(path("stored.xmp")));
        QCOMPARE(bytesIn(target.source->beside(toText(target.value({"lut"}, "file")))), "LUT_1D_SIZE 2");
        QVERIFY(errorOf([&] { stored(preset, Preset::Luts::Packed); }).contains("warm.cube"));
    }

    void aRawsHeaderHasItsColour()
    {
        const Sensor decoded = raw(lamplight).source->sensor.value_or(Sensor{});
        const Sensor header = readRawHeader(path("a.dng"));
        VERIFY_NEAR(header.asShot, decoded.asShot, 0);
        VERIFY_NEAR(header.xyzToCamera.floats(), decoded.xyzToCamera.floats(), 0);
        putBytes(path("a.dng"), "broken");
        QVERIFY(errorOf([this] { readRawHeader(path("a.dng")); }).startsWith(path("a.dng")));
    }
};

QTEST_GUILESS_MAIN(PresetTest)
#include "preset_test.moc"
