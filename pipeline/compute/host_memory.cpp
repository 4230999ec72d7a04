#include "pipeline/compute/host_memory.h"

#include "pipeline/compute/pool.h"
#include "pipeline/core/large_pages.h"

#include <algorithm>

namespace calotype {
namespace {

struct Block {
    std::shared_ptr<std::byte> first;
    std::size_t bytes = 0;
};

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

Block allocate(const Device &device, std::size_t bytes)
{
    if (auto locked = device.info().sharesHostMemory ? nullptr : allocateLocked(device, bytes))
        return {std::move(locked), bytes};
    const std::shared_ptr<std::byte[]> ordinary = std::make_unique_for_overwrite<std::byte[]>(bytes);
    preferLargePages(ordinary.get(), bytes);
    return {{ordinary, ordinary.get()}, bytes};
}

} // namespace

class HostMemory::Shelf {
public:
    // Empty if none fits.
    Block take(std::size_t bytes)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find_if(m_blocks, [=](const Block &idle) { return suits(idle.bytes, bytes); });
        if (found == m_blocks.end())
            return {};
        Block block = std::move(*found);
        m_blocks.erase(found);
        return block;
    }

    // Keeps enough for the frames of a drag, but only one block of a whole photo.
    void put(Block block)
    {
        constexpr std::size_t mostBytes = 48 << 20;
        constexpr std::size_t mostBlocks = 6;
        const std::scoped_lock lock(m_mutex);
        m_blocks.push_front(std::move(block));
        auto end = std::next(m_blocks.begin());
        std::size_t bytes = m_blocks.front().bytes;
        for (std::size_t count = 1; end != m_blocks.end() && count < mostBlocks; ++end, ++count) {
            bytes += end->bytes;
            if (bytes > mostBytes)
                break;
        }
        m_blocks.erase(end, m_blocks.end());
    }

private:
    std::mutex m_mutex;
    std::list<Block> m_blocks; // Last returned first.
};

HostMemory::HostMemory(const Device &device) : m_device(device), m_idle(std::make_shared<Shelf>()) {}

Bitmap HostMemory::take(QSize size, int channels, Sample sample)
{
    constexpr std::size_t largestLent = 256 << 20;
    const std::size_t rowBytes = std::size_t(size.width()) * channels * bytesOf(sample);
    const std::size_t bytes = sizeClass(rowBytes * size.height());
    if (bytes > largestLent)
        return {size, channels, sample};

    Block block = m_idle->take(bytes);
    if (!block.first)
        block = allocate(m_device, bytes);
    std::byte *first = block.first.get();
    auto giveBack = [block = std::move(block), home = std::weak_ptr(m_idle)](std::byte *) mutable {
        if (const auto idle = home.lock())
            idle->put(std::move(block));
    };
    return {size, channels, sample, {first, std::move(giveBack)}, rowBytes};
}

} // namespace calotype
