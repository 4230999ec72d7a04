#include "pipeline/sidecar/lightroom/panels.h"

#include "pipeline/sidecar/lightroom/local_edits.h"
#include "pipeline/sidecar/lightroom/tone_curve.h"

#include <QtMath>

#include <complex>

namespace calotype::lightroom {
namespace {

const QStringList colours{"Red", "Orange", "Yellow", "Green", "Aqua", "Blue", "Purple", "Magenta"};

class Converter {
public:
    Converter(const DevelopSettings &settings, const Geometry &geometry, Target target)
        : m_fields(settings.values), m_named(m_fields), m_target(target)
    {
        dropPanelsThatAreOff();
        // A file has the sliders of both processes, and those of the other one are stale.
        const QStringList sliders2012{"Exposure2012", "Contrast2012", "Highlights2012", "Shadows2012",
                                      "Whites2012",   "Blacks2012",   "Clarity2012",    "ToneCurvePV2012"};
        const QStringList older{"Exposure",  "Brightness",        "Contrast", "Shadows",
                                "FillLight", "HighlightRecovery", "Clarity",  "ToneCurve"};
        const auto has = [this](const QString &name) { return m_fields.has(name); };
        const bool looksOld = std::ranges::any_of(older, has) && std::ranges::none_of(sliders2012, has);
        m_isOld = m_fields.number("ProcessVersion", looksOld ? 5 : 6.7) < 6.5;
        if (m_isOld)
            m_fields.drop(sliders2012);
        m_isGrey = m_fields.flag("ConvertToGrayscale", m_fields.text("Treatment") == "Monochrome") ||
                   Fields(m_fields.value("Look")).text("Name") == "Adobe Monochrome" ||
                   m_fields.text("CameraProfile") == "Default Monochrome";

        whiteBalance();
        basicPanel();
        curves();
        colour();
        grading();
        sharpening();
        noise();
        lens();
        effects();
        profile();
        crop(geometry, settings.orientation.value_or(geometry.orientation));
        convertSpots(m_fields, geometry, m_result);
        convertMasks(m_fields, geometry, m_isOld, m_result);
        m_result.unmatched += m_fields.unread();
        m_result.unmatched.removeDuplicates();
    }

    const Conversion &result() const { return m_result; }

private:
    bool isPreset() const { return m_target == Target::Preset; }
    // A preset sets all that it names, even at rest. An edit starts from the default look, and so need not.
    bool resets(const QString &name) const { return isPreset() && m_named.has(name); }
    bool keeps(const QString &name) const { return isPreset() && !m_named.has(name); }
    void set(const QString &id, const QString &key, const Value &value) { m_result.set({id}, key, value); }

    void slider(const QString &name, const QString &id, const QString &key, double scale = 1, double rest = 0)
    {
        if (const double value = m_fields.number(name, rest); value != rest || resets(name))
            set(id, key, scale * (value - rest));
    }

    // One that only shapes an effect. Lightroom's default is not always the one here.
    void shape(const QString &name, const QString &id, const QString &key, double otherwise)
    {
        if (!keeps(name))
            set(id, key, m_fields.number(name, otherwise));
    }

    void switchOff(const QString &id) { m_result.changes.set({{id}, findOperatorType(id)->version}); }

    void dropPanelsThatAreOff()
    {
        static const std::map<QString, QStringList> panels{
            {"Calibration", {"ShadowTint", "RedHue", "RedSat", "GreenHue", "GreenSat", "BlueHue", "BlueSat"}},
            {"CircularGradientBasedCorrections", {"CircularGradientBased"}},
            {"ColorAdjustments", {"HueAdjustment", "SaturationAdjustment", "LuminanceAdjustment"}},
            {"Detail", {"Sharp", "LuminanceSmoothing", "LuminanceNoise", "ColorNoise"}},
            {"Effects", {"PostCrop", "Grain"}},
            {"GradientBasedCorrections", {"GradientBased"}},
            {"GrayscaleMix", {"GrayMixer"}},
            {"LensCorrections", {"Lens", "AutoLateralCA", "Chromatic", "Defringe", "Vignette"}},
            {"MaskGroupBasedCorrections", {"MaskGroupBased"}},
            {"PaintBasedCorrections", {"PaintBased"}},
            {"Retouch", {"Retouch"}},
            {"SplitToning", {"SplitToning", "ColorGrade"}},
            {"ToneCurve", {"ToneCurve", "Parametric"}},
            {"Transform", {"Perspective"}}};
        for (const auto &[panel, names] : panels)
            if (!m_fields.flag("Enable" + panel, true))
                m_fields.drop(names);
    }

