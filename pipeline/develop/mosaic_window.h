#pragma once

#include "pipeline/compute/queue.h"
#include "pipeline/io/source.h"

namespace calotype {

// At least a part of a mosaic, on the device. A GPU keeps the whole, because the upload is most of its work.
struct MosaicWindow {
    MosaicWindow(Queue &queue, const Source &source, const QRect &wanted)
    {
        const Bitmap &mosaic = source.pixels;
        const bool keepsWhole =
            queue.device().isGpu && mosaic.rowBytes() * mosaic.size().height() <= queue.memoryBudget() / 8;
        rect = keepsWhole ? mosaic.rect() : wanted & mosaic.rect();
        samples = keepsWhole ? queue.resident(source.id, mosaic) : queue.upload(mosaic.part(rect));
    }

    // As Window in kernels/lib/mosaic.cl.
    std::array<int, 4> from(QPoint origin) const
    {
        return {rect.x() - origin.x(), rect.y() - origin.y(), rect.width(), rect.height()};
    }

    QRect rect;
    Buffer samples;
};

} // namespace calotype
