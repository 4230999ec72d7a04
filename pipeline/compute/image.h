#pragma once

#include "kernels/shared/common.h"

#include <QRect>

#include <memory>

namespace calotype {

struct Allocation;
// Device memory on loan from a queue's pool. It goes back with its last copy, and belongs to that queue's thread.
using Buffer = std::shared_ptr<Allocation>;

// Planes of floats on the device, covering a rectangle of some raster. Copies and views share the pixels.
// Kernels address it by the raster's coordinates, so that a pixel is computed alike in whichever tile it falls.
class Image {
public:
    using Layout = kernels::ImageLayout;

    Image() = default;
    Image(Buffer buffer, const Layout &layout) : m_buffer(std::move(buffer)), m_layout(layout) {}

    bool isNull() const { return !m_buffer; }
    QRect rect() const { return {m_layout.x, m_layout.y, m_layout.width, m_layout.height}; }
    int planes() const { return m_layout.planes; }
    const Buffer &buffer() const { return m_buffer; }
    const Layout &layout() const { return m_layout; }

    // Kernels store whole vectors, so writing to a view that ends short of the right edge spills past it.
    Image cropped(const QRect &part) const;
    Image plane(int first, int count = 1) const;
    Image translated(QPoint shift) const;

private:
    Buffer m_buffer;
    Layout m_layout{};
};

} // namespace calotype