    // Kelvins and tint are on the DNG specification's scales in both programs.
    void whiteBalance()
    {
        static const QMap<QString, Temperature> lights{{"Daylight", {5500, 10}},    {"Cloudy", {6500, 10}},
                                                       {"Shade", {7500, 10}},       {"Tungsten", {2850, 0}},
                                                       {"Fluorescent", {3800, 21}}, {"Flash", {5500, 0}}};
        const QString kind = m_fields.text("WhiteBalance");
        const bool hasKelvin = m_fields.has("Temperature") || lights.contains(kind);
        const bool hasTint = m_fields.has("Tint") || lights.contains(kind);
        const bool isAbsolute = m_target != Target::Picture && (hasKelvin || hasTint);
        const double kelvin = m_fields.number("Temperature", lights.value(kind).kelvin);
        const double tint = m_fields.number("Tint", lights.value(kind).tint);
        // An edit has what Auto found, but that does not hold for a preset's other photos.
        if (kind == "Auto" && (isPreset() || (!isAbsolute && !m_fields.has("IncrementalTemperature")))) {
            set("white_balance", "preset", QString("auto"));
        } else if (kind == "As Shot") {
            if (isPreset())
                set("white_balance", "preset", QString("as_shot"));
            if (resets("IncrementalTemperature"))
                switchOff("warmth");
        } else if (isAbsolute) {
            set("white_balance", "preset", QString("custom"));
            if (hasKelvin)
                set("white_balance", "temperature", kelvin);
            if (hasTint)
                set("white_balance", "tint", tint);
            set("white_balance", "red", 0.0);
            set("white_balance", "blue", 0.0);
        } else {
            slider("IncrementalTemperature", "warmth", "temperature");
            slider("IncrementalTint", "warmth", "tint");
        }
        m_fields.drop({"Incremental"});
    }

    void basicPanel()
    {
        slider("Texture", "clarity", "texture");
        slider("Dehaze", "dehaze", "amount");
        if (m_fields.has(m_isOld ? QString("Exposure") : QString("Exposure2012")) && !isPreset())
            m_fields.drop({"AutoTone"}); // The sliders have its result.
        if (!m_isOld) {
            slider("Exposure2012", "exposure", "ev");
            for (const QString &name : QStringList{"Contrast", "Highlights", "Shadows", "Whites", "Blacks"})
                slider(name + "2012", "exposure", name.toLower());
            slider("Clarity2012", "clarity", "amount");
            m_fields.drop(
                {"Exposure", "Brightness", "Contrast", "Shadows", "FillLight", "HighlightRecovery", "Clarity"});
            return;
        }
        // A raw's sliders did not rest at 0 then, and "Shadows" set the black point.
        const double raw = m_target == Target::Picture ? 0 : 1;
        const double stops = m_fields.number("Exposure") + (m_fields.number("Brightness", 50 * raw) - 50 * raw) / 70;
        if (stops != 0 || resets("Exposure") || resets("Brightness"))
            set("exposure", "ev", stops);
        slider("Contrast", "exposure", "contrast", 0.8, 25 * raw);
        slider("HighlightRecovery", "exposure", "highlights", -0.8);
        slider("FillLight", "exposure", "shadows");
        slider("Shadows", "exposure", "blacks", -2, 5 * raw);
        slider("Clarity", "clarity", "amount", 0.6);
    }

    void curves()
    {
        const QString name = m_isOld ? QString("ToneCurve") : QString("ToneCurvePV2012");
        Curve points = pointCurve(m_fields, name);
        if (m_isOld && m_target != Target::Picture && m_fields.has(name))
            points = withoutMediumContrast(points);
        CurveSet all{{withParametricCurve(m_fields, points)}};
        for (const auto &[index, channel] : {std::pair<int, QString>(1, "Red"), {2, "Green"}, {3, "Blue"}}) {
            const Curve curve = pointCurve(m_fields, name + channel);
            // Lightroom tints its greys with these. Here they come before the greys are made.
            if (!m_isGrey)
                all.curves[index] = curve;
            else if (curve != Curve())
                m_result.unmatched += name + channel;
        }
        if (const QString json = all.toJson(); !json.isEmpty() || resets(name))
            set("curves", "points", json);
        m_fields.drop({"ToneCurve"});
    }

