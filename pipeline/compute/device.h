#pragma once

#include "pipeline/compute/device_list.h"
#include "pipeline/compute/opencl.h"

#include <QSize>
#include <QStringList>

#include <functional>
#include <map>
#include <mutex>
#include <thread>

namespace calotype {

class Uploader;

inline constexpr QLatin1StringView poclName("Portable Computing Language"); // As DeviceInfo::platform.

struct FoundDevice {
    cl::Device handle;
    DeviceInfo info;
    QSize longestSides; // Of a work-group.
    int index = 0;      // In listDevices().
};

// In the order of listDevices().
std::vector<FoundDevice> findDevices();
// As chooseDevice() picks it.
FoundDevice findDevice(const QString &wanted);

// Keeps the launches of one kernel from overlapping, whichever queues they come from. PoCL, up to version 5 at least,
// miscounts a kernel's users and aborts if it is launched on a wider grid than ever before while it is running.
class LaunchSerializer {
public:
    // `launch` enqueues and flushes the kernel, to run after the given events.
    cl::Event enqueue(const std::function<cl::Event(const std::vector<cl::Event> &)> &launch);

private:
    std::mutex m_mutex;
    cl::Event m_last;
};

// An open device and its programs. Any thread may use it.
class Device {
public:
    explicit Device(FoundDevice found);
    ~Device();

    const DeviceInfo &info() const { return m_info; }
    QSize longestSides() const { return m_longestSides; }
    const cl::Device &handle() const { return m_handle; }
    const cl::Context &context() const { return m_context; }
    Uploader &uploader() const { return *m_uploader; }

    // Makes a crash inside this device's driver leave a crash report, if those are enabled.
    void watchForCrashes() const;

    // kernels/NAME.cl, built on first use. One program's build holds up only those who ask for the same one.
    cl::Program program(const std::string &name, const std::string &defines);
    // Null unless the driver needs them.
    LaunchSerializer *serializerFor(const std::string &kernel);
    // Says which programs the next render is likely to use, in that order. If one has to be built, other
    // processes build the rest meanwhile.
    void expect(QStringList programs);
    // Has another process build these at the lowest priority. It ends with the device.
    void buildAhead(const QStringList &programs);

private:
    struct Slot {
        std::mutex building;
        cl::Program program;
    };

    QStringList uncached(QStringList programs) const;
    void buildExpected(const QString &except);
    // It is a process because PoCL compiles one program at a time, and holds up every launch meanwhile. It only saves
    // time, so its failure is no error.
    void startBuilder(const QStringList &programs, bool isLowPriority);

    cl::Device m_handle;
    int m_index;
    DeviceInfo m_info;
    QSize m_longestSides;
    cl::Context m_context;
    std::unique_ptr<Uploader> m_uploader;
    std::mutex m_mutex;
    std::map<std::string, Slot> m_programs;
    std::map<std::string, LaunchSerializer> m_serializers;
    QStringList m_expected;
    QStringList m_assigned;               // Those that some process is building or has built.
    std::vector<std::jthread> m_builders; // Each waits for one process.
};

} // namespace calotype
