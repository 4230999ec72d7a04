#pragma once

#include "pipeline/compute/device_list.h"
#include "pipeline/engine/engine.h"

namespace calotype {

// What the editor starts with. An empty or zero member leaves the choice to it.
struct Preferences {
    QString device{}; // As deviceName() gives it. An index would come to mean another when one is added or removed.
    uint megabytes = 0;
    QString language{};

    static Preferences load();
    void save() const;

    // Fills in what the command line left open. A device that is gone is left open too.
    EngineOptions completed(EngineOptions flags) const;

    bool operator==(const Preferences &) const = default;
};

QString deviceName(const DeviceInfo &device);

// Like listDevices(), but empty if there are none.
std::vector<DeviceInfo> availableDevices();

} // namespace calotype
