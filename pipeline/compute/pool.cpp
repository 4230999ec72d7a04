#include "pipeline/compute/pool.h"

#include "pipeline/compute/transfer.h"
#include "pipeline/core/system.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace calotype {
namespace {

// Sizes come in steps of an eighth, so that tiles with slightly different margins share buffers.
std::size_t sizeClass(std::size_t bytes)
{
    const std::size_t step = std::max<std::size_t>(std::bit_floor(bytes) / 8, 4096);
    return (bytes + step - 1) / step * step;
}

// Whether an idle buffer is large enough, without much waste.
bool suits(std::size_t idleBytes, std::size_t wantedBytes)
{
    return idleBytes >= wantedBytes && idleBytes <= wantedBytes + wantedBytes / 2;
}

thread_local std::size_t overdraft = 0;

struct Block {
    std::shared_ptr<std::byte> first;
    std::size_t bytes = 0;
};

Block allocate(const Device &device, std::size_t bytes)
{
    if (auto locked = device.info().sharesHostMemory ? nullptr : allocateLocked(device, bytes))
        return {std::move(locked), bytes};
    const std::shared_ptr<std::byte[]> ordinary = std::make_unique_for_overwrite<std::byte[]>(bytes);
    preferLargePages(ordinary.get(), bytes);
    return {{ordinary, ordinary.get()}, bytes};
}

} // namespace

Overdraft::Overdraft(std::size_t bytes) : m_outer(std::exchange(overdraft, bytes)) {}

Overdraft::~Overdraft()
{
    overdraft = m_outer;
}

std::size_t Overdraft::current()
{
    return overdraft;
}

// What cannot be tiled, such as a whole mosaic, is sized as a share of the budget, and must fit one buffer.
Pool::Pool(const Device &device, std::size_t budget, Arbiter *arbiter)
    : m_device(device), m_arbiter(arbiter), m_budget(std::min(budget, 4 * device.info().largestBuffer)),
      m_largestOverdraft(std::min(device.info().memory / 4, 4 * device.info().largestBuffer))
{
}

std::size_t Pool::limit() const
{
    return std::max(m_budget, std::min(overdraft, m_largestOverdraft));
}

Buffer Pool::take(std::size_t bytes, const std::function<bool()> &reclaim)
{
    if (std::exchange(m_freesIdle, false))
        while (freeOldestIdle())
            continue;
    // What an overdraft has left.
    while (m_allocated > limit() && (freeOldestIdle() || reclaim()))
        continue;

    const std::size_t size = sizeClass(bytes);
    do {
        const auto fits = [&](const Allocation &idle) { return suits(idle.bytes, size); };
        if (const auto found = std::ranges::find_if(m_idle, fits); found != m_idle.end()) {
            Allocation allocation = std::move(*found);
            m_idle.erase(found);
            return lend(std::move(allocation));
        }
    } while (!makeRoom(size, reclaim));

    m_allocated += size;
    cl_int status = CL_SUCCESS;
    cl::Buffer memory(m_device.context(), CL_MEM_READ_WRITE, size, nullptr, &status);
    if (status != CL_SUCCESS)
        release(size);
    check(status, "clCreateBuffer");
    m_peak = std::max(m_peak, m_allocated);
    return lend({std::move(memory), size});
}

// True if a new buffer may be made. False if something has been freed or made idle, so that it is worth looking again.
bool Pool::makeRoom(std::size_t size, const std::function<bool()> &reclaim)
{
    // Kernels index floats with an int.
    const std::size_t largest = std::min({m_device.info().largestBuffer, limit(), std::size_t(1) << 32});
    if (size <= largest && m_allocated + size <= limit()) {
        const Arbiter::Answer answer = m_arbiter ? m_arbiter->reserve(size) : Arbiter::Answer::Granted;
        if (answer != Arbiter::Answer::Refused)
            return answer == Arbiter::Answer::Granted;
    } else if (size <= largest && (freeOldestIdle() || reclaim())) {
        return false;
    }
    throw Error(Text::tr("This edit needs more than the %1 MB of device memory allowed").arg(limit() >> 20),
                Error::Kind::OutOfMemory);
}

void Pool::lowerBudget()
{
    constexpr std::size_t least = 128 << 20; // So that the preview is still done in one piece.
    const std::size_t lowered = std::max(least, m_allocated / 4 * 3);
    m_budget = std::min(m_budget, lowered);
    m_largestOverdraft = std::min(m_largestOverdraft, lowered);
    m_freesIdle = true;
}

bool Pool::freeOldestIdle()
{
    if (m_idle.empty())
        return false;
    const std::size_t bytes = m_idle.back().bytes;
    m_idle.pop_back();
    release(bytes);
    return true;
}

void Pool::release(std::size_t bytes)
{
    m_allocated -= bytes;
    if (m_arbiter)
        m_arbiter->release(bytes);
}

Buffer Pool::lend(Allocation allocation)
{
    return {new Allocation(std::move(allocation)), [this](Allocation *returned) {
                const std::unique_ptr<Allocation> owner(returned);
                m_idle.push_front(std::move(*owner));
                constexpr std::size_t mostIdle = 64;
                if (m_idle.size() > mostIdle)
                    freeOldestIdle();
            }};
}

class HostPool::FreeList {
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

HostPool::HostPool(const Device &device) : m_device(device), m_idle(std::make_shared<FreeList>()) {}

Bitmap HostPool::take(QSize size, int channels, Sample sample)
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
