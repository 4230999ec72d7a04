#include "pipeline/compute/image.h"

namespace calotype {

Image Image::cropped(const QRect &part) const
{
    if (isNull())
        return {};
    Q_ASSERT(rect().contains(part));
    Layout layout = m_layout;
    layout.offset += (part.y() - layout.y) * layout.stride + part.x() - layout.x;
    part.getRect(&layout.x, &layout.y, &layout.width, &layout.height);
    return {m_buffer, layout};
}

Image Image::plane(int first, int count) const
{
    Q_ASSERT(first >= 0 && first + count <= planes());
    Layout layout = m_layout;
    layout.offset += first * layout.planeStride;
    layout.planes = count;
    return {m_buffer, layout};
}

Image Image::translated(QPoint shift) const
{
    Layout layout = m_layout;
    layout.x += shift.x();
    layout.y += shift.y();
    return {m_buffer, layout};
}

} // namespace calotype
