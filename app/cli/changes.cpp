#include "app/cli/changes.h"

#include "app/cli/engine_options.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/operators/light/auto_light.h"

#include <QFileInfo>

namespace calotype::cli {

Options Changes::options()
{
    return {
        {"preset", Text::tr("Apply a preset, or the edit in any sidecar. Repeatable."), "NAME|FILE"},
        {"set",
         Text::tr("Set OPERATOR.PARAMETER=VALUE, which turns the operator on, or OPERATOR.enabled=true|false. "
                  "Repeatable. 'calotype-cli operators' lists them."),
         "SETTING"},
        {"auto-light", Text::tr("Set the sliders of 'exposure' from each picture, except those given with --set.")}};
}

Changes::Changes(const Arguments &arguments)
{
    for (const QString &text : arguments.values("set"))
        m_assignments.push_back(withErrorContext("--set", [&] { return Assignment::parse(text); }));
    for (const QString &name : arguments.values("preset")) {
        // A file's settings are as good as pasted: the next preset in the window does not replace them.
        m_presets.emplace_back(Preset::isName(name) ? Preset::groupFor(name) : QFileInfo(name).fileName(),
                               withErrorContext("--preset", [&] { return Preset::named(name); }, Error::Kind::Usage));
    }
    if (arguments.has("auto-light"))
        m_lightMeter = std::make_shared<Engine>(engineOptionsFrom(arguments));
}

void Changes::addTo(History &history, const SourcePointer &source) const
{
    for (const auto &[name, preset] : m_presets)
        history.push(preset.stepsFor(*source, history), name);
    Edit edit = history.edit();
    Edit steps;
    const auto add = [&](const std::vector<Settings> &more) {
        for (const Settings &settings : more) {
            edit.set(settings);
            steps.set(settings);
        }
    };
    add(stepsFor(m_assignments, edit, *source));
    if (m_lightMeter) {
        std::vector<Assignment> assignments;
        for (const auto &[key, value] : autoLight(*m_lightMeter, source, edit))
            assignments.push_back({{"exposure"}, key, value});
        assignments.insert(assignments.end(), m_assignments.begin(), m_assignments.end());
        add(stepsFor(assignments, edit, *source));
    }
    for (const Settings &settings : steps.all())
        history.push(settings);
}

QCommandLineOption plainOption()
{
    return {"plain", Text::tr("Start without the default look: a raw is only developed, and any other file is left "
                              "as it is.")};
}

History plain(const History &history)
{
    return {{}, history.steps(), history.cursor(), history.groups()};
}

} // namespace calotype::cli
