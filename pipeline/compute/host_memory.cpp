#include "pipeline/compute/host_memory.h"

#include "pipeline/compute/device.h"

namespace calotype {
namespace {

// Null if the driver has none to spare.
std::shared_ptr<std::byte> allocateLocked(const Device &device, std::size_t bytes)
{
    const cl::CommandQueue commands(device.context(), device.handle());
    const cl::Buffer buffer(device.context(), CL_MEM_ALLOC_HOST_PTR, bytes);
    void *mapped = commands.enqueueMapBuffer(buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes);
    if (!mapped)
        return {};
    return {static_cast<std::byte *>(mapped), [commands, buffer](std::byte *first) {
                commands.enqueueUnmapMemObject(buffer, first);
                commands.finish();
            }};
}

} // namespace

Bitmap HostMemory::take(QSize size, int channels, Sample sample)
{
    constexpr std::size_t mostLocked = 256 << 20;
    const std::size_t rowBytes = std::size_t(size.width()) * channels * bytesOf(sample);
    const std::size_t bytes = rowBytes * size.height();
    if (m_block.use_count() != 1 || m_bytes < bytes) {
        m_block.reset();
        if (!m_device.info().sharesHostMemory && bytes <= mostLocked)
            m_block = allocateLocked(m_device, bytes);
        m_bytes = bytes;
    }
    return m_block ? Bitmap(size, channels, sample, m_block, rowBytes) : Bitmap(size, channels, sample);
}

} // namespace calotype
