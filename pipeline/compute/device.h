#pragma once

#include "pipeline/compute/device_list.h"
#include "pipeline/compute/opencl.h"

#include <map>
#include <mutex>

namespace calotype {

struct FoundDevice {
    cl::Device handle;
    DeviceInfo info;
};

// In the order of listDevices().
std::vector<FoundDevice> findDevices();

// An open device and its programs. Any thread may use it.
class Device {
public:
    explicit Device(FoundDevice found);

    const DeviceInfo &info() const { return m_info; }
    const cl::Device &handle() const { return m_handle; }
    const cl::Context &context() const { return m_context; }

    // kernels/NAME.cl, built on first use. One program's build holds up only those who ask for the same one.
    cl::Program program(const std::string &name, const std::string &defines);

private:
    struct Slot {
        std::mutex building;
        cl::Program program;
    };

    cl::Device m_handle;
    DeviceInfo m_info;
    cl::Context m_context;
    std::mutex m_mutex;
    std::map<std::string, Slot> m_programs;
};

} // namespace calotype
