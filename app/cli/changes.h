#pragma once

#include "app/cli/arguments.h"
#include "pipeline/edit/assignment.h"
#include "pipeline/edit/history.h"
#include "pipeline/io/source.h"
#include "pipeline/sidecar/preset.h"

namespace calotype {
class Engine;
}

namespace calotype::cli {

// What --preset, --set and --auto-light ask for.
class Changes {
public:
    static Options options();
    explicit Changes(const Arguments &arguments);

    bool isEmpty() const { return m_presets.empty() && m_assignments.empty() && !m_lightMeter; }
    // Each preset as a group of steps, and then the assignments as one step for each operator instance.
    void addTo(History &history, const SourcePointer &source) const;

private:
    std::vector<std::pair<QString, Preset>> m_presets; // With their groups' names.
    std::vector<Assignment> m_assignments;
    std::shared_ptr<Engine> m_lightMeter; // Only for --auto-light.
};

QCommandLineOption plainOption();
// The same steps, without the default look under them.
History plain(const History &history);

} // namespace calotype::cli
