#pragma once

#include "pipeline/colour/matrix.h"
#include "pipeline/merge/plane.h"

#include <stop_token>

namespace calotype::merge {

// A bracket's middle frame, to which the others are added one by one. Each is aligned to, measured against and checked
// against all that has been merged before it. Whatever moves stays where the middle frame has it, unless that has
// clipped there.
class HdrMerge {
public:
    // `balance` makes grey equal in all channels. `isRendered` says that a camera has processed the frames, so that
    // they agree less than raws do.
    HdrMerge(Rgb middle, const Vector3 &balance, bool isRendered);

    // For a frame that has had about `ratio` times the middle one's light. The darker frames come first, and on each
    // side the nearest. Returns the ratio as it was measured.
    float add(Rgb frame, float ratio, const std::stop_token &stop);

    // The level at which the darkest frame clips, where the middle one does at 1.
    float white() const { return m_white; }
    // In the middle frame's units.
    const Rgb &merged() const { return m_merged; }

private:
    void fillHighlights(const Rgb &frame, const Grey &covered, float ratio);
    void cleanShadows(const Rgb &frame, const Grey &covered, float ratio);
    Grey movementIn(const Rgb &frame, float ratio) const;

    Rgb m_merged;
    Grey m_variance; // At half size, and relative to the middle frame's.
    Pixel m_balance;
    bool m_isRendered;
    float m_white = 1;
    float m_mostExposure = 1;
};

} // namespace calotype::merge
