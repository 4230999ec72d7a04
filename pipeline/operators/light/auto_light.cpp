#include "pipeline/operators/light/auto_light.h"

#include "pipeline/engine/linear_pixels.h"
#include "pipeline/operators/light/tonal_range.h"

#include <numeric>

namespace calotype {
namespace {

// Denoising is slow, and changes no tone.
Edit beforeLight(const Edit &edit)
{
    return edit.filtered([](const Settings &settings) {
        const OperatorType *type = findOperatorType(settings.instance.id);
        return runsBefore(settings.instance, {"exposure"}) && type->stage != Stage::Denoise && !type->costly;
    });
}

// In stops from middle grey, darkest first. What is transparent does not count.
std::vector<double> tonesOf(Engine &engine, const Plan &plan, const std::stop_token &stop)
{
    const Raster raster = Raster::fitting(plan.size(), 384);
    const Bitmap pixels = linearPixelsOf(engine, plan, raster, stop);

    const Vector3 weights = rgbToXyz(workingPrimaries).rows[1];
    std::vector<double> tones;
    for (int y = 0; y < pixels.size().height(); ++y)
        for (int x = 0; x < pixels.size().width(); ++x)
            if (const float *pixel = pixels.row<float>(y) + 4 * x; pixel[3] > 0.5F)
                tones.push_back(
                    std::log2(std::max(std::inner_product(weights.begin(), weights.end(), pixel, 0.0), 1e-5) / 0.18));
    std::ranges::sort(tones);
    return tones;
}

// The slider's value that moves a tone by `wanted` stops, if its end moves it by `reach`.
double slider(double wanted, double reach, double low, double high)
{
    return std::round(std::clamp(100 * wanted / std::max(reach, 0.1), low, high)) + 0.0; // Never -0.
}

} // namespace

std::map<QString, Value> autoLight(Engine &engine, const SourcePointer &source, const Edit &edit,
                                   const std::stop_token &stop)
{
    const std::vector<double> tones = tonesOf(engine, Plan(source, beforeLight(edit)), stop);
    if (tones.empty())
        return {};
    const TonalRange range = TonalRange::of(*source);
    const auto at = [&](double share) { return tones[std::size_t(share * double(tones.size() - 1))]; };

    // Only part of the way to grey, since snow should stay light and night dark; and less for a finished picture,
    // which somebody has judged already. It stops where the highlights could no longer be brought back, or where
    // the lightest tones, which may be a blown sky, would turn grey for all that Whites can do.
    const bool isScene = source->sceneReferred;
    const double nearWhite = range.white - (isScene ? 0.9 : 0.15);
    const double key = (at(0.25) + 2 * at(0.5) + at(0.75)) / 4;
    const double least = std::clamp(nearWhite - at(0.998) - (isScene ? 0.6 * range.whites : 0), -4.0, 0.0);
    const double most = std::clamp(range.white + (isScene ? 0.8 : 0.2) - at(0.98), 0.0, 4.0);
    const double ev = std::round(20 * std::clamp((isScene ? 0.8 : 0.5) * (-0.2 - key), least, most)) / 20;

    const double bright = at(0.97) + ev;
    const double dark = at(0.15) + ev;
    const double highlights = slider(nearWhite - 0.25 - bright, range.highlights * (bright - 0.5), -70, 0);
    const double shadows = slider(0.6 * (0.4 * range.black - dark), range.shadows * -dark * 0.7, 0, 60);
    const double lightest = at(0.998) + ev + range.highlights * highlights / 100 * std::max(at(0.998) + ev - 0.5, 0.0);
    const double darkest = at(0.005) + ev + range.shadows * shadows / 100 * std::max(-0.6 * (at(0.005) + ev), 0.0);
    return {{"ev", ev + 0.0},
            {"contrast", slider(-0.55 * range.black - (at(0.9) - at(0.1)), 4, 0, 30)},
            {"highlights", highlights},
            {"shadows", shadows},
            {"whites", slider(nearWhite - lightest, range.whites, 0, ev < 0 ? 80 : 40)},
            {"blacks", slider(0.8 * range.black - darkest, range.blacks, -40, 0)}};
}

double brightnessOf(Engine &engine, const SourcePointer &source, const Edit &edit, const std::stop_token &stop)
{
    const std::vector<double> tones = tonesOf(engine, Plan(source, beforeLight(edit)), stop);
    return tones.empty() ? 0 : tones[tones.size() / 2];
}

} // namespace calotype
