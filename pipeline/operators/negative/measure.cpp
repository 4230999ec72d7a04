#include "pipeline/operators/negative/measure.h"

#include "pipeline/edit/parameter.h"
#include "pipeline/operators/negative/layout.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace calotype::negative {
namespace {

using Densities = std::vector<Vector3>;

template <typename Measure>
double quantile(Densities densities, double share, const Measure &measure)
{
    const auto place = densities.begin() + std::ptrdiff_t(share * double(densities.size() - 1));
    std::ranges::nth_element(densities, place, {}, measure);
    return measure(*place);
}

// Of each channel by itself.
Vector3 quantiles(const Densities &densities, double share)
{
    Vector3 result{};
    for (int channel = 0; channel < 3; ++channel)
        result[channel] = quantile(densities, share, [&](const Vector3 &each) { return each[channel]; });
    return result;
}

bool isClear(const Vector3 &base)
{
    return base[2] - base[0] < 0.2;
}

// Silver is about as dense for every colour, and where a developer has stained it, the stain follows the silver. A
// mosaic shows colour at sharp edges, so more of that is let pass on a base with no orange mask.
bool looksMonochrome(const Densities &densities, const Vector3 &base)
{
    // How much denser one half of the picture is than the other.
    const double middle = quantile(densities, 0.5, meanOf);
    std::array<Vector3, 2> halves{};
    std::array<int, 2> counts{};
    for (const Vector3 &each : densities) {
        const int half = meanOf(each) > middle ? 1 : 0;
        ++counts[half];
        for (int channel = 0; channel < 3; ++channel)
            halves[half][channel] += (each[channel] - halves[half][channel]) / counts[half];
    }
    const Vector3 span = above(halves[1], halves[0]);
    if (span[1] < 0.02 || std::abs(span[2] - span[0]) > 0.2 * span[1])
        return false;
    Densities casts;
    for (const Vector3 &each : densities)
        casts.push_back({each[0] - each[1] * span[0] / span[1], 0, each[2] - each[1] * span[2] / span[1]});
    const auto chroma = [usual = quantiles(casts, 0.5)](const Vector3 &cast) {
        return std::hypot(cast[0] - usual[0], cast[2] - usual[2]);
    };
    const bool isPlain = isClear(base) && std::abs(span[2] - span[0]) < 0.08 * span[1];
    return quantile(casts, isPlain ? 0.6 : 0.9, chroma) < 0.01 + 0.04 * span[1];
}

// The mean colours of the middle and of the light tones, where what lies further than `reach` from the grey scale
// hardly counts. A large area of one colour is one thing, and gets little more say than a small one.
std::array<Vector3, 2> greysNear(const GreyScale &scale, double reach, const Densities &densities, Range range)
{
    const auto chromaOf = [&](const Vector3 &density) {
        return QPointF((density[0] - scale.offsets[0]) / scale.slopes[0] - density[1],
                       (density[2] - scale.offsets[2]) / scale.slopes[2] - density[1]);
    };
    const auto binOf = [](QPointF chroma) {
        return std::pair(std::lround(chroma.x() * 50), std::lround(chroma.y() * 50));
    };
    std::map<std::pair<long, long>, int> counts;
    for (const Vector3 &density : densities)
        ++counts[binOf(chromaOf(density))];

    constexpr std::array heights{0.4, 0.95};
    std::array<Vector3, 2> greys{};
    std::array<double, 2> totals{};
    for (const Vector3 &density : densities) {
        const QPointF chroma = chromaOf(density);
        const double greyness = std::exp(-QPointF::dotProduct(chroma, chroma) / (2 * reach * reach));
        const double height = (meanOf(density) - range.low) / (range.high - range.low);
        for (int band = 0; band < 2; ++band) {
            const double weight = 1e-30 + greyness * std::exp(-std::pow((height - heights[band]) / 0.28, 2)) /
                                              std::sqrt(counts[binOf(chroma)]);
            totals[band] += weight;
            for (int channel = 0; channel < 3; ++channel)
                greys[band][channel] += (density[channel] - greys[band][channel]) * weight / totals[band];
        }
    }
    return greys;
}

// It starts from the lightest and the middle tones, and closes in on the colours that are most nearly grey.
std::array<Vector3, 2> greysOf(Densities densities, bool isBaseKnown)
{
    const double low = quantile(densities, 0.02, meanOf);
    const Range range{low, std::max(quantile(densities, 0.98, meanOf), low + 0.01)};
    const Vector3 lightest = quantiles(densities, 0.98);
    // The toe of the film's curve says little of colour.
    const double toe = std::min(std::lerp(range.low, range.high, 0.15), quantile(densities, 0.9, meanOf));
    std::erase_if(densities, [&](const Vector3 &each) { return meanOf(each) < toe; });

    std::array greys{quantiles(densities, 0.5), lightest};
    for (const double reach : {0.12, 0.08, 0.06, 0.05})
        greys = greysNear(GreyScale::through(greys, isBaseKnown), reach, densities, range);
    return greys;
}

// Where the base would be, from the deepest shadow: on the grey scale, since that shadow may have any colour, and far
// enough down for the picture to have the densities that most have.
Vector3 baseBelow(const std::array<Vector3, 2> &greys, const Vector3 &lights, bool isMonochrome)
{
    const GreyScale scale = isMonochrome ? GreyScale{{1, 1, 1}} : GreyScale::through(greys, false);
    const double depth = std::clamp(1.1 - lights[1], 0.06, 0.4);
    return above(scale.offsets, Matrix3::diagonal(scale.slopes) * Vector3{depth, depth, depth});
}

} // namespace

