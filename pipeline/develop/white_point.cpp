#include "pipeline/develop/white_point.h"

#include "pipeline/io/overview.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <map>

namespace calotype {
namespace {

// Stops of red and of blue over green. A change of light moves all colours by about the same step here.
using Chroma = std::complex<double>;

Chroma chromaOf(const Vector3 &colour)
{
    return {std::log2(colour[0] / colour[1]), std::log2(colour[2] / colour[1])};
}

Vector3 colourOf(Chroma chroma)
{
    return {std::exp2(chroma.real()), 1, std::exp2(chroma.imag())};
}

Temperature lightFor(const SourceInfo &source, const Vector3 &colour)
{
    return source.sensor ? lightOf(*source.sensor, colour)
                         : Temperature::of(Chromaticity::of(rgbToXyz(workingPrimaries) * colour));
}

// How the source records grey in a light.
Chroma chromaUnder(const SourceInfo &source, const Temperature &light)
{
    if (source.sensor)
        return -chromaOf(multipliersFor(*source.sensor, {light}));
    const Vector3 colour = rgbToXyz(workingPrimaries).inverted() * light.chromaticity().xyz();
    return chromaOf({std::max(colour[0], 0.01), std::max(colour[1], 0.01), std::max(colour[2], 0.01)});
}

struct Vote {
    Chroma chroma;
    double weight;
};

// Light things are more often grey than dark ones, and less noisy. A large area of one colour, such as a sky or a
// lawn, is one thing, and so gets little more say than a small one.
std::vector<Vote> votesOf(const Overview &overview)
{
    double brightest = 0;
    for (const Overview::Cell &cell : overview.cells)
        brightest = std::max(brightest, cell.isSound ? cell.colour[1] : 0);
    std::map<std::pair<long, long>, Vote> bins;
    for (const Overview::Cell &cell : overview.cells) {
        if (!cell.isSound || std::ranges::min(cell.colour) <= brightest / 1000)
            continue;
        const Chroma chroma = chromaOf(cell.colour);
        const double weight = std::min(cell.colour[1] / brightest, 1.0);
        Vote &bin = bins[{std::lround(chroma.real() * 8), std::lround(chroma.imag() * 8)}];
        bin = {bin.chroma + weight * chroma, bin.weight + weight};
    }
    std::vector<Vote> votes;
    votes.reserve(bins.size());
    for (const auto &[place, bin] : bins)
        votes.push_back({bin.chroma / bin.weight, std::sqrt(bin.weight)});
    return votes;
}

// The mean of the votes within about `reach` of `centre`, and their weight.
Vote meanNear(const std::vector<Vote> &votes, Chroma centre, double reach)
{
    Vote sum{centre * 1e-12, 1e-12};
    for (const auto &[chroma, weight] : votes) {
        const double share = weight * std::exp(-std::norm(chroma - centre) / (2 * reach * reach));
        sum = {sum.chroma + share * chroma, sum.weight + share};
    }
    return {sum.chroma / sum.weight, sum.weight};
}

} // namespace

Vector3 multipliersFor(const Sensor &sensor, const WhitePoint &white)
{
    // An extreme light can lie outside what the matrix describes, and give a channel no response.
    Vector3 response = matrixUnder(sensor, white.kelvin) * white.chromaticity().xyz();
    const double weakest = std::ranges::max(response) / 64;
    for (double &channel : response)
        channel = std::max(channel, weakest);
    return {response[1] / response[0] * std::exp2(white.red), 1, response[1] / response[2] * std::exp2(white.blue)};
}

Matrix3 adaptationFor(const WhitePoint &white)
{
    const Matrix3 toXyz = rgbToXyz(workingPrimaries);
    return Matrix3::diagonal(colourOf({white.red, white.blue})) * toXyz.inverted() * adapt(white.chromaticity(), d65) *
           toXyz;
}

WhitePoint whitePointOf(const SourceInfo &source, const Vector3 &colour)
{
    WhitePoint white{lightFor(source, colour)};
    white.tint = std::isfinite(white.tint) ? std::clamp(white.tint, -WhitePoint::mostTint, WhitePoint::mostTint) : 0;
    const Vector3 left =
        (source.sensor ? Matrix3::diagonal(multipliersFor(*source.sensor, white)) : adaptationFor(white)) * colour;
    const Chroma rest = chromaOf(left);
    // Within the sliders' reach there is only rounding left.
    if (std::isfinite(std::abs(rest)) && std::abs(rest) > 0.002) {
        white.red = std::clamp(-rest.real(), -WhitePoint::mostStops, WhitePoint::mostStops);
        white.blue = std::clamp(-rest.imag(), -WhitePoint::mostStops, WhitePoint::mostStops);
    }
    return white;
}

WhitePoint whitePointAsShot(const SourceInfo &source)
{
    return source.sensor ? whitePointOf(source, reciprocal(source.sensor->asShot)) : WhitePoint{Temperature::of(d65)};
}

// Finlayson, Hordley and Hubel's colour by correlation, in short: each likely light is scored by how much of the
// picture would be nearly grey in it, and by how common it is. The best is then moved to the middle of those colours.
WhitePoint estimateWhitePoint(const SourceInfo &source)
{
    constexpr double daylightMireds = 185;
    const std::vector<Vote> votes = votesOf(*overviewOf(source));
    if (votes.empty() || (source.sensor && source.sensor->isMonochrome))
        return whitePointAsShot(source);

    Vote best{{}, -1};
    for (int mireds = 90; mireds <= 460; mireds += 5) {
        const Chroma grey = chromaUnder(source, {1e6 / mireds, mireds < 220 ? 10.0 : 3.0});
        const double likelihood = 0.6 + 0.4 * std::exp(-std::pow((mireds - daylightMireds) / 50, 2));
        const double score = likelihood * meanNear(votes, grey, 0.35).weight;
        if (score > best.weight)
            best = {grey, score};
    }
    for (const double reach : {0.35, 0.25, 0.2})
        best = meanNear(votes, best.chroma, reach);

    // Candlelight should stay warm, and leaves are not a green lamp. But where nothing at all is near a likely light,
    // as under water, the cast is real.
    WhitePoint white = whitePointOf(source, colourOf(best.chroma));
    const Vote whole = meanNear(votes, {}, 100);
    const WhitePoint likely{{std::clamp(white.kelvin, 2700.0, 12000.0), std::clamp(white.tint, -20.0, 35.0)}};
    const bool hasGreys =
        meanNear(votes, chromaUnder(source, {std::clamp(white.kelvin, 2000.0, 12000.0), likely.tint}), 0.35).weight >
        0.01 * whole.weight;
    return hasGreys ? likely : whitePointOf(source, colourOf(whole.chroma));
}

} // namespace calotype
