#pragma once

#include "pipeline/io/overview.h"

namespace calotype {

// One place in a raw, and what its preview shows there.
struct PreviewSample {
    QPointF place;   // In shares of the stored picture.
    Vector3 camera;  // As the overview has it.
    Vector3 shown;   // Working RGB.
    double evenness; // From 0 on an edge, where the two are easily out of step, to 1.
};

// Lays a preview over a raw's overview, and pairs their colours where the raw has not clipped. The preview may be
// turned, cropped, padded with black or corrected for the lens. Empty if it is no likeness of the raw.
std::vector<PreviewSample> samplePreview(const Overview &raw, const Source &preview);

} // namespace calotype
