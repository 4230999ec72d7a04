#pragma once

#include "app/cli/arguments.h"
#include "pipeline/edit/assignment.h"
#include "pipeline/edit/history.h"
#include "pipeline/edit/preset.h"

namespace calotype::cli {

// What --preset and --set ask for.
class Changes {
public:
    static Options options();
    explicit Changes(const Arguments &arguments);

    bool isEmpty() const { return m_presets.empty() && m_assignments.empty(); }
    // The presets and then the assignments, as one step for each operator instance.
    void addTo(History &history, const Source &source) const;

private:
    std::vector<Preset> m_presets;
    std::vector<Assignment> m_assignments;
};

// The one in the photo's sidecar, or else the default look.
History historyOf(const QString &photo, const Source &source);

QCommandLineOption plainOption();
// The same steps, without the default look under them.
History plain(const History &history);

} // namespace calotype::cli