    void colour()
    {
        if (m_isGrey) {
            set("monochrome", "filter", QString("none"));
            for (const QString &name : colours)
                slider("GrayMixer" + name, "mixer", name.toLower() + "_lightness");
        } else {
            if (resets("ConvertToGrayscale") || resets("Treatment"))
                switchOff("monochrome");
            slider("Vibrance", "colour", "vibrance");
            slider("Saturation", "colour", "saturation");
            for (const QString &name : colours) {
                slider("HueAdjustment" + name, "mixer", name.toLower() + "_hue");
                slider("SaturationAdjustment" + name, "mixer", name.toLower() + "_saturation");
                slider("LuminanceAdjustment" + name, "mixer", name.toLower() + "_lightness");
            }
            m_fields.drop({"AutoGrayscaleMix"});
        }
        m_fields.drop({"GrayMixer", "Vibrance", "Saturation", "HueAdjustment", "LuminanceAdjustment"});
    }

    // The global wheel is added to each of the three.
    void grading()
    {
        const auto tint = [&](const QString &hue, const QString &saturation) {
            return std::polar(std::abs(m_fields.number(saturation)), qDegreesToRadians(m_fields.number(hue)));
        };
        const std::complex<double> global = tint("ColorGradeGlobalHue", "ColorGradeGlobalSat");
        const auto range = [&](const QString &key, const QString &name, const QString &hue, const QString &saturation) {
            if (const std::complex<double> sum = global + tint(hue, saturation); sum != 0.0 || resets(saturation)) {
                set("grading", key + "_hue", std::fmod(qRadiansToDegrees(std::arg(sum)) + 360, 360));
                set("grading", key + "_strength", std::abs(sum));
            }
            if (const double lift = m_fields.number(name) + m_fields.number("ColorGradeGlobalLum");
                lift != 0 || resets(name))
                set("grading", key + "_lightness", lift);
        };
        range("shadows", "ColorGradeShadowLum", "SplitToningShadowHue", "SplitToningShadowSaturation");
        range("midtones", "ColorGradeMidtoneLum", "ColorGradeMidtoneHue", "ColorGradeMidtoneSat");
        range("highlights", "ColorGradeHighlightLum", "SplitToningHighlightHue", "SplitToningHighlightSaturation");
        if (m_result.changes.find({"grading"}) || isPreset())
            slider("SplitToningBalance", "grading", "balance");
        else
            m_fields.drop({"SplitToningBalance", "ColorGradeBlending"});
    }

    // What Sharpening and Color noise reduction are at if the file does not say.
    double usualDetail() { return m_target != Target::Picture && m_fields.flag("EnableDetail", true) ? 25 : 0; }

    // A raw starts at 25, or in later versions at 40. Either becomes the 1 that it starts at here.
    void sharpening()
    {
        const double given = m_fields.number("Sharpness", usualDetail());
        const double usual = m_target == Target::Picture ? 50 : std::clamp(given, 25.0, 40.0);
        const double amount = given / usual * (1 + 0.005 * (m_fields.number("SharpenDetail", 25) - 25));
        const double radius = m_fields.number("SharpenRadius", 1);
        const double masking = m_fields.number("SharpenEdgeMasking");
        if (given <= 0) {
            switchOff("sharpen");
        } else if (amount != 1 || radius != 1 || masking != 0 || m_target != Target::Raw) {
            if (!keeps("Sharpness") || !keeps("SharpenDetail"))
                set("sharpen", "amount", amount);
            if (m_fields.has("SharpenRadius"))
                set("sharpen", "radius", radius);
            if (m_fields.has("SharpenEdgeMasking"))
                set("sharpen", "threshold", 0.5 + 0.03 * masking);
        }
    }

    void noise()
    {
        // Denoise measures the noise. A small amount in Lightroom is a wish to keep most of the grain.
        if (const double amount = m_fields.number("LuminanceSmoothing"); amount > 0) {
            set("denoise", "strength", std::max(50.0, 25 + amount / 2));
            set("denoise", "grain", std::max(10.0, 100 * std::pow(std::max(0.0, 1 - amount / 50), 2)));
        } else {
            if (resets("LuminanceSmoothing"))
                switchOff("denoise");
            m_fields.drop({"LuminanceNoise"});
        }
        const double rest = usualDetail();
        if (const double amount = m_fields.number("ColorNoiseReduction", rest); amount <= 0) {
            switchOff("colour_noise");
            m_fields.drop({"ColorNoise"});
        } else if (amount != rest || resets("ColorNoiseReduction")) {
            set("colour_noise", "amount", std::min(2 * amount, 50 + (amount - 25) * 2 / 3));
        }
    }

