#pragma once

#include "pipeline/merge/alignment.h"

#include <QFloat16>

namespace calotype::merge {

// A focus stack, to which frames are added one by one. None is kept, so its memory is the same for any number.
class FocusMerge {
public:
    // The result has this frame's view.
    explicit FocusMerge(const Rgb &first);

    // It is aligned to the one before it, which is blurred most like it.
    void add(Rgb frame, const std::stop_token &stop);
    Rgb finish();

private:
    // The least and the greatest colour that any frame has had at a pixel.
    using Limits = std::array<qfloat16, 8>;

    void widenLimits(const Rgb &frame, const Grey &covered, bool isFirst);
    void fuse(const Rgb &frame, const Grey &covered);

    Tones m_previous;
    Rgb m_light; // A small copy of the first frame, to whose brightness the others are brought.
    Matrix3 m_homography;
    // The detail at each size, and last what is left. The fourth value is how strong it is.
    std::vector<Rgb> m_bands;
    Plane<Limits> m_limits;
};

} // namespace calotype::merge
