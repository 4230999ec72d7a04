#include "pipeline/merge/hdr.h"

#include "pipeline/merge/exposure.h"
#include "pipeline/merge/flow.h"
#include "pipeline/merge/frame.h"
#include "pipeline/merge/movement.h"

namespace calotype::merge {
namespace {

// What both of two frames can still tell, as a share of the clipping level.
constexpr float usable = 0.85F;

// At half size, from 0 to 1. It takes in a few pixels around, to which the demosaic has spread the error: that is
// where a merge gets its fringes.
Grey clippingOf(const Rgb &frame)
{
    const Grey clipped = halved(frame, [](Pixel a, Pixel b, Pixel c, Pixel d) {
        return 1 - trustIn(greater(greater(a, b), greater(c, d))[3]);
    });
    return blurred(dilated(dilated(clipped)));
}

// 1 if it has clipped for certain, and not only nearly.
float lossIn(Pixel pixel)
{
    return ramp(0.9F, 0.98F, pixel[3]);
}

constexpr float highlightCell = 16;

// For cells of that many pixels: the mean, in a wide reach, of what a darker frame has above the merge's `white`. It is
// grey where there is nothing of the kind.
Rgb highlightsOf(const Rgb &frame, float ratio, float white, Pixel balance)
{
    const auto weighted = [level = white * ratio](Pixel pixel) {
        const float weight = ramp(0.9F, 1, brightestOf(pixel) / level);
        pixel[3] = 1;
        return weight * pixel;
    };
    const Rgb sums = blurred(blurred(halved(halved(halved(
        halved(frame, [&](Pixel a, Pixel b, Pixel c, Pixel d) { return weighted(0.25F * (a + b + c + d)); }))))));
    const Pixel grey = 1.F / (balance * brightestOf(1.F / balance));
    sums.forEach([&](Pixel &sum, int, int) {
        constexpr float doubt = 0.002F;
        sum = (sum / ratio + doubt * white * grey) / (sum[3] + doubt);
        // It is divided by, so no channel may be near 0.
        sum = greater(sum, 0.2F * brightestOf(sum) * grey);
    });
    return sums;
}

// Raises the channels that have clipped at `white` towards the colour of a highlight, as far as the others allow.
Pixel raised(Pixel pixel, Pixel highlight, float white)
{
    const Pixel shares = pixel / highlight;
    const float most = std::max(brightestOf(shares), 1.F);
    float share = most;
    for (int colour = 0; colour < 3; ++colour)
        share = std::min(share, std::lerp(shares[colour], most, ramp(0.9F, 0.98F, pixel[colour] / white)));
    return greater(pixel, share * highlight);
}

} // namespace

HdrMerge::HdrMerge(Rgb middle, const Vector3 &balance, bool isRendered)
    : m_merged(std::move(middle)), m_variance(Grey::made(halfOf(m_merged.size()), [](int, int) { return 1.F; })),
      m_balance{float(balance[0]), float(balance[1]), float(balance[2]), 1}, m_isRendered(isRendered)
{
}

float HdrMerge::add(Rgb frame, float ratio, const std::stop_token &stop)
{
    const bool isDarker = ratio < 1;
    const Warp warp = [&] {
        const float ceiling = usable * std::min(m_white, 1 / ratio);
        const Tones guide = Tones::forBracket(m_merged, 1, ceiling);
        const Tones tones = Tones::forBracket(frame, 1 / ratio, ceiling);
        Warp found = align(guide, tones, {}, stop).warp;
        addFlow(found, guide, tones, stop);
        return found;
    }();
    frame = warped(frame, warp, stop);
    const Grey covered = warp.coverage();
    ratio = exposureRatio(m_merged, frame, covered, ratio);
    if (m_isRendered)
        matchLocally(frame, m_merged, covered, ratio);
    if (isDarker)
        fillHighlights(frame, covered, ratio);
    else
        cleanShadows(frame, covered, ratio);
    return ratio;
}

Grey HdrMerge::movementIn(const Rgb &frame, float ratio) const
{
    // A JPEG's darkest levels are mostly the ringing of edges nearby.
    constexpr float ringing = 0.003F;
    return movementBetween(m_merged, frame,
                           {.ratio = ratio,
                            .ceiling = usable * std::min(m_white, 1 / ratio),
                            .tolerance = m_isRendered ? 0.08F : 0.04F,
                            .floor = m_isRendered && ratio > 1 ? ringing / m_mostExposure : 0});
}

// A darker frame has more noise, and is used only where the merge has clipped. But a thing that moves through such a
// place is taken from it whole, or it would be there twice or in part.
void HdrMerge::fillHighlights(const Rgb &frame, const Grey &covered, float ratio)
{
    const Grey clipped = clippingOf(m_merged);
    const Grey movement = dilated(movementIn(frame, ratio));
    const Grey lost = halved(halved(
        m_merged, [](Pixel a, Pixel b, Pixel c, Pixel d) { return lossIn(greater(greater(a, b), greater(c, d))); }));
    const Grey replaced = blurred(dilated(movementAround(movement, lost)));
    const Grey still =
        Grey::made(clipped.size(), [&](int x, int y) { return clipped[y][x] * (1 - movement.under(x, y, 2)); });
    const Grey nearLoss = dilated(lost);
    const Rgb highlights = highlightsOf(frame, ratio, m_white, m_balance);
    const Pixel gain{1 / ratio, 1 / ratio, 1 / ratio, 1};
    m_merged.forEach([&](Pixel &pixel, int x, int y) {
        const Pixel other = frame[y][x] * gain;
        const float level = brightestOf(pixel);
        // No demosaic has spread a rendered picture's clipping, and a darker one has little but noise beside it.
        float share = still.under(x, y, 2) * (m_isRendered ? ramp(0.4F, 0.7F, pixel[3]) : 1);
        // A pixel that has clipped was at least as bright as it says, whatever the frame has there.
        if (trustIn(pixel[3]) < 1 && level > 0) {
            const float fits = ramp(0.7F, 0.9F, brightestOf(other) / level);
            share = std::max(m_isRendered ? share * fits : share, lossIn(pixel) * fits);
        }
        const float inside = covered.under(x, y, 2);
        share = std::min(share + replaced.under(x, y, 4), 1.F) * inside;
        // What is not made good, as at an edge that the frame lacks, lies below the new white. No developer would know
        // it for clipped, so it would come out magenta, with the demosaic's false colours around it.
        if (share < 1 && level > 0.2F * m_white) {
            const Pixel highlight = highlights.under(x, y, highlightCell);
            Pixel mended = raised(pixel, highlight, m_white);
            const float doubt = std::min(4 * nearLoss.under(x, y, 4), 1.F) * ramp(0.2F, 0.5F, level / m_white);
            if (!m_isRendered)
                mended += doubt * ramp(1, 0.8F, inside) * (greyOf(mended) / greyOf(highlight) * highlight - mended);
            mended[3] = pixel[3];
            pixel += (m_isRendered ? 1 - inside : 1) * (mended - pixel);
        }
        pixel += share * (other - pixel);
    });
    m_white = std::max(m_white, 1 / ratio);
}

// Each frame counts by the inverse of its variance (Granados and others, 2010). That falls with the exposure where the
// light's own noise prevails, and with its square where the sensor's does; a power in between loses little in either.
void HdrMerge::cleanShadows(const Rgb &frame, const Grey &covered, float ratio)
{
    const Grey clipped = clippingOf(frame);
    const Grey movement = blurred(dilated(dilated(movementIn(frame, ratio))));
    const float variance = std::pow(ratio, -1.5F);
    const Grey shares = Grey::made(clipped.size(), [&](int x, int y) {
        float &merged = m_variance[y][x];
        const float share =
            covered[y][x] * (1 - clipped[y][x]) * (1 - movement.under(x, y, 2)) * merged / (merged + variance);
        merged = (1 - share) * (1 - share) * merged + share * share * variance;
        return share;
    });
    const float gain = 1 / ratio;
    m_merged.forEach([&](Pixel &pixel, int x, int y) {
        const float share = shares.under(x, y, 2);
        pixel += Pixel{share, share, share, 0} * (frame[y][x] * gain - pixel);
    });
    m_mostExposure = std::max(m_mostExposure, ratio);
}

} // namespace calotype::merge
