#pragma once

#include "app/cli/arguments.h"
#include "app/cli/upright_options.h"
#include "pipeline/edit/assignment.h"
#include "pipeline/edit/history.h"
#include "pipeline/io/source.h"
#include "pipeline/sidecar/preset.h"

namespace calotype {
class Engine;
class ExposureMatch;
class Selector;
} // namespace calotype

namespace calotype::cli {

// What --preset, --mask, --set, --auto-light and --match-exposure ask for.
class Changes {
public:
    static Options options();
    explicit Changes(const Arguments &arguments);

    bool isEmpty() const
    {
        return m_presets.empty() && m_masks.empty() && m_assignments.empty() && !m_metersLight && !m_healsDust &&
               !m_match && !m_convertsLightroom && m_upright.isEmpty();
    }
    // Each preset as a group of steps, then a step for each mask, and then one for each operator instance that is set.
    void addTo(History &history, const SourcePointer &photo) const;

private:
    bool selects() const;
    bool retouches() const;

    std::vector<std::pair<QString, Preset>> m_presets; // With their groups' names.
    std::vector<MaskDefinition> m_masks;
    std::vector<Assignment> m_assignments;
    double m_presetAmount;
    std::shared_ptr<ExposureMatch> m_match;
    bool m_metersLight;
    bool m_healsDust;
    bool m_convertsLightroom;
    UprightOptions m_upright;
    std::shared_ptr<Selector> m_selector; // Only if there is something to select.
    std::shared_ptr<Engine> m_engine;     // Only if something has to look at the picture.
};

QCommandLineOption plainOption();
// What the steps in force set, without the default look under it. A warp that a DNG demands stays.
History plain(const History &history, const SourceInfo &source);
// The same for a photo with no history. It spares the measurements of the default look.
History plainStart(const Source &source);

} // namespace calotype::cli
