#include "pipeline/io/blur_radius.h"
#include "pipeline/io/overview.h"
#include "pipeline/operators/keywords.h"
#include "pipeline/operators/regression/noise.h"
#include "pipeline/operators/table.h"

namespace calotype::operators {
namespace {

// Each round's correction is raised to a power. These are the steps of Chebyshev's iteration, with which four rounds do
// the work of about fifteen.
constexpr std::array powers{1.0F, 1.4F, 2.8F, 8.0F};

// None for a Gaussian so narrow that it blurs nothing.
int reachOf(double sigma)
{
    return sigma < 0.3 ? 0 : int(std::ceil(2.4 * sigma));
}

// From the middle outward.
std::vector<float> gaussianTaps(double sigma)
{
    std::vector<float> taps{1};
    float sum = 1;
    for (int tap = 1; tap <= reachOf(sigma); ++tap)
        sum += 2 * taps.emplace_back(float(std::exp(-tap * tap / (2 * sigma * sigma))));
    for (float &tap : taps)
        tap /= sum;
    return taps;
}

std::optional<double> knownRadius(const SourceInfo &source)
{
    if (!source.overview || !source.overview->blurRadius.valid())
        return {};
    return source.overview->blurRadius.get();
}

// kernels/capture_sharpen.cl has the method. It follows the denoisers and comes before anything resamples the picture
// or bends its tones, as only there is the blur still the camera's.
struct CaptureSharpen : PixelOperator {
    float amount = 60; // All of it is too much on top of the default look's sharpening.
    float radius = 0;
    float threshold = 50;

    static void describe(Table<CaptureSharpen> &table)
    {
        table.type = {.id = "capture_sharpen",
                      .label = Text::tr("Capture sharpening"),
                      .tooltip =
                          Text::tr("Measures the blur of the lens and the sensor, and undoes it. Judge it at 100%"),
                      .keywords = Keywords::tr("capture sharpening, deconvolution, deblur, diffraction"),
                      .stage = Stage::Denoise,
                      .panel = {.section = ToolSection::Detail, .order = 35},
                      .programs = {"capture_sharpen", "regression", "regression_noise"},
                      .costly = true};
        table.number(&CaptureSharpen::amount,
                     positiveSlider("amount", Text::tr("Amount"), Text::tr("How much of the blur to undo")));
        table.number(&CaptureSharpen::radius,
                     {.key = "radius",
                      .label = Text::tr("Radius"),
                      .tooltip = Text::tr("The size of the blur. It starts as measured, and 0 also stands for that"),
                      .range = {0, 2},
                      .unit = Unit::Pixels,
                      .measured = true});
        table.number(&CaptureSharpen::threshold,
                     positiveSlider("threshold", Text::tr("Threshold"),
                                    Text::tr("At 50 it spares what varies no more than noise. Higher spares more")));
    }

    void setDefaults(const SourceInfo &source) override { radius = float(knownRadius(source).value_or(0)); }

    // A paste does not decode the photos that it goes to, and so leaves them no radius.
    void prepare(const Source &source) override
    {
        if (radius == 0) {
            const std::optional<double> known = knownRadius(source);
            radius = float(known ? *known : blurRadiusOf(source));
        }
    }

    int margin(const Raster &raster) const override
    {
        return amount == 0 ? 0 : 2 * int(powers.size()) * reachOf(radius * raster.scale);
    }

    Image render(Context &context, const Image &in) const override
    {
        const int around = margin(context.raster());
        if (around == 0)
            return in;
        constexpr const char *program = "capture_sharpen";
        Queue &queue = context.queue();
        const regression::Noise noise = regression::NoiseProfile::of(context).at(-std::log2(context.scale()));
        const double sigma = radius * context.scale();
        const int reach = reachOf(sigma);
        const Buffer taps = queue.table(hashOf(QStringLiteral("capture"), sigma), [&] { return gaussianTaps(sigma); });

        const Image light = queue.compute({program, "capture_light"}, grown(context.rect(), around), 1, in);
        const Image bounds = queue.compute({program, "capture_bounds"}, grown(light.rect(), -2 * reach), 2, light);
        Image estimate = light;
        for (const float power : powers) {
            const Image ratio = queue.compute({program, "capture_ratio"}, grown(estimate.rect(), -reach), 1, light,
                                              estimate, taps, reach);
            estimate = queue.compute({program, "capture_correct"}, grown(ratio.rect(), -reach), 1, estimate, ratio,
                                     bounds, taps, reach, power);
        }
        const Image luma = regression::toBasis(queue, context.source(), in, {}, grown(context.rect(), 2));
        return context.map(program, in, light, estimate, luma, noise, std::exp2((threshold - 50) / 12.5F),
                           amount / 100);
    }
};

} // namespace

OperatorType captureSharpenType()
{
    return typeOf<CaptureSharpen>();
}

} // namespace calotype::operators
