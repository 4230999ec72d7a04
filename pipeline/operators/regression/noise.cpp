#include "pipeline/operators/regression/noise.h"

#include "kernels/shared/denoise.h"
#include "pipeline/io/source.h"

#include <bit>

namespace calotype::regression {
namespace {

enum class Conversion { Forward, Back };

kernels::Basis basisOf(const Source &source, Conversion conversion)
{
    const auto directed = [&](const Matrix3 &matrix) {
        return kernels::Matrix{(conversion == Conversion::Forward ? matrix : matrix.inverted()).floats()};
    };
    const auto opponents = [&](const Vector3 &luma) { return directed({{luma, {0.5, 0, -0.5}, {0.25, -0.5, 0.25}}}); };
    // Each luma is about the mix with the least noise: a sensor has twice as many green photosites.
    if (source.sceneReferred)
        return {directed({}), {}, opponents({0.25, 0.5, 0.25})};
    return {directed(rgbToRgb(workingPrimaries, srgbPrimaries)), srgbCurve, opponents({1.0 / 3, 1.0 / 3, 1.0 / 3})};
}

using kernels::NoiseBlock;

constexpr int blockSide = kernels::NOISE_BLOCK_SIDE;

// The noise of one plane at one brightness.
struct Reading {
    double luma = 0;
    double variance = 0;
};

using Readings = std::array<std::vector<Reading>, 3>;

// Where the patches lie along one side of the picture.
struct PatchPositions {
    PatchPositions(int pictureLength, int most)
        : length(pictureLength), patch(std::min(length, 64)), count(std::min(most, length / patch))
    {
    }

    int start(int index) const { return int(qint64(length - patch) * (2 * index + 1) / (2 * count)); }

