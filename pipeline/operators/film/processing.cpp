#include "pipeline/operators/film/processing.h"

#include <algorithm>

namespace calotype::film {
namespace {

// spektrafilm's, with a row for each receiving layer and a column for each donor.
constexpr Matrix3 negativeInhibition{{{{0.336, 0.154, 0.168}, {0.353, 0.319, 0.226}, {0.302, 0.353, 0.273}}}};
constexpr Matrix3 positiveInhibition{{{{0.12, 0.08, 0.06}, {0.12, 0.08, 0.06}, {0.06, 0.06, 0.06}}}};

Vector3 read(const Curves &curves, const Vector3 &at)
{
    return perChannel([&](int channel) { return curves[channel](at[channel]); });
}

} // namespace

Processing::Processing(const Stock &film, double contrast, double couplers)
    : gamma(contrast), characteristic(film.curves), released(film.curves),
      inhibition((film.positive ? positiveInhibition : negativeInhibition) *
                 Matrix3::diagonal(scaled(Vector3{1, 1, 1}, couplers * film.inhibition)))
{
    for (int channel = 0; channel < 3; ++channel) {
        const Curve &curve = film.curves[channel];
        const double fog = curve.lowest();
        const double greatest = curve.highest();
        for (double &value : characteristic[channel].values)
            value -= fog;
        for (double &value : released[channel].values)
            value = film.positive ? greatest - value : value - fog;
    }
    if (film.saturation)
        saturate(*film.saturation);

    uninhibited = perChannel([&](int channel) {
        const Curve &curve = characteristic[channel];
        std::vector<double> positions;
        for (int index = 0; index < curve.size(); ++index) {
            const double at = curve.position(index);
            const double position = inhibited({at, at, at})[channel];
            // Strong couplers would fold the curve back on itself.
            positions.push_back(index == 0 ? position : std::max(position, positions.back() + curve.step() / 20));
        }
        return Curve::through(positions, curve.values, 8 * curve.size());
    });
}

// Both sides are scaled so that middle grey is inhibited as it would be without saturation.
void Processing::saturate(const Saturation &constants)
{
    const Vector3 silver = read(released, {});
    const Vector3 inhibitor = inhibition * silver;
    for (int channel = 0; channel < 3; ++channel) {
        const double half = constants.donor[channel];
        for (double &value : released[channel].values)
            value *= (half + silver[channel]) / (half + value);
        crowding[channel] = 1 / constants.receiver[channel];
        gain[channel] = 1 + crowding[channel] * inhibitor[channel];
    }
}

Vector3 Processing::logExposure(const Vector3 &exposure) const
{
    return perChannel([&](int channel) { return gamma * std::log10(exposure[channel] + 1e-10); });
}

Vector3 Processing::inhibited(const Vector3 &logExposure) const
{
    const Vector3 inhibitor = inhibition * read(released, logExposure);
    return perChannel([&](int channel) {
        return logExposure[channel] - gain[channel] * inhibitor[channel] / (1 + crowding[channel] * inhibitor[channel]);
    });
}

Vector3 Processing::density(const Vector3 &exposure) const
{
    return read(uninhibited, inhibited(logExposure(exposure)));
}

Vector3 Processing::densityWithoutCouplers(const Vector3 &exposure) const
{
    return read(characteristic, logExposure(exposure));
}

} // namespace calotype::film
