#pragma once

#include "pipeline/compute/queue.h"
#include "pipeline/develop/camera.h"
#include "pipeline/develop/fringe_remover.h"

namespace calotype {

// Develops a Bayer mosaic into working RGB, as it is stored. It works on quads: 2 x 2 blocks with red at the top left.
class Bayer {
public:
    Bayer(const Source &source, const Development &development);

    Image demosaic(Queue &queue, const QRect &rect) const;

    // One pixel for each quad, at a fraction of the cost. Quad (0, 0) has its corner at the pixel origin().
    Image bin(Queue &queue, const QRect &quads) const;
    QPoint origin() const { return m_origin; }

private:
    Image unpack(Queue &queue, const QRect &quads, bool companded) const;

    const Source &m_source;
    QPoint m_origin;
    Camera m_camera;
    std::optional<float> m_hotRatio;
    FringeRemover m_fringes;
};

} // namespace calotype
