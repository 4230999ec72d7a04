#include "pipeline/compute/device_list.h"

#include "pipeline/compute/device.h"
#include "pipeline/compute/drivers.h"

#include <algorithm>
#include <optional>

namespace calotype {
namespace {

// Throws if the driver does not answer, where the bindings would return anything.
template <cl_device_info name>
auto ask(const cl::Device &device)
{
    cl_int status = CL_SUCCESS;
    auto answer = device.getInfo<name>(&status);
    check(status, "clGetDeviceInfo");
    return answer;
}

bool isUsable(const cl::Device &device)
{
    return ask<CL_DEVICE_AVAILABLE>(device) && ask<CL_DEVICE_COMPILER_AVAILABLE>(device) &&
           ask<CL_DEVICE_OPENCL_C_VERSION>(device) >= "OpenCL C 1.2";
}

int lanesFor(const cl::Device &processor)
{
    if (const int wanted = qEnvironmentVariableIntValue("CALOTYPE_LANES"); wanted == 1 || wanted == 8 || wanted == 16)
        return wanted;
    return ask<CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT>(processor) >= 16 ? 16 : 8;
}

DeviceInfo describe(const cl::Platform &platform, const cl::Device &device)
{
    const auto text = [](const std::string &value) { return QString::fromUtf8(value.c_str()).trimmed(); };
    const bool isGpu = (ask<CL_DEVICE_TYPE>(device) & CL_DEVICE_TYPE_GPU) != 0;
    cl_bool sharesHostMemory = CL_FALSE;
    device.getInfo(CL_DEVICE_HOST_UNIFIED_MEMORY, &sharesHostMemory);
    const QString platformName = text(platform.getInfo<CL_PLATFORM_NAME>());
    // Other drivers for processors vectorise across work-items, and Mesa's crashes on some of our vector code.
    const bool takesVectors = !isGpu && platformName == poclName;
    return {.name = text(ask<CL_DEVICE_NAME>(device)),
            .platform = platformName,
            .driver = text(ask<CL_DRIVER_VERSION>(device)),
            .isGpu = isGpu,
            .sharesHostMemory = sharesHostMemory == CL_TRUE,
            .computeUnits = int(ask<CL_DEVICE_MAX_COMPUTE_UNITS>(device)),
            .memory = ask<CL_DEVICE_GLOBAL_MEM_SIZE>(device),
            .largestBuffer = ask<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(device),
            .localMemory = ask<CL_DEVICE_LOCAL_MEM_SIZE>(device),
            .largestGroup = ask<CL_DEVICE_MAX_WORK_GROUP_SIZE>(device),
            .alignment = ask<CL_DEVICE_MEM_BASE_ADDR_ALIGN>(device) / 8U,
            .lanes = takesVectors ? lanesFor(device) : 1};
}

// Nothing for a device that is unusable, or lost.
std::optional<FoundDevice> examine(const cl::Platform &platform, const cl::Device &device)
{
    try {
        if (!isUsable(device))
            return {};
        const std::vector<cl::size_type> sides = ask<CL_DEVICE_MAX_WORK_ITEM_SIZES>(device);
        const auto side = [&](int axis) { return int(std::min<cl::size_type>(sides.at(axis), INT_MAX)); };
        return FoundDevice{device, describe(platform, device), {side(0), side(1)}};
    } catch (const DriverError &) {
        return {};
    }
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
    setAsideFailingDrivers();
    const DriverStart start;
    static std::once_flag once;
    std::call_once(once, loadSystemDriversFirst);

    std::vector<cl::Platform> platforms;
    cl::Platform::get(&platforms);
    std::vector<FoundDevice> found;
    for (const cl::Platform &platform : platforms) {
        std::vector<cl::Device> devices;
        platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        for (const cl::Device &device : devices)
            if (std::optional<FoundDevice> usable = examine(platform, device))
                found.push_back(std::move(*usable));
    }
    if (found.empty())
        throw Error(Text::tr("No OpenCL device was found, or its driver could not be loaded: install your graphics "
                             "card's OpenCL driver, or PoCL to run on the processor (on Debian and Ubuntu, the package "
                             "pocl-opencl-icd)"));
    std::ranges::stable_sort(found, std::greater(), [](const FoundDevice &device) {
        // Mesa's llvmpipe claims more units than PoCL, and is many times slower.
        const bool isPocl = !device.info.isGpu && device.info.platform == poclName;
        return std::tuple(device.info.isGpu, isPocl, !device.info.sharesHostMemory, device.info.computeUnits);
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
