#pragma once

#include "pipeline/core/bitmap.h"

namespace calotype {

class Device;

// Lends memory for results, and lends it again once its last bitmap has gone: fresh memory is slow to get. For a GPU
// it is page-locked, which that fills ten times as fast. Any thread may use it, and bitmaps may outlive it.
class HostMemory {
public:
    explicit HostMemory(const Device &device);

    Bitmap take(QSize size, int channels, Sample sample);

private:
    class Shelf;

    const Device &m_device;
    std::shared_ptr<Shelf> m_idle;
};

} // namespace calotype
