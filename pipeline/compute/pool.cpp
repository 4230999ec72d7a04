#include "pipeline/compute/pool.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace calotype {

std::size_t sizeClass(std::size_t bytes)
{
    const std::size_t step = std::max<std::size_t>(std::bit_floor(bytes) / 8, 4096);
    return (bytes + step - 1) / step * step;
}

bool suits(std::size_t idleBytes, std::size_t wantedBytes)
{
    return idleBytes >= wantedBytes && idleBytes <= wantedBytes + wantedBytes / 2;
}

// What cannot be tiled, such as a whole mosaic, is sized as a share of the budget, and must fit one buffer.
Pool::Pool(const Device &device, std::size_t budget)
    : m_device(device), m_budget(std::min(budget, 4 * device.info().largestBuffer))
{
}

Buffer Pool::take(std::size_t bytes, const std::function<bool()> &reclaim)
{
    if (std::exchange(m_freesIdle, false))
        while (!m_idle.empty())
            freeOldestIdle();

    // Kernels index floats with an int.
    const std::size_t largest = std::min({m_device.info().largestBuffer, m_budget, std::size_t(1) << 32});
    const std::size_t size = sizeClass(bytes);
    for (;;) {
        const auto fits = [&](const Allocation &idle) { return suits(idle.bytes, size); };
        if (const auto found = std::ranges::find_if(m_idle, fits); found != m_idle.end()) {
            Allocation allocation = std::move(*found);
            m_idle.erase(found);
            return lend(std::move(allocation));
        }
        if (size <= largest && m_allocated + size <= m_budget)
            break;
        if (size <= largest && !m_idle.empty()) {
            freeOldestIdle();
        } else if (size > largest || !reclaim || !reclaim()) {
            throw Error(Text::tr("This edit needs more than the %1 MB of device memory allowed").arg(m_budget >> 20),
                        Error::Kind::OutOfMemory);
        }
    }

    cl_int status = CL_SUCCESS;
    cl::Buffer memory(m_device.context(), CL_MEM_READ_WRITE, size, nullptr, &status);
    check(status, "clCreateBuffer");
    m_allocated += size;
    m_peak = std::max(m_peak, m_allocated);
    return lend({std::move(memory), size});
}

void Pool::retrench()
{
    constexpr std::size_t least = 128 << 20; // The pass over the preview must still fit.
    m_budget = std::min(m_budget, std::max(least, m_allocated / 4 * 3));
    m_freesIdle = true;
}

void Pool::freeOldestIdle()
{
    m_allocated -= m_idle.back().bytes;
    m_idle.pop_back();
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

} // namespace calotype
