#pragma once

#include "pipeline/io/bitmap.h"

namespace calotype {

class Device;

// Lends page-locked memory for results. A GPU fills it ten times as fast as freshly allocated memory, but it is slow
// to get, so the block is lent again once its last bitmap has gone.
class HostMemory {
public:
    explicit HostMemory(const Device &device) : m_device(device) {}

    Bitmap take(QSize size, int channels, Sample sample);

private:
    const Device &m_device;
    std::shared_ptr<std::byte> m_block;
    std::size_t m_bytes = 0;
};

} // namespace calotype