    int length;
    int patch;
    int count;
};

// Patches from all over the picture, side by side. They are at full size, because the preview has lost the noise.
Image samplesOf(const Context &context)
{
    const QSize size = context.raster().fullSize;
    const PatchPositions across(size.width(), size.width() > size.height() ? 10 : 8);
    const PatchPositions down(size.height(), size.width() > size.height() ? 8 : 10);
    const QSize patch(across.patch, down.patch);
    Queue &queue = context.queue();
    const Image samples = queue.image({0, 0, across.count * patch.width(), down.count * patch.height()}, 3);
    for (int row = 0; row < down.count; ++row) {
        for (int column = 0; column < across.count; ++column) {
            const QRect from({across.start(column), down.start(row)}, patch);
            const QRect to({column * patch.width(), row * patch.height()}, patch);
            // Hidden pixels are smooth, and would pass for the quietest. As black, they are left out.
            const Image colour = withHiddenColour(queue, context.fetch({from}), {}).colour;
            copy(queue, samples.cropped(to), colour.translated(to.topLeft() - from.topLeft()));
        }
    }
    return toBasis(queue, context.source(), samples, {}, samples.rect());
}

std::vector<NoiseBlock> blocksOf(Queue &queue, const Image &samples)
{
    const QSize grid(samples.rect().width() / blockSide, samples.rect().height() / blockSide);
    std::vector<NoiseBlock> blocks(std::size_t(grid.width()) * grid.height());
    const auto bytes = std::as_writable_bytes(std::span(blocks));
    const Buffer measured = queue.buffer(bytes.size());
    queue.launch({"regression_noise", "measure_blocks"}, {grid}, measured, samples);
    queue.download(measured, bytes);
    // A blown sky or a plain background says nothing about the rest. A mostly flat block is graphics, with no noise.
    std::erase_if(blocks, [](const NoiseBlock &block) { return block.repeats > 0.99F; });
    for (NoiseBlock &block : blocks)
        if (block.repeats > 0.5F)
            block.variance = {};
    return blocks;
}

template <typename Items, typename Function>
double quantile(const Items &items, double share, Function valueOf)
{
    std::vector<double> values(items.size());
    std::ranges::transform(items, values.begin(), valueOf);
    const auto wanted = values.begin() + std::ptrdiff_t(share * double(values.size()));
    std::ranges::nth_element(values, wanted);
    return *wanted;
}

// The noise of the quietest blocks of each brightness, after Ponomarenko et al. (2007).
Readings readingsOf(std::vector<NoiseBlock> blocks)
{
    std::ranges::sort(blocks, {}, &NoiseBlock::luma);
    const std::size_t bins = std::min<std::size_t>((blocks.size() + 63) / 64, 16);
    Readings readings;
    for (std::size_t index = 0; index < bins; ++index) {
        const std::span bin(blocks.begin() + blocks.size() * index / bins,
                            blocks.begin() + blocks.size() * (index + 1) / bins);
        const auto quietest = bin.first(bin.size() / 7 + 1);
        for (int plane = 0; plane < 3; ++plane) {
            std::ranges::sort(bin, {}, [&](const NoiseBlock &block) { return block.busyness[plane]; });
            readings[plane].push_back(
                {quantile(quietest, 0.5, &NoiseBlock::luma),
                 quantile(quietest, 0.5, [&](const NoiseBlock &block) { return block.variance[plane]; })});
        }
    }
    return readings;
}

// Texture only ever adds to a reading, so the curve is laid through the lower ones.
constexpr double lowerShare = 0.3;

// Sets the gains for the curve's shape, and returns for each plane the loss that quantile regression minimises.
Vector3 fitGains(Noise &noise, const Readings &readings)
{
    const auto logGain = [&](const Reading &reading) {
        return std::log(reading.variance + 1e-20) -
               noise.power * std::log(std::max(reading.luma, 0.0) + noise.pedestal);
    };
    Vector3 loss{};
    for (int plane = 0; plane < 3; ++plane) {
        const double fitted = quantile(readings[plane], lowerShare, logGain);
        noise.gain[plane] = float(std::exp(fitted));
        for (const Reading &reading : readings[plane]) {
            const double error = logGain(reading) - fitted;
            loss[plane] += error * (error > 0 ? lowerShare : lowerShare - 1) / double(readings[plane].size());
        }
    }
    return loss;
}

// A sensor's variance is linear in the light. A render's may grow with its square, and a tone curve tilts it either
// way.
Noise fitCurve(const Source &source, const Readings &readings)
{
    const double usualPower = source.sceneReferred ? 1 : 0;
    const auto powers = source.sensor          ? std::vector{1.0F}
                        : source.sceneReferred ? std::vector{1.0F, 1.5F, 2.0F}
                                               : std::vector{0.0F, -0.5F, 0.5F, -1.0F, 1.0F, -2.0F};
    const double typical = source.sceneReferred ? std::max(quantile(readings[0], 0.5, &Reading::luma), 1e-6) : 1;
    Noise best;
    double leastLoss = HUGE_VAL;
    for (const float power : powers) {
        for (int stops = source.sceneReferred ? -6 : -2; stops <= 6; ++stops) {
            Noise noise{float(std::ldexp(typical, stops)), power};
            const auto [luma, first, second] = fitGains(noise, readings);
            // Chroma is no guide to the shape in a grey picture, or in a render, where it follows the colours.
            const bool isGrey = noise.gain[1] < noise.gain[0] / 1000;
            const double misfit =
                isGrey || (source.sceneReferred && !source.sensor) ? luma : (luma + first + second) / 3;
            const double loss = misfit + 0.01 * std::abs(power - usualPower);
            if (loss < leastLoss) {
                leastLoss = loss;
                best = noise;
            }
        }
    }
    best.tint = source.sceneReferred ? 1 : 0;
    return best;
}

// Halving divides the variance of white noise by 4, and that of demosaiced or compressed noise, above all in chroma,
// by less. A reading outside these ratios is texture, of which a smaller picture has more.
void holdToFiner(Noise &noise, const Noise &finer, int octave)
{
    constexpr std::array mostForLuma{0.55F, 0.3F};
    constexpr std::array mostForChroma{3.0F, 0.75F};
    for (int plane = 0; plane < 3; ++plane) {
        const float most = plane == 0 ? mostForLuma[octave - 1] : mostForChroma[octave - 1];
        noise.gain[plane] = std::clamp(noise.gain[plane], finer.gain[plane] / 4, finer.gain[plane] * most);
    }
}

} // namespace

Image toBasis(Queue &queue, const Source &source, const Image &colour, const Image &passes, const QRect &rect)
{
    return queue.compute({"regression", "to_basis"}, rect, 3 + passes.planes(), colour, passes,
                         basisOf(source, Conversion::Forward));
}

Image fromBasis(Queue &queue, const Source &source, const Image &noisy, const Image &denoised, float luma, float chroma)
{
    return queue.compute({"regression", "from_basis"}, denoised.rect(), 3, noisy, denoised,
                         basisOf(source, Conversion::Back), luma, chroma);
}

Image halved(Queue &queue, const Image &in, const QRect &rect)
{
    return queue.compute({"regression", "halve"}, rect, in.planes(), in);
}

NoiseProfile NoiseProfile::of(const Context &context)
{
    using Floats = std::array<float, sizeof(NoiseProfile) / sizeof(float)>;
    const Statistic statistic = context.measured("noise", 0, [&] {
        const auto floats = std::bit_cast<Floats>(measure(context.queue(), context.source(), samplesOf(context)));
        return std::vector(floats.begin(), floats.end());
    });
    Floats floats{};
    std::ranges::copy(*statistic.values, floats.begin());
    return std::bit_cast<NoiseProfile>(floats);
}

NoiseProfile NoiseProfile::measure(Queue &queue, const Source &source, Image samples)
{
    std::array<Readings, octaves> readings;
    for (Readings &octave : readings) {
        const QSize size = samples.rect().size();
        if (std::min(size.width(), size.height()) < blockSide)
            break;
        octave = readingsOf(blocksOf(queue, samples));
        samples = halved(queue, samples, {0, 0, size.width() / 2, size.height() / 2});
    }
    if (readings[0][0].empty())
        return {};

    NoiseProfile profile{{fitCurve(source, readings[0])}};
    for (int octave = 1; octave < octaves; ++octave) {
        const Noise &finer = profile.measured[octave - 1];
        Noise &noise = profile.measured[octave] = {finer.pedestal, finer.power, {}, finer.tint};
        if (!readings[octave][0].empty())
            fitGains(noise, readings[octave]);
        holdToFiner(noise, finer, octave);
    }
    return profile;
}

Noise NoiseProfile::at(double octave, double factor) const
{
    // Correlated noise is stronger at low frequencies. A level must allow for that, or take the blotches for detail.
    const auto gainAt = [&](int whole, int plane) {
        const int last = octaves - 1;
        const double own = std::ldexp(measured[std::min(whole, last)].gain[plane], -2 * std::max(whole - last, 0));
        return whole < last ? std::max(own, (plane == 0 ? 2.4 : 4.0) * measured[whole + 1].gain[plane]) : own;
    };
    const int whole = int(octave);
    const double share = octave - whole;
    Noise noise = measured[0];
    for (int plane = 0; plane < 3; ++plane)
        noise.gain[plane] =
            float(factor * std::pow(gainAt(whole, plane), 1 - share) * std::pow(gainAt(whole + 1, plane), share));
    return noise;
}

} // namespace calotype::regression
