#pragma once

#include "pipeline/compute/queue.h"
#include "pipeline/develop/camera.h"

namespace calotype {

// Develops a mosaic that repeats every 6 x 6 photosites into working RGB, as it is stored.
class XTrans {
public:
    XTrans(const Source &source, const Development &development);

    Image demosaic(Queue &queue, const QRect &rect) const;

    // One pixel for each 2 x 2 block, at a fraction of the cost. Block (0, 0) has its corner at the pixel origin().
    Image bin(Queue &queue, const QRect &blocks) const;
    static QPoint origin() { return {}; }

private:
    Image unpack(Queue &queue, const QRect &rect) const;
    Buffer table(Queue &queue, const char *name, std::vector<float> (*make)(const Sensor &)) const;

    const Source &m_source;
    Camera m_camera;
    std::optional<float> m_hotRatio;
};

} // namespace calotype