    void lens()
    {
        // A raw's default look has it already.
        if (m_fields.flag("AutoLateralCA") && isPreset())
            set("fringes", "amount", 100.0);
        const bool hasProfile = m_fields.flag("LensProfileEnable");
        if (hasProfile) {
            set("lens", "profile_fringes", true);
            for (const QString &name : QStringList{"Distortion", "Vignetting"}) {
                const QString scale = "LensProfile" + name + "Scale";
                const double percent = m_fields.number(scale, 100);
                set("lens", "profile_" + name.toLower(), percent >= 50);
                if (percent != 0 && percent != 100)
                    m_result.unmatched += scale;
            }
        } else {
            m_fields.drop({"LensProfile"});
        }
        slider("LensManualDistortionAmount", "lens", "distortion", 0.15);
        slider("VignetteAmount", "lens", "vignetting", 0.02);
        if (const double midpoint = m_fields.number("VignetteMidpoint", 50); m_fields.number("VignetteAmount") != 0)
            set("lens", "falloff", 1.5 * std::exp2(midpoint / 50));
        if (hasProfile || m_fields.number("LensManualDistortionAmount") != 0 || m_fields.number("VignetteAmount") != 0)
            return;
        // As an entry that is off, these go back to the default look. So a profile that is in the raw stays on, as it
        // does in Lightroom.
        if (resets("LensProfileEnable"))
            for (const QString &key : QStringList{"profile_distortion", "profile_fringes", "profile_vignetting"})
                set("lens", key, false);
        if (const Settings *named = m_result.changes.find({"lens"})) {
            Settings atRest = *named;
            atRest.enabled = false;
            m_result.changes.set(std::move(atRest));
        }
    }

    void effects()
    {
        if (const double amount = m_fields.number("PostCropVignetteAmount"); amount != 0) {
            set("vignette", "amount", amount);
            shape("PostCropVignetteMidpoint", "vignette", "size", 50);
            shape("PostCropVignetteFeather", "vignette", "feather", 50);
            shape("PostCropVignetteRoundness", "vignette", "roundness", 0);
            if (!keeps("PostCropVignetteHighlightContrast"))
                set("vignette", "highlights", 30 + 0.7 * m_fields.number("PostCropVignetteHighlightContrast"));
            if (m_fields.number("PostCropVignetteRoundness") < 0)
                m_result.unmatched += "PostCropVignetteRoundness";
        } else if (resets("PostCropVignetteAmount")) {
            switchOff("vignette");
        }
        if (const double amount = m_fields.number("GrainAmount"); amount > 0) {
            set("grain", "amount", amount);
            shape("GrainSize", "grain", "size", 25);
            shape("GrainFrequency", "grain", "roughness", 50);
        } else if (resets("GrainAmount")) {
            switchOff("grain");
        }
        m_fields.drop({"PostCropVignette", "Grain"});
    }

    // The default look stands in for Adobe's plain ones.
    void profile()
    {
        const QStringList plain{"",         "Adobe Standard", "Adobe Color",       "Adobe Monochrome",
                                "Embedded", "Default Color",  "Default Monochrome"};
        if (const QString name = m_fields.text("CameraProfile"); !plain.contains(name) && !name.startsWith("ACR "))
            m_result.unmatched += labelled("CameraProfile", name);
        Fields look(m_fields.value("Look"));
        if (const QString name = look.text("Name"); !plain.contains(name) && look.number("Amount", 1) != 0)
            m_result.unmatched += labelled("Look", name);
    }

    void crop(const Geometry &geometry, const Orientation &shown)
    {
        const QPointF first(m_fields.number("CropLeft"), m_fields.number("CropTop"));
        const QPointF second(m_fields.number("CropRight", 1), m_fields.number("CropBottom", 1));
        const double angle = m_fields.number("CropAngle");
        std::optional<Box> kept;
        if (m_fields.flag("HasCrop", true) && (!first.isNull() || second != QPointF(1, 1) || angle != 0))
            kept = geometry.box(first, second, angle);
        if (kept && kept->size.isEmpty()) {
            m_result.unmatched += "HasCrop";
            kept.reset();
        }
        const crop::CropParameters crop = geometry.cropTo(kept, shown);
        if (crop.turns != 0 || crop.flipHorizontal) {
            set("crop", "turns", double(crop.turns));
            set("crop", "flip_horizontal", crop.flipHorizontal);
        }
        if (!kept)
            return;
        set("crop", "ratio", crop::freeRatio);
        for (const auto &[key, value] : {std::pair<QString, float>("angle", crop.angle),
                                         {"x", crop.x},
                                         {"y", crop.y},
                                         {"width", crop.width},
                                         {"height", crop.height}})
            set("crop", key, double(value));
    }

    Fields m_fields;
    Fields m_named; // With those of panels that are off, which count as at rest.
    Target m_target;
    bool m_isOld = false; // Of a process before 2012's.
    bool m_isGrey = false;
    Conversion m_result;
};

} // namespace

Conversion convertPanels(const DevelopSettings &settings, const Geometry &geometry, Target target)
{
    return Converter(settings, geometry, target).result();
}

} // namespace calotype::lightroom
