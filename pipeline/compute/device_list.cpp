#include "pipeline/compute/device_list.h"

#include "pipeline/compute/device.h"

#include <algorithm>

namespace calotype {
namespace {

// This runs before main(), while the environment has no other reader.
void configureDrivers()
{
    // PoCL would compile each kernel a second time for its work-group size, hoping to vectorise across work-items.
    // Ours are vectorised already.
    qputenv("POCL_WORK_GROUP_SPECIALIZATION", "0");
    // PoCL sets this as it starts, on a background thread. Adding a variable then could move the whole environment.
    qputenv("HWLOC_PLUGINS_PATH", "/dev/null");
}
Q_CONSTRUCTOR_FUNCTION(configureDrivers)

bool isUsable(const cl::Device &device)
{
    const std::string language = device.getInfo<CL_DEVICE_OPENCL_C_VERSION>();
    return device.getInfo<CL_DEVICE_AVAILABLE>() && device.getInfo<CL_DEVICE_COMPILER_AVAILABLE>() &&
           language >= "OpenCL C 1.2";
}

DeviceInfo describe(const cl::Platform &platform, const cl::Device &device)
{
    const auto text = [](const std::string &value) { return QString::fromUtf8(value.c_str()).trimmed(); };
    const bool isGpu = (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU) != 0;
    cl_bool sharesHostMemory = CL_FALSE;
    device.getInfo(CL_DEVICE_HOST_UNIFIED_MEMORY, &sharesHostMemory);
    return {.name = text(device.getInfo<CL_DEVICE_NAME>()),
            .platform = text(platform.getInfo<CL_PLATFORM_NAME>()),
            .driver = text(device.getInfo<CL_DRIVER_VERSION>()),
            .isGpu = isGpu,
            .sharesHostMemory = sharesHostMemory == CL_TRUE,
            .computeUnits = int(device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>()),
            .memory = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
            .largestBuffer = device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(),
            .localMemory = device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>(),
            .largestGroup = device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>(),
            .alignment = device.getInfo<CL_DEVICE_MEM_BASE_ADDR_ALIGN>() / 8U,
            .lanes = isGpu || qEnvironmentVariableIntValue("CALOTYPE_LANES") == 1 ? 1 : 8};
}

std::vector<DeviceInfo> infosOf(const std::vector<FoundDevice> &found)
{
    std::vector<DeviceInfo> devices(found.size());
    std::ranges::transform(found, devices.begin(), &FoundDevice::info);
    return devices;
}

} // namespace

std::vector<FoundDevice> findDevices()
{
    // PoCL answers that it has no device to a thread that asks while another is starting it.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);

    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    std::vector<FoundDevice> found;
    for (const cl::Platform &platform : platforms) {
        std::vector<cl::Device> devices;
        platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        for (const cl::Device &device : devices)
            if (isUsable(device))
                found.push_back({device, describe(platform, device)});
    }
    if (found.empty())
        throw Error(Text::tr("No OpenCL device was found: install your graphics card's OpenCL driver, or PoCL to run "
                             "on the processor (on Debian and Ubuntu, the package pocl-opencl-icd)"));
    std::ranges::stable_sort(found, std::greater(), [](const FoundDevice &device) {
        return std::tuple(device.info.isGpu, !device.info.sharesHostMemory, device.info.computeUnits);
    });
    for (int index = 0; FoundDevice &device : found)
        device.index = index++;
    return found;
}

FoundDevice findDevice(const QString &wanted)
{
    const std::vector<FoundDevice> found = findDevices();
    return found[chooseDevice(infosOf(found), wanted)];
}

std::vector<DeviceInfo> listDevices()
{
    return infosOf(findDevices());
}

std::size_t chooseDevice(const std::vector<DeviceInfo> &devices, const QString &wanted)
{
    QStringList choices;
    for (std::size_t index = 0; index < devices.size(); ++index) {
        const QString number = QString::number(index);
        const QString kind = devices[index].isGpu ? QString("gpu") : QString("cpu");
        if (wanted.isEmpty() || wanted == number || wanted == kind)
            return index;
        choices += QString("%1 (%2, %3)").arg(number, kind, devices[index].name);
    }
    throw Error(Text::tr("There is no device '%1'; this computer has %2").arg(wanted, choices.join(", ")),
                Error::Kind::Usage);
}

} // namespace calotype
