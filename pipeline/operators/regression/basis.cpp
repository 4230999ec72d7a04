#include "pipeline/operators/regression/basis.h"

#include "kernels/shared/denoise.h"
#include "pipeline/io/source.h"

namespace calotype::regression {
namespace {

enum class Direction { Forward, Back };

kernels::Basis basisOf(const Source &source, Direction direction)
{
    const auto directed = [&](const Matrix3 &matrix) {
        return kernels::Matrix{(direction == Direction::Forward ? matrix : matrix.inverted()).floats()};
    };
    const auto opponents = [&](const Vector3 &luma) { return directed({{luma, {0.5, 0, -0.5}, {0.25, -0.5, 0.25}}}); };
    // Each luma is about the mix with the least noise: a sensor has twice as many green photosites.
    if (source.sceneReferred)
        return {directed({}), {}, opponents({0.25, 0.5, 0.25})};
    return {directed(rgbToRgb(workingPrimaries, srgbPrimaries)), srgbCurve, opponents({1.0 / 3, 1.0 / 3, 1.0 / 3})};
}

} // namespace

Image toBasis(Queue &queue, const Source &source, const Image &colour, const Image &passes, const QRect &rect)
{
    return queue.compute({"regression", "to_basis"}, rect, 3 + passes.planes(), colour, passes,
                         basisOf(source, Direction::Forward));
}

Image fromBasis(Queue &queue, const Source &source, const Image &noisy, const Image &denoised, float luma, float chroma)
{
    return queue.compute({"regression", "from_basis"}, denoised.rect(), 3, noisy, denoised,
                         basisOf(source, Direction::Back), luma, chroma);
}

Image halved(Queue &queue, const Image &in, const QRect &rect)
{
    return queue.compute({"regression", "halve"}, rect, in.planes(), in);
}

} // namespace calotype::regression
