#include "pipeline/engine/engine.h"

#include "pipeline/compute/device.h"
#include "pipeline/engine/statistics.h"
#include "pipeline/operators/programs.h"

namespace calotype {

Engine::Engine(EngineOptions options) : m_options(std::move(options)), m_statistics(std::make_unique<Statistics>())
{
    m_device = std::async(std::launch::async,
                          [wanted = m_options.device] { return std::make_shared<Device>(findDevice(wanted)); });
}

Engine::~Engine() = default;

Device &Engine::device() const
{
    // Each thread needs its own copy of a shared future.
    return *std::shared_future(m_device).get();
}

void Engine::buildAhead()
{
    // If there is no device, those who render will say so.
    m_ahead = std::async(std::launch::async, [this] { device().buildAhead(likelyPrograms()); });
}

std::size_t Engine::memoryBudget() const
{
    // Two pipes and an export may be at work together, beside other programs.
    const DeviceInfo &info = device().info();
    const std::size_t plenty = std::size_t(info.sharesHostMemory ? 1 : 4) << 30;
    return m_options.memory ? m_options.memory : std::min(plenty, info.memory / 4);
}

} // namespace calotype
