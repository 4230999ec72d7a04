#include "pipeline/operators/negative/print.h"

#include "pipeline/core/cache.h"
#include "pipeline/operators/display/tone_curve.h"
#include "pipeline/operators/film/tables.h"

#include <cmath>

namespace calotype::negative {
namespace {

struct Timing {
    Vector3 exposure{}; // Of each layer, behind middle grey.
    Matrix3 toWorking;
    kernels::ScanLevels levels{};
};

Timing timingFor(const film::Stock &paper)
{
    const film::Spectra viewer = paper.viewer();
    const auto scanned = [&](const Vector3 &logExposure) {
        return film::response(
            viewer, paper.light(film::perChannel([&](int layer) { return paper.curves[layer](logExposure[layer]); })));
    };
    const Matrix3 toWorking = rgbToXyz(workingPrimaries).inverted() *
                              adapt(film::whiteOf(paper.viewing), workingPrimaries.white, Adaptation::Cat02);
    const double black = scanned({9, 9, 9})[1];
    const double gain = 0.955 / std::max(scanned({-9, -9, -9})[1] - black, 0.05);
    const double offset = 0.001 - gain * black;

    const double wanted = (DisplayCurve::grey - offset) / gain;
    const double time = film::bisect([&](double each) { return scanned({each, each, each})[1] - wanted; }, -4, 4);
    Vector3 logExposure{time, time, time};
    const auto cast = [&](const Vector3 &guess) {
        const Vector3 colour = toWorking * scanned(guess);
        return film::perChannel([&](int channel) { return std::log(std::max(colour[channel], 1e-9) / wanted); });
    };
    if (!paper.monochrome)
        logExposure = film::newton(cast, logExposure, 0.2);
    return {film::perChannel([&](int layer) { return std::pow(10, logExposure[layer]); }),
            toWorking,
            {float(gain), float(offset), 1}};
}

} // namespace

Image printed(Context &context, const Image &scene, const film::Stock &paper)
{
    static Cache<Timing> recent(8);
    const Hash key = hashOf(QString("negative's paper"), paper.digest);
    const auto timing = recent.get(key, [&] { return timingFor(paper); });

    Queue &queue = context.queue();
    const Image exposure = queue.compute({"negative", "negative_enlarge"}, context.rect(), 3, scene,
                                         film::toChannels(timing->exposure), paper.monochrome ? 0.0F : 1.55F);
    const film::DeviceTable curves = film::curveTable(queue, key, paper.curves);
    const film::DeviceTable scanner = film::lightTable(queue, hashOf(key, 1), paper, paper.viewer());
    return queue.compute({"film/scan", "film_scan"}, context.rect(), 3, exposure, Buffer(), kernels::TableAxes{},
                         kernels::PrintTiming{}, curves.values, curves.axes, 1.0F, scanner.values, scanner.axes,
                         timing->levels, timing->toWorking.floats(), Image(), film::GamutMethod::Off,
                         film::oklabMatrices(), Buffer());
}

} // namespace calotype::negative
