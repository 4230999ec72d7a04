#pragma once

#include <QStringList>

#include <cstddef>
#include <functional>
#include <future>
#include <memory>
#include <vector>

namespace calotype {

class Device;
struct DeviceInfo;
class Error;
class RenderService;
class Statistics;

// Called with one line, on any thread, when a driver or a device has failed and the work goes on without it.
using DeviceListener = std::function<void(const QString &notice)>;

struct EngineOptions {
    QString device{};       // "cpu", "gpu" or an index into listDevices(); the best one if empty.
    std::size_t memory = 0; // Bytes of device memory for all renders together; fitted to the device if 0.
    int tile = 0;           // The side of a tile in pixels; fitted to the device and the edit if 0.
    QString preferred{};    // A deviceName(), for when `device` is empty. If it is not there, the listener is told.
    QString
        crashedDevice{}; // The name of a GPU whose driver has crashed. Unless `device` is set, the processor is used.
    DeviceListener listener{};
};

// Unlike an index, it stays the same when another device is added or removed.
QString deviceName(const DeviceInfo &device);

// What all pipes and exports of a program share. Any thread may use it.
class Engine {
public:
    // Returns at once: the device is opened in the background, while the first photo is decoded.
    explicit Engine(EngineOptions options = {});
    ~Engine();
    Q_DISABLE_COPY_MOVE(Engine)

    const EngineOptions &options() const { return m_options; }
    // Whether device() and listDevices() would have to wait, which with a bad driver may be for long.
    bool isStarting() const;
    // The one to use now. Waits for it, and throws if there is none. Each lives as long as the engine.
    RenderService &renderService() const;
    Device &device() const;
    const DeviceInfo &deviceInfo() const;
    std::size_t memoryBudget() const; // Of all renders together.
    Statistics &statistics() const { return *m_statistics; }
    // Returns at once. Another process then builds the kernels that are not in the cache yet, at the lowest priority.
    void buildAhead();
    // For work that may get stuck in a driver. It gets a thread of its own, which the engine's destructor waits for.
    std::shared_future<void> runInBackground(std::function<void()> work);

    // Makes the processor the device from now on, in place of a GPU that has failed. Throws if that cannot be done.
    void fallBack(const Device &failed, const Error &error);
    // Replaces the listener, and tells the new one of all that has happened so far.
    void setListener(DeviceListener listener);

private:
    QString choice();
    QString choiceAfterCrash();
    std::shared_ptr<RenderService> openChosen();
    std::shared_ptr<RenderService> openProcessor(const DeviceInfo &failed, const Error &error);
    void announce(const QString &notice);

    EngineOptions m_options;
    std::unique_ptr<Statistics> m_statistics;
    std::mutex m_announcing;
    DeviceListener m_listener;
    QStringList m_notices;
    mutable std::mutex m_replacing;
    std::shared_ptr<RenderService> m_replacement;
    std::mutex m_starting;
    // Last, as their threads use the rest.
    std::shared_future<std::shared_ptr<RenderService>> m_chosen;
    std::vector<std::shared_future<void>> m_background;
};

} // namespace calotype
