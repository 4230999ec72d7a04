#include "pipeline/develop/denoised_mosaic.h"
#include "pipeline/edit/json_fields.h"
#include "pipeline/io/overview.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

// A mosaic's noise, as an edit stores it.
struct StoredNoise {
    QString photo{}; // Sensor::fingerprint.
    MosaicNoise noise{};

    void list(JsonFields &fields)
    {
        constexpr Range any{0, 1e15};
        fields.text("photo", photo);
        fields.number("shot", noise.shot, any);
        fields.number("read", noise.read, any);
    }

    static StoredNoise fromJson(const QString &text)
    {
        StoredNoise stored;
        if (!text.isEmpty())
            JsonFields::read(text, [&](JsonFields &fields) { stored.list(fields); });
        return stored;
    }
};

std::optional<MosaicNoise> measuredNoise(const SourceInfo &source)
{
    if (!source.overview || !source.overview->noise.valid())
        return {};
    return source.overview->noise.get();
}

// The one tool for noise. The network is a way to develop a mosaic; the other methods are operators of their own.
struct Denoise : RawOperator {
    enum class Method { Automatic, Regression, NonLocalMeans };

    Method method = Method::Automatic;
    float strength = 50;
    float grain = 10;
    QString measurement;

    static void describe(Table<Denoise> &table)
    {
        table.type = {.id = "denoise",
                      .label = Text::tr("Noise reduction"),
                      .tooltip = Text::tr("Measures the photo's noise and removes it. Judge it at 100%"),
                      .keywords = Keywords::tr("noise reduction, denoise, NR, luminance noise, high ISO"),
                      .stage = Stage::Raw,
                      .panel = {.section = ToolSection::Detail, .order = 12, .unfolded = true},
                      .extraPrograms = {"denoise", "network"},
                      .costly = true};
        table.number(&Denoise::strength,
                     positiveSlider("strength", Text::tr("Strength"),
                                    Text::tr("At 50 it goes by the noise that it measured. Higher smooths more")));
        table.number(&Denoise::grain,
                     positiveSlider("grain", Text::tr("Grain"),
                                    Text::tr("How much of the grain to keep. A little keeps skin and stone natural")));
        table.choice(
            &Denoise::method,
            {.key = "method",
             .label = Text::tr("Method"),
             .tooltip = Text::tr("Automatic is a neural network for raws, and Classic for other photos. Classic is "
                                 "local regression, and Smooth is non-local means")},
            {{"auto", Text::tr("Automatic")}, {"regression", Text::tr("Classic")}, {"nlmeans", Text::tr("Smooth")}});
        table.data(&Denoise::measurement,
                   {.key = "measurement", .hidden = true, .measured = true, .check = StoredNoise::fromJson});
    }

    void setDefaults(const SourceInfo &source) override
    {
        // A 3D render has no grain worth keeping.
        if (source.hasPasses)
            grain = 0;
        if (const auto noise = measuredNoise(source); noise && source.sensor && !source.sensor->fingerprint.isEmpty()) {
            StoredNoise stored{source.sensor->fingerprint, *noise};
            measurement = JsonFields::write([&](JsonFields &fields) { stored.list(fields); }, JsonFields::Digits::All);
        }
    }

    // It suits any kind of file.
    std::optional<Settings> transfer(const Settings &settings, const SettingsTransfer &) const override
    {
        return settings;
    }

    // Each 25 of strength acts as if the noise's deviation were twice as large.
    double varianceFactor() const { return std::exp2((strength - 50) / 12.5); }

    std::optional<Settings> substitute(const Source &source) const override
    {
        if (strength == 0 || (method == Method::Automatic && DenoisedMosaic::suits(source)))
            return {};
        const bool fits = method != Method::NonLocalMeans;
        Settings settings = findOperatorType(fits ? QString("regression") : QString("nlmeans"))->defaults(source);
        settings.values["strength"] = fits ? strength / 100.0 : 50 * varianceFactor();
        settings.values["luma"] = 1 - grain / 100.0;
        return settings;
    }

    void configure(Development &development, const Source &source) const override
    {
        // The scale never reaches no noise, and the network would still replace the demosaic and Colour noise.
        if (strength == 0)
            return;
        const StoredNoise stored = StoredNoise::fromJson(measurement);
        const bool fits = source.sensor && !stored.photo.isEmpty() && stored.photo == source.sensor->fingerprint;
        const MosaicNoise noise = fits ? stored.noise : measuredNoise(source).value_or(MosaicNoise());
        development.denoising = {{noise.shot * varianceFactor(), noise.read * varianceFactor()}, grain / 100};
    }
};

} // namespace

OperatorType denoiseType()
{
    return typeOf<Denoise>();
}

} // namespace calotype::operators
