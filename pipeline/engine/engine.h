#pragma once

#include <QString>

#include <cstddef>
#include <future>
#include <memory>

namespace calotype {

class Device;
class Statistics;

struct EngineOptions {
    QString device{};       // "cpu", "gpu" or an index into listDevices(); the best one if empty.
    std::size_t memory = 0; // Bytes of device memory for each pipe or export; fitted to the device if 0.
    int tile = 0;           // The side of a tile in pixels; fitted to the device and the edit if 0.
};

// What all pipes and exports of a program share. Any thread may use it.
class Engine {
public:
    // Returns at once: the device is opened in the background, while the first photo is decoded.
    explicit Engine(EngineOptions options = {});
    ~Engine();
    Q_DISABLE_COPY_MOVE(Engine)

    const EngineOptions &options() const { return m_options; }
    // Waits for the device, and throws if there is none.
    Device &device() const;
    std::size_t memoryBudget() const; // Of one pipe or export. Waits for the device too.
    Statistics &statistics() const { return *m_statistics; }
    // Returns at once. Another process then builds the kernels that are not in the cache yet, at the lowest priority.
    void buildAhead();

private:
    EngineOptions m_options;
    std::shared_future<std::shared_ptr<Device>> m_device;
    std::unique_ptr<Statistics> m_statistics;
    std::future<void> m_ahead;
};

} // namespace calotype
