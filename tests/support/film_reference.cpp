#include "tests/support/film_reference.h"

#include "pipeline/core/error.h"
#include "pipeline/operators/film/darkroom.h"
#include "pipeline/operators/film/numerics.h"
#include "pipeline/operators/film/parameters.h"
#include "pipeline/operators/film/tables.h"

#include <lcms2.h>

#include <algorithm>
#include <numeric>

namespace calotype::test {
namespace {

using namespace film;

template <typename Function>
void eachValue(Plate &plate, Function function)
{
    for (Vector3 &pixel : plate.pixels)
        for (int channel = 0; channel < 3; ++channel)
            pixel[channel] = function(pixel[channel], channel);
}

// Blurs the rows and makes them columns.
std::vector<double> blurAndTranspose(const std::vector<double> &values, int width, double sigma)
{
    const int radius = static_cast<int>(std::ceil(4 * sigma));
    std::vector<double> taps;
    for (int offset = -radius; offset <= radius; ++offset)
        taps.push_back(offset == 0 ? 1 : std::exp(-offset * offset / (2 * sigma * sigma)));
    const double total = std::reduce(taps.begin(), taps.end());
    const int height = static_cast<int>(values.size()) / width;
    std::vector<double> result(values.size());
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) {
            double sum = 0;
            for (int offset = -radius; offset <= radius; ++offset)
                sum += taps[offset + radius] * values[y * width + std::clamp(x + offset, 0, width - 1)];
            result[x * height + y] = sum / total;
        }
    return result;
}

// Each Gaussian on its own, with the edges repeating.
Plate referenceBlur(const Plate &plate, const Spread &spread)
{
    Plate result{plate.size, std::vector<Vector3>(plate.pixels.size())};
    std::vector<double> plane(plate.pixels.size());
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::transform(plate.pixels, plane.begin(), [=](const Vector3 &pixel) { return pixel[channel]; });
        for (const auto &[weight, sigma] : spread.channels[channel]) {
            const auto blurred =
                blurAndTranspose(blurAndTranspose(plane, plate.size.width(), sigma), plate.size.height(), sigma);
            for (std::size_t index = 0; index < plane.size(); ++index)
                result.pixels[index][channel] += weight * blurred[index];
        }
    }
    return result;
}

void boost(Plate &plate, const FilmParameters &settings)
{
    double top = 0;
    for (const Vector3 &pixel : plate.pixels)
        top = std::max(top, std::ranges::max(pixel));
    const double start = std::exp2(settings.boostProtect);
    const auto rise = [&](double exposure) {
        const double t = std::pow(28, 1 - settings.boostRange) * (exposure - start) / top;
        return std::expm1(t) - t;
    };
    eachValue(plate, [&](double value, int) {
        return value > start ? value + top * (std::exp2(settings.boost) - 1) * rise(value) / rise(top) : value;
    });
}

void develop(Plate &plate, const Processing &development, const Spread &reach)
{
    eachValue(plate, [&](double value, int) { return development.gamma * std::log10(value + 1e-10); });
    Plate inhibitor = plate;
    eachValue(inhibitor, [&](double value, int channel) { return development.released[channel](value); });
    for (Vector3 &pixel : inhibitor.pixels)
        pixel = development.inhibition * pixel;
    inhibitor = referenceBlur(inhibitor, reach);
    eachValue(inhibitor, [&](double value, int channel) {
        return value * development.gain[channel] / (1 + development.crowding[channel] * value);
    });
    for (std::size_t index = 0; index < plate.pixels.size(); ++index)
        plate.pixels[index] = perChannel([&](int channel) {
            return development.uninhibited[channel](plate.pixels[index][channel] - inhibitor.pixels[index][channel]);
        });
}

double knee(double value, double start, double power)
{
    const double z = (value - start) / (1 - start);
    return z > 0 ? start + (1 - start) * z / std::pow(1 + std::pow(z, power), 1 / power) : value;
}

// Into sRGB.
Vector3 compressOklch(const Vector3 &colour)
{
    static const kernels::OklabMatrices oklab = oklabMatrices();
    const auto apply = [](const kernels::Matrix &matrix, const Vector3 &vector) {
        return perChannel(
            [&](int row) { return std::inner_product(vector.begin(), vector.end(), matrix.m.begin() + 3 * row, 0.0); });
    };
    const Vector3 cones = apply(oklab.toCones, colour);
    const Vector3 lab = apply(oklab.toLab, perChannel([&](int cone) { return std::cbrt(cones[cone]); }));
    const double chroma = std::max(std::hypot(lab[1], lab[2]), 1e-9);
    const auto withChroma = [&](double wanted) {
        const Vector3 roots =
            apply(oklab.fromLab, {knee(lab[0], 0.7, 2.2), lab[1] * wanted / chroma, lab[2] * wanted / chroma});
        return apply(oklab.fromCones, perChannel([&](int cone) { return std::pow(roots[cone], 3); }));
    };
    static const Matrix3 toSrgb = rgbToRgb(workingPrimaries, srgbPrimaries);
    const auto excess = [&](double tried) {
        const auto [lowest, highest] = std::ranges::minmax(toSrgb * withChroma(tried));
        return std::max(-lowest, highest - 1);
    };
    const double greatest = bisect(excess, 0, 0.5);
    return withChroma(greatest * knee(chroma / greatest, 0, 6));
}

