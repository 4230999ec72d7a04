#include "pipeline/operators/negative/scan.h"

#include "pipeline/core/raster.h"
#include "pipeline/develop/camera.h"
#include "pipeline/develop/interleaved.h"
#include "pipeline/develop/orientation.h"

#include <algorithm>
#include <cmath>

namespace calotype::negative {
namespace {

Development inDaylight()
{
    return {.usesEmbeddedProfile = false, .light = WhitePoint{Temperature::of(d65)}};
}

Matrix3 fromCamera(const Sensor &sensor, const Development &development)
{
    return matrixFor(sensor, development) * Matrix3::diagonal(multipliersFor(sensor, development));
}

// From the colours of an overview.
Matrix3 fromOverview(const SourceInfo &source)
{
    return source.sensor ? fromCamera(*source.sensor, inDaylight()) : Matrix3();
}

// Always a number, whatever a damaged file's matrix has made of the colour, since densities are sorted.
Vector3 densityOf(Vector3 colour)
{
    for (double &channel : colour)
        channel = -std::log10(std::fmin(std::fmax(channel, 1e-5), 1e5));
    return colour;
}

} // namespace

std::vector<Cell> cellsOf(const SourceInfo &source, const Overview &overview)
{
    const Matrix3 matrix = fromOverview(source);
    std::vector<Cell> cells;
    cells.reserve(overview.cells.size());
    for (const Overview::Cell &cell : overview.cells)
        cells.push_back({densityOf(matrix * cell.colour), cell.isSound});
    return cells;
}

Vector3 densityIn(const Source &source, const QRect &part)
{
    QRect stored = storedRect(source.orientation, source.pixels.size(), part) & source.pixels.rect();
    if (stored.isEmpty())
        throw Error(Text::tr("That is outside the picture"));
    Source piece = source;
    Vector3 gains{1, 1, 1};
    if (piece.sensor) {
        // Every mosaic repeats after six pixels.
        stored = grown(stored, 2) & source.pixels.rect();
        stored.setTopLeft({stored.x() / 6 * 6, stored.y() / 6 * 6});
        piece.sensor->shading = {};
        for (int colour = 0; colour < 3; ++colour)
            gains[colour] = shadingNear(source, stored.center(), colour);
    }
    piece.pixels = source.pixels.part(stored);

    std::vector<Overview::Cell> cells = Overview::of(piece).cells;
    const std::size_t all = cells.size();
    if (2 * std::erase_if(cells, [](const Overview::Cell &cell) { return !cell.isSound; }) >= all)
        throw Error(Text::tr("The scan is overexposed there"));
    Vector3 colour{};
    for (int channel = 0; channel < 3; ++channel) {
        const auto middle = cells.begin() + std::ssize(cells) / 2;
        std::ranges::nth_element(cells, middle, {}, [&](const Overview::Cell &cell) { return cell.colour[channel]; });
        colour[channel] = gains[channel] * middle->colour[channel];
    }
    return densityOf(fromOverview(source) * colour);
}

Vector3 withChosenProfile(const Source &source, const Development &development, const Vector3 &density)
{
    if (source.sensor || development.profile.isEmpty())
        return density;
    std::array<float, 3> working{};
    std::ranges::transform(density, working.begin(), [](double each) { return float(std::pow(10, -each)); });
    std::array<float, 4> encoded{};
    source.profile.fromWorking(working.data(), encoded.data(), 1);
    if (source.profile.channels() == 1)
        encoded[1] = encoded[2] = encoded[0];
    Interleaved(source, development).profile().toWorking(encoded.data(), working.data(), 1);
    return densityOf({working[0], working[1], working[2]});
}

Matrix3 toScan(const Source &source, const Development &development)
{
    const Matrix3 developed =
        Matrix3::diagonal({development.gain, development.gain, development.gain}) *
        (source.sensor ? fromCamera(*source.sensor, development) : balanceFor(source, development));
    return fromOverview(source) * developed.inverted();
}

Matrix3 balanceFor(const Source &source, const Development &development)
{
    if (!development.light)
        return {};
    if (!source.sensor)
        return adaptationFor(*development.light);
    const Sensor &sensor = *source.sensor;
    const Matrix3 toWorking = matrixFor(sensor, inDaylight());
    return toWorking * Matrix3::diagonal(multipliersFor(sensor, development)) *
           Matrix3::diagonal(reciprocal(multipliersFor(sensor, Development()))) * toWorking.inverted();
}

WhitePoint lightOn(const Source &source, const Vector3 &positive)
{
    if (!source.sensor)
        return whitePointOf(source, positive);
    const Sensor &sensor = *source.sensor;
    return whitePointOf(source, Matrix3::diagonal(reciprocal(sensor.asShot)) *
                                    (matrixFor(sensor, inDaylight()).inverted() * positive));
}

} // namespace calotype::negative
