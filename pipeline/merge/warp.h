#pragma once

#include "pipeline/colour/matrix.h"
#include "pipeline/merge/plane.h"

#include <stop_token>

namespace calotype::merge {

// Says where each point of one frame lies in another of the same size. A pixel's centre is at a half.
struct Warp {
    QSize size;
    // Between points that count from the centre, in halves of the long edge.
    Matrix3 homography{};
    // What is left, as of parallax: x and y in pixels, for cells of `cell` pixels. Null if nothing is.
    Plane<Pixel> flow{};
    float cell = 1;

    float radius() const { return float(std::max(size.width(), size.height())) / 2; }
    // How many times as large things are in the other frame.
    double magnification() const;
    // For a row of the frame at one `factor`th of its size, and in pixels of that size.
    void mapRow(int y, float factor, std::vector<std::array<float, 2>> &places) const;
    // At half size: 1 where the other frame has the point, fading to 0 at its edges.
    Grey coverage() const;
};

// The frame as the other one would have seen it. Beyond its edges it is mirrored.
Rgb warped(const Rgb &frame, const Warp &warp, const std::stop_token &stop);
// A quicker one for a frame at one `factor`th of its size. It has NaN beyond the edges.
Grey warped(const Grey &frame, const Warp &warp, float factor);

} // namespace calotype::merge