Vector3 scan(const Vector3 &density, const Darkroom &darkroom, GamutMethod gamut)
{
    Vector3 xyz = response(darkroom.scanned().viewer(), darkroom.scanned().light(density));
    if (darkroom.levelled)
        xyz = scaled(xyz, std::clamp(xyz[1] * darkroom.levelGain + darkroom.levelOffset, 0.0, 1.0) / xyz[1]);
    const Vector3 colour = darkroom.toWorking * xyz;
    const double top = std::max(std::ranges::max(colour), 1e-10);
    if (gamut == GamutMethod::Aces)
        return perChannel([&](int channel) { return top * (1 - knee(1 - colour[channel] / top, 0, 6)); });
    return gamut == GamutMethod::Oklch ? compressOklch(colour) : colour;
}

} // namespace

Plate referenceFilm(Plate scene, const FilmParameters &settings)
{
    const Materials materials(settings);
    if (!materials.isComplete())
        throw Error(materials.problems.front());
    const Stock &stock = *materials.film;
    const Darkroom darkroom(materials.film, materials.paper, DarkroomSettings::of(settings));
    const double perMicrometre = std::max(scene.size.width(), scene.size.height()) / (1000.0 * settings.frame);
    Plate plate = std::move(scene);

    const double gain = std::exp2(settings.exposure) * (darkroom.paper ? 1 : darkroom.compensation);
    const Matrix3 toXyz = sceneMatrix(stock.balance);
    for (Vector3 &pixel : plate.pixels)
        pixel = scaled(response(stock.sensitivities, upsample(toXyz * pixel)), gain);
    boost(plate, settings);
    for (const Spread &spread : {diffusionFilter(settings.diffusion, settings.diffusionStrength, settings.diffusionSize,
                                                 settings.diffusionWarmth),
                                 scatter(settings.scatter), halation(stock, settings.halation, settings.halationSize)})
        plate = referenceBlur(plate, spread.magnified(perMicrometre));

    develop(plate, darkroom.development, inhibitorSpread(settings.couplerSpread).magnified(perMicrometre));

    if (darkroom.paper) {
        for (Vector3 &pixel : plate.pixels)
            pixel = scaled(darkroom.enlarger.exposure(stock.light(pixel)),
                           std::exp2(settings.printExposure) * darkroom.compensation);
        const Spread filter = diffusionFilter(settings.printDiffusion, settings.printDiffusionStrength,
                                              settings.printDiffusionSize, settings.printDiffusionWarmth);
        plate = referenceBlur(plate, filter.magnified(perMicrometre));
        eachValue(plate, [&](double value, int channel) {
            return darkroom.paper->curves[channel](settings.printGamma * std::log10(value));
        });
    }

    for (Vector3 &pixel : plate.pixels)
        pixel = scan(pixel, darkroom, settings.gamut);
    return referenceBlur(
        referenceBlur(plate, Spread::gaussian(settings.scanBlur)),
        Spread().add(1 + settings.scanSharpen, Spread::identity()).add(-settings.scanSharpen, Spread::gaussian(0.7)));
}

double colourDifference(const Vector3 &first, const Vector3 &second)
{
    const auto labOf = [](const Vector3 &colour) {
        const Vector3 white = d65.xyz();
        const Vector3 xyz =
            rgbToXyz(workingPrimaries) * perChannel([&](int channel) { return std::clamp(colour[channel], 0.0, 1.0); });
        const cmsCIEXYZ whitePoint{white[0], white[1], white[2]};
        const cmsCIEXYZ point{xyz[0], xyz[1], xyz[2]};
        cmsCIELab lab{};
        cmsXYZ2Lab(&whitePoint, &lab, &point);
        return lab;
    };
    const std::array labs{labOf(first), labOf(second)};
    return cmsCIE2000DeltaE(&labs.front(), &labs.back(), 1, 1, 1);
}

std::vector<double> colourDifferences(const Plate &first, const Plate &second)
{
    std::vector<double> differences(first.pixels.size());
    std::ranges::transform(first.pixels, second.pixels, differences.begin(), colourDifference);
    std::ranges::sort(differences);
    return differences;
}

} // namespace calotype::test
