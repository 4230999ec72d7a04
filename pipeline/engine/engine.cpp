#include "pipeline/engine/engine.h"

#include "pipeline/compute/device.h"
#include "pipeline/compute/drivers.h"
#include "pipeline/engine/programs.h"
#include "pipeline/engine/render_service.h"
#include "pipeline/engine/statistics.h"

namespace calotype {
namespace {

template <typename Result>
bool isReady(const std::shared_future<Result> &future)
{
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace

QString deviceName(const DeviceInfo &device)
{
    return device.name + " (" + device.platform + ')';
}

Engine::Engine(EngineOptions options)
    : m_options(std::move(options)), m_statistics(std::make_unique<Statistics>()), m_listener(m_options.listener),
      m_chosen(std::async(std::launch::async, &Engine::openChosen, this))
{
}

Engine::~Engine()
{
    for (const std::shared_future<void> &work : m_background)
        work.wait();
}

bool Engine::isStarting() const
{
    return !isReady(std::shared_future(m_chosen));
}

RenderService &Engine::renderService() const
{
    // Each thread needs its own copy of a shared future.
    RenderService &chosen = *std::shared_future(m_chosen).get();
    const std::scoped_lock lock(m_replacing);
    return m_replacement ? *m_replacement : chosen;
}

Device &Engine::device() const
{
    return renderService().device();
}

const DeviceInfo &Engine::deviceInfo() const
{
    return device().info();
}

void Engine::buildAhead()
{
    // If there is no device, those who render will say so.
    runInBackground([this] { device().buildAhead(likelyPrograms()); });
}

std::shared_future<void> Engine::runInBackground(std::function<void()> work)
{
    const std::scoped_lock lock(m_starting);
    std::erase_if(m_background, [](const auto &future) { return isReady(future); });
    return m_background.emplace_back(std::async(std::launch::async, std::move(work)));
}

std::size_t Engine::memoryBudget() const
{
    return renderService().budget();
}

void Engine::fallBack(const Device &failed, const Error &error)
{
    const std::scoped_lock lock(m_replacing);
    // Other threads may have met the same failure first.
    if (!m_replacement || !failed.info().isGpu)
        m_replacement = openProcessor(failed.info(), error);
}

void Engine::setListener(DeviceListener listener)
{
    const std::scoped_lock lock(m_announcing);
    m_listener = std::move(listener);
    if (m_listener)
        std::ranges::for_each(m_notices, m_listener);
}

QString Engine::choiceAfterCrash()
{
    if (listDevices().back().isGpu) {
        announce(Text::tr("The driver of %1 has crashed Calotype. Install PoCL, and the processor is used instead.")
                     .arg(m_options.crashedDevice));
        return {};
    }
    announce(
        Text::tr("The driver of %1 has crashed Calotype, so the processor is used instead, which is slower. To try "
                 "the graphics card again, choose it in the preferences.")
            .arg(m_options.crashedDevice));
    return "cpu";
}

QString Engine::choice()
{
    if (m_options.device.isEmpty() && !m_options.crashedDevice.isEmpty())
        return choiceAfterCrash();
    if (!m_options.device.isEmpty() || m_options.preferred.isEmpty())
        return m_options.device;
    const std::vector<DeviceInfo> devices = listDevices();
    if (const auto found = std::ranges::find(devices, m_options.preferred, deviceName); found != devices.end())
        return QString::number(found - devices.begin());
    announce(
        Text::tr("The preferred device, %1, was not found. The best available one is used.").arg(m_options.preferred));
    return {};
}

std::shared_ptr<RenderService> Engine::openChosen()
{
    for (const QString &notice : setAsideFailingDrivers())
        announce(notice);
    const FoundDevice found = findDevice(choice());
    try {
        auto opened =
            std::make_shared<RenderService>(found, m_options.memory, std::bind_front(&Engine::announce, this));
        if (found.info.isGpu)
            opened->device().watchForCrashes();
        return opened;
    } catch (const DriverError &error) {
        return openProcessor(found.info, error);
    }
}

std::shared_ptr<RenderService> Engine::openProcessor(const DeviceInfo &failed, const Error &error)
{
    if (!failed.isGpu)
        throw Error(error);
    const std::vector<FoundDevice> found = findDevices();
    const auto processor = std::ranges::find_if(found, [](const FoundDevice &each) { return !each.info.isGpu; });
    if (processor == found.end())
        throw Error(Text::tr("%1 (with PoCL installed, the processor would take over)").arg(error.message()));
    auto opened =
        std::make_shared<RenderService>(*processor, m_options.memory, std::bind_front(&Engine::announce, this));
    constexpr int longestReason = 240; // A compiler's log may go on for pages.
    announce(Text::tr("%1 has failed, so the processor is used instead, which is slower: %2")
                 .arg(failed.name, error.message().left(longestReason)));
    return opened;
}

void Engine::announce(const QString &notice)
{
    const std::scoped_lock lock(m_announcing);
    m_notices += notice;
    if (m_listener)
        m_listener(notice);
}

} // namespace calotype