// Least squares, in which each term is weighed by how far it usually strays.
GreyScale GreyScale::through(const std::array<Vector3, 2> &greys, bool isBaseKnown)
{
    constexpr double ofGrey = 1 / (0.04 * 0.04);
    constexpr double ofSlope = 1 / (0.08 * 0.08);
    const double ofOffset = 1 / (isBaseKnown ? 0.03 * 0.03 : 0.15 * 0.15);
    GreyScale scale;
    for (const int channel : {0, 2}) {
        double xx = ofSlope;
        double x = 0;
        double xy = ofSlope * usualSlopes[channel];
        double y = 0;
        for (const Vector3 &grey : greys) {
            xx += ofGrey * grey[1] * grey[1];
            x += ofGrey * grey[1];
            xy += ofGrey * grey[1] * grey[channel];
            y += ofGrey * grey[channel];
        }
        const double total = ofOffset + 2 * ofGrey;
        scale.slopes[channel] = std::clamp((xy * total - x * y) / (xx * total - x * x), 0.4, 2.5);
        scale.offsets[channel] = std::clamp((y - scale.slopes[channel] * x) / total, -0.3, 0.3);
    }
    return scale;
}

Reading measure(const SourceInfo &source, const Overview &overview)
{
    const Layout layout = Layout::of(cellsOf(source, overview), overview.size);
    const Vector3 &base = layout.base;
    const Densities &picture = layout.picture;
    if (picture.empty())
        return {.base = base, .isMonochrome = isClear(base)};

    const auto onBase = [&](const Vector3 &density) {
        return Vector3{base[0] + density[0], base[1] + density[1], base[2] + density[2]};
    };
    Vector3 key{};
    for (const double share : {0.25, 0.5, 0.5, 0.75})
        std::ranges::transform(key, quantiles(picture, share), key.begin(),
                               [](double sum, double each) { return sum + each / 4; });
    const std::array<Vector3, 2> greys = greysOf(picture, layout.showsBase);
    const Vector3 lights = quantiles(picture, 0.98);
    const bool isMonochrome = looksMonochrome(picture, base);
    return {.base = layout.showsBase ? base : onBase(baseBelow(greys, lights, isMonochrome)),
            .isMonochrome = isMonochrome,
            .tones = Tones{
                {onBase(greys[0]), onBase(greys[1])}, onBase(quantiles(picture, 0.05)), onBase(key), onBase(lights)}};
}

} // namespace calotype::negative
