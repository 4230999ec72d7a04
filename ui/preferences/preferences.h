#pragma once

#include "pipeline/engine/engine.h"

namespace calotype {

// What the editor starts with. An empty or zero member leaves the choice to it.
struct Preferences {
    QString device{}; // As deviceName() gives it.
    uint megabytes = 0;
    QString language{};
    // The name of a GPU whose driver has crashed. Until a device is chosen, the processor is used.
    QString crashedDevice{};

    static Preferences load();
    void save() const;

    // Fills in what the command line left open.
    EngineOptions completed(EngineOptions flags) const;

    bool operator==(const Preferences &) const = default;
};

} // namespace calotype
