#pragma once

#include <QString>

#include <cstddef>
#include <vector>

namespace calotype {

struct DeviceInfo {
    QString name;
    QString platform;
    QString driver;
    bool isGpu = false;
    bool sharesHostMemory = false;
    int computeUnits = 0;
    std::size_t memory = 0;
    std::size_t largestBuffer = 0;
    std::size_t localMemory = 0;
    std::size_t largestGroup = 0;
    std::size_t alignment = 0; // Of a sub-buffer, in bytes.
    int lanes = 1; // The neighbouring pixels that a work-item computes: 8 or 16 on PoCL. CALOTYPE_LANES overrides it.
};

// The usable OpenCL devices, best first. If there are none, throws an error that says what to install.
std::vector<DeviceInfo> listDevices();

// The index of "cpu", "gpu" or a number in `devices`; the best one for an empty `wanted`.
std::size_t chooseDevice(const std::vector<DeviceInfo> &devices, const QString &wanted);

} // namespace calotype
