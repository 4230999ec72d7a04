// Burt and Kolczynski's fusion (1993): each band of a Laplacian pyramid is taken from the frames in which it is
// strongest. It is done in linear light, where blur can only weaken a band. Two things keep halos away: the finer
// bands have a say in each choice, and no pixel may leave the range that the frames have there.

#include "pipeline/merge/focus.h"

#include "pipeline/merge/exposure.h"

namespace calotype::merge {
namespace {

constexpr int smallestBand = 8;
constexpr int lightFactor = 16;
constexpr float limitScale = 16384; // Keeps the shadows within the range of half floats.

// By the binomial filter 1 3 3 1.
Rgb reduced(const Rgb &picture)
{
    return Rgb::made(halfOf(picture.size()), [&](int x, int y) {
        const int left = std::max(2 * x - 1, 0);
        const int right = std::min(2 * x + 1, picture.width() - 1);
        const int farRight = std::min(2 * x + 2, picture.width() - 1);
        const auto along = [&](int line) {
            const Pixel *row = picture[std::clamp(line, 0, picture.height() - 1)];
            return row[left] + row[farRight] + 3.F * (row[2 * x] + row[right]);
        };
        return (along(2 * y - 1) + along(2 * y + 2) + 3.F * (along(2 * y) + along(2 * y + 1))) / 64.F;
    });
}

// Takes `picture` over for the finest band.
std::vector<Rgb> bandsOf(const Rgb &picture)
{
    std::vector<Rgb> bands{picture};
    while (std::min(bands.back().width(), bands.back().height()) >= 2 * smallestBand) {
        const Rgb rest = reduced(bands.back());
        bands.back().forEach([&](Pixel &pixel, int x, int y) { pixel -= rest.under(x, y, 2); });
        bands.push_back(rest);
    }
    return bands;
}

float energyOf(Pixel detail)
{
    return greyOf(detail * detail);
}

// For each band but the last, at half its size.
std::vector<Grey> strengthsOf(const std::vector<Rgb> &bands)
{
    constexpr float fromFiner = 0.5F;
    std::vector<Grey> strengths;
    for (std::size_t band = 0; band + 1 < bands.size(); ++band) {
        const Grey own = halved(bands[band], [](Pixel a, Pixel b, Pixel c, Pixel d) {
            return 0.25F * (energyOf(a) + energyOf(b) + energyOf(c) + energyOf(d));
        });
        if (band > 0)
            own.forEach(
                [finer = halved(strengths.back())](float &value, int x, int y) { value += fromFiner * finer[y][x]; });
        strengths.push_back(blurred(own));
    }
    return strengths;
}

// A frame's weight is the eighth power of its strength. So the sharpest wins, but frames that are as sharp as each
// other are averaged, which lessens the noise. The sum of the weights is kept as its eighth root, which cannot
// overflow.
inline void mix(Pixel &fused, Pixel detail, float strength)
{
    const float most = std::max(strength, fused[3]);
    Pixel weights = Pixel{strength, fused[3], 0, 0} / most;
    weights *= weights;
    weights *= weights;
    weights = greater(weights, uniform(1e-9F));
    weights *= weights;
    const float total = weights[0] + weights[1];
    fused += weights[0] / total * (detail - fused);
    fused[3] = most * std::sqrt(std::sqrt(std::sqrt(total)));
}

// So small that focus does not matter.
Rgb lightOf(const Rgb &frame)
{
    Rgb small = frame;
    for (int factor = 1; factor < lightFactor && std::min(small.width(), small.height()) > 64; factor *= 2)
        small = halved(small);
    return small;
}

} // namespace

FocusMerge::FocusMerge(const Rgb &first)
    : m_previous(Tones::forStack(first)), m_light(lightOf(first)), m_limits(first.size())
{
    if (m_light.size() == first.size())
        m_light = Rgb::made(first.size(), [&](int x, int y) { return first[y][x]; });
    const Grey whole = Warp{first.size()}.coverage();
    widenLimits(first, whole, true);
    fuse(first, whole);
}

void FocusMerge::add(Rgb frame, const std::stop_token &stop)
{
    const Warp warp = align(m_previous, Tones::forStack(frame), m_homography, stop).warp;
    m_homography = warp.homography;
    frame = warped(frame, warp, stop);
    const Grey covered = warp.coverage();

    // A flash is never quite as bright twice. What has clipped must stay at white.
    const Rgb light = lightOf(frame);
    Grey smallCovered = covered;
    while (smallCovered.size() != halfOf(light.size()))
        smallCovered = halved(smallCovered);
    const float gain = 1 / exposureRatio(m_light, light, smallCovered, 1);
    frame.forEach([gain](Pixel &pixel, int, int) {
        const Pixel nearWhite = lesser(greater(5.F * pixel - 4.F, Pixel{}), uniform(1));
        pixel *= gain + (1 - gain) * nearWhite;
    });

    m_previous = Tones::forStack(frame);
    widenLimits(frame, covered, false);
    fuse(frame, covered);
}

void FocusMerge::widenLimits(const Rgb &frame, const Grey &covered, bool isFirst)
{
    forEachInParallel(frame.height(), [&](int y, int) {
        std::vector<std::array<Pixel, 2>> row(frame.width());
        auto *floats = reinterpret_cast<float *>(row.data());
        if (!isFirst)
            qFloatFromFloat16(floats, m_limits[y]->data(), 8 * qsizetype(row.size()));
        for (int x = 0; x < frame.width(); ++x) {
            const Pixel pixel = frame[y][x] * limitScale;
            if (isFirst)
                row[x] = {pixel, pixel};
            else if (covered[y / 2][x / 2] > 0)
                row[x] = {lesser(row[x][0], pixel), greater(row[x][1], pixel)};
        }
        qFloatToFloat16(m_limits[y]->data(), floats, 8 * qsizetype(row.size()));
    });
}

void FocusMerge::fuse(const Rgb &frame, const Grey &covered)
{
    constexpr float faintest = 1e-20F;
    const std::vector<Rgb> bands = bandsOf(frame);
    const std::vector<Grey> strengths = strengthsOf(bands);
    Grey inside = covered;
    for (std::size_t band = 0; band < bands.size(); ++band, inside = halved(inside)) {
        // What is left after the last band is averaged.
        const Grey strength = Grey::made(inside.size(), [&](int x, int y) {
            return (band < strengths.size() ? strengths[band][y][x] + faintest : 1) * inside[y][x] * inside[y][x];
        });
        if (band < m_bands.size()) {
            m_bands[band].forEach(
                [&](Pixel &fused, int x, int y) { mix(fused, bands[band][y][x], strength.under(x, y, 2)); });
        } else {
            bands[band].forEach([&](Pixel &detail, int x, int y) { detail[3] = strength.under(x, y, 2); });
            m_bands.push_back(bands[band]);
        }
    }
}

Rgb FocusMerge::finish()
{
    for (; m_bands.size() > 1; m_bands.pop_back())
        m_bands[m_bands.size() - 2].forEach(
            [&](Pixel &pixel, int x, int y) { pixel += m_bands.back().under(x, y, 2); });
    const Rgb fused = std::exchange(m_bands, {}).front();
    forEachInParallel(fused.height(), [&](int y, int) {
        std::vector<std::array<Pixel, 2>> row(fused.width());
        qFloatFromFloat16(reinterpret_cast<float *>(row.data()), m_limits[y]->data(), 8 * qsizetype(row.size()));
        for (int x = 0; x < fused.width(); ++x)
            fused[y][x] = lesser(greater(fused[y][x], row[x][0] / limitScale), row[x][1] / limitScale);
    });
    m_limits = {};
    return fused;
}

} // namespace calotype::merge
