#include "pipeline/compute/device.h"

#include "pipeline/compute/drivers.h"
#include "pipeline/compute/program.h"
#include "pipeline/compute/transfer.h"
#include "pipeline/core/crash_report.h"
#include "pipeline/core/system.h"

#include <QThread>

#include <algorithm>

namespace calotype {

cl::Event LaunchSerializer::enqueue(const std::function<cl::Event(const std::vector<cl::Event> &)> &launch)
{
    const std::scoped_lock lock(m_mutex);
    const bool isPending = m_last() && m_last.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() > CL_COMPLETE;
    return m_last = launch(std::vector(isPending ? 1 : 0, m_last));
}

Device::Device(FoundDevice found)
    : m_handle(std::move(found.handle)), m_index(found.index), m_info(std::move(found.info)),
      m_longestSides(found.longestSides), m_uploader(std::make_unique<Uploader>(*this))
{
    const DriverStart start;
    // With no platform named, the choice would be the loader's.
    cl_platform_id platform = nullptr;
    check(m_handle.getInfo(CL_DEVICE_PLATFORM, &platform), "clGetDeviceInfo");
    const std::array<cl_context_properties, 3> properties{CL_CONTEXT_PLATFORM,
                                                          reinterpret_cast<cl_context_properties>(platform), 0};
    cl_int status = CL_SUCCESS;
    m_context = cl::Context(m_handle, properties.data(), nullptr, nullptr, &status);
    check(status, "clCreateContext");
}

Device::~Device() = default;

void Device::watchForCrashes() const
{
    cl_platform_id platform = nullptr;
    if (m_handle.getInfo(CL_DEVICE_PLATFORM, &platform) != CL_SUCCESS ||
        cl::Platform(platform).getInfo<CL_PLATFORM_EXTENSIONS>().find("cl_khr_icd") == std::string::npos)
        return;
    // By that extension, a handle starts with a pointer to the driver's functions. The second is clGetPlatformInfo.
    const void *const *functions = *reinterpret_cast<const void *const *const *>(platform);
    crashReport::watchLibrary(functions[1], m_info.name);
}

cl::Program Device::program(const std::string &name, const std::string &defines)
{
    std::unique_lock finding(m_mutex);
    Slot &slot = m_programs[name + ' ' + defines];
    finding.unlock();

    const std::scoped_lock building(slot.building);
    if (slot.program())
        return slot.program;
    const Program program(*this, QString::fromStdString(name), defines);
    slot.program = program.load();
    if (!slot.program()) {
        buildExpected(QString::fromStdString(name));
        slot.program = program.build();
    }
    crashReport::renewHandlers();
    return slot.program;
}

LaunchSerializer *Device::serializerFor(const std::string &kernel)
{
    const std::scoped_lock lock(m_mutex);
    return m_info.platform == poclName ? &m_serializers[kernel] : nullptr;
}

void Device::expect(QStringList programs)
{
    const std::scoped_lock lock(m_mutex);
    m_expected = std::move(programs);
}

void Device::buildAhead(const QStringList &programs)
{
    const QStringList wanted = uncached(programs);
    const std::scoped_lock lock(m_mutex);
    if (!wanted.isEmpty())
        startBuilder(wanted, true);
}

QStringList Device::uncached(QStringList programs) const
{
    programs.removeIf([this](const QString &name) { return Program(*this, name).isCached(); });
    return programs;
}

void Device::buildExpected(const QString &except)
{
    constexpr int mostBuilders = 4; // Each takes some 250 MB.
    const std::scoped_lock lock(m_mutex);
    m_assigned += except;
    m_expected.removeIf([this](const QString &name) { return m_assigned.contains(name); });
    QStringList wanted = uncached(m_expected);
    m_assigned += wanted;
    // The builders start with the programs that this process needs last.
    std::ranges::reverse(wanted);
    for (int count = std::min({int(wanted.size()), QThread::idealThreadCount() - 1, mostBuilders}); count > 0; --count)
        startBuilder(wanted, false);
}

void Device::startBuilder(const QStringList &programs, bool isLowPriority)
{
    const QStringList arguments = QStringList{"kernels", "--device", QString::number(m_index)} + programs;
    m_builders.emplace_back([=](const std::stop_token &stop) {
        constexpr int lowest = 19;
        if (isLowPriority)
            setThreadNiceness(lowest);
        runHelper(arguments, stop);
    });
}

} // namespace calotype
