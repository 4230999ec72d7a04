#include "pipeline/core/bitmap.h"

#include "pipeline/core/system.h"

namespace calotype {

Bitmap::Bitmap(QSize size, int channels, Sample sample)
    : m_size(size), m_channels(channels), m_sample(sample), m_rowBytes(pixelBytes() * size.width())
{
    const std::shared_ptr<std::byte[]> bytes = std::make_unique_for_overwrite<std::byte[]>(m_rowBytes * size.height());
    m_first = {bytes, bytes.get()};
    preferLargePages(bytes.get(), m_rowBytes * size.height());
}

Bitmap::Bitmap(QSize size, int channels, Sample sample, std::shared_ptr<std::byte> first, std::size_t rowBytes)
    : m_size(size), m_channels(channels), m_sample(sample), m_first(std::move(first)), m_rowBytes(rowBytes)
{
}

Bitmap Bitmap::part(const QRect &rect) const
{
    return {rect.size(), m_channels, m_sample, {m_first, row(rect.y()) + rect.x() * pixelBytes()}, m_rowBytes};
}

} // namespace calotype
