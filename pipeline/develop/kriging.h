#pragma once

#include "pipeline/io/source.h"

namespace calotype {

// What a picture is expected to look like: `stretch` times as smooth along a direction as across it.
struct Texture {
    QPoint direction{1, 0};
    double stretch = 1;
};

// The best linear estimate of the mean red, green and blue over `target` from a mosaic's photosites in `window`, as
// three weights for each of them, row by row. The window must have every colour.
std::vector<Vector3> krigingWeights(const Sensor &sensor, const QRect &window, const QRect &target,
                                    const Texture &texture);

} // namespace calotype
