#include "app/cli/changes.h"

#include "app/cli/engine_options.h"
#include "app/cli/lightroom.h"
#include "app/cli/retouching.h"
#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/library/exposure_match.h"
#include "pipeline/library/selector.h"
#include "pipeline/operators/lens/calibration.h"
#include "pipeline/operators/light/auto_light.h"
#include "pipeline/sidecar/lightroom/conversion.h"
#include "pipeline/sidecar/placing.h"
#include "pipeline/sidecar/record.h"

#include <QFileInfo>

namespace calotype::cli {

Options Changes::options()
{
    const Options own{
        {"from-lightroom", Text::tr("Start from each photo's Lightroom edit, which is in IMG_1.xmp or in the photo.")},
        {"preset", Text::tr("Apply a preset, Lightroom's too, or the edit in any sidecar. Repeatable."), "NAME|FILE"},
        {"preset-amount", Text::tr("How much of each preset, from 0 to 200. The default is 100."), "PERCENT"},
        {"mask",
         Text::tr("Make or change a mask, which OPERATOR.mask=NAME then uses. With no JSON, delete it. Repeatable."),
         "NAME=JSON"},
        {"set",
         Text::tr("Set OPERATOR.PARAMETER=VALUE, which turns the operator on, or OPERATOR.enabled=true|false. "
                  "Repeatable. 'calotype-cli operators' lists them."),
         "SETTING"},
        {"heal-dust", Text::tr("Find the specks of sensor dust in each picture, and heal them.")},
        {"auto-light", Text::tr("Set the sliders of 'exposure' from each picture, except those given with --set.")},
        {"match-exposure", Text::tr("Set 'exposure.ev' so that each photo matches this one, as that is edited."),
         "PHOTO"}};
    return own + UprightOptions::options();
}

Changes::Changes(const Arguments &arguments)
    : m_presetAmount(arguments.integer("preset-amount", 0, 200).value_or(100) / 100.0),
      m_metersLight(arguments.has("auto-light")), m_healsDust(arguments.has("heal-dust")),
      m_convertsLightroom(arguments.has("from-lightroom")), m_upright(arguments)
{
    if (arguments.has("preset-amount") && !arguments.has("preset"))
        refuse(Text::tr("--preset-amount needs a --preset"));
    if (arguments.has("match-exposure")) {
        const QFileInfo model(arguments.value("match-exposure"));
        if (!model.isFile())
            refuse("--match-exposure: " + Text::tr("%1: there is no such file").arg(model.filePath()));
        m_match =
            std::make_shared<ExposureMatch>(model.absoluteFilePath(), readRecord({model.absoluteFilePath()}).history);
    }
    for (const QString &text : arguments.values("mask"))
        m_masks.push_back(withErrorContext("--mask", [&] { return MaskDefinition::parse(text); }));
    for (const QString &text : arguments.values("set"))
        m_assignments.push_back(withErrorContext("--set", [&] { return Assignment::parse(text); }));
    for (const QString &name : arguments.values("preset")) {
        // A file's settings are as good as pasted: the next preset in the window does not replace them.
        m_presets.emplace_back(Preset::isName(name) ? Preset::groupFor(name) : QFileInfo(name).fileName(),
                               withErrorContext("--preset", [&] { return anyPresetNamed(name); }, Error::Kind::Usage));
    }
    if (selects())
        m_selector = std::make_shared<Selector>();
    if (m_metersLight || m_match || m_selector || retouches() || m_convertsLightroom || !m_upright.isEmpty())
        m_engine = engineFor(arguments);
}

bool Changes::selects() const
{
    const auto isPending = [](const auto &each) { return each.mask && each.mask->hasPart(&MaskPart::isPending); };
    return std::ranges::any_of(m_masks, isPending) || std::ranges::any_of(m_assignments, isPending) ||
           std::ranges::any_of(m_presets, [](const auto &each) { return each.second.selects(); });
}

bool Changes::retouches() const
{
    const auto isSpots = [](const auto &each) { return each.instance == Instance{"spots"}; };
    return m_healsDust || std::ranges::any_of(m_assignments, isSpots) ||
           std::ranges::any_of(m_presets,
                               [&](const auto &each) { return std::ranges::any_of(each.second.settings(), isSpots); });
}

void Changes::addTo(History &history, const SourcePointer &photo) const
{
    const SourcePointer source = calibrated(photo, history.base().calibration());
    if (m_convertsLightroom) {
        std::vector<Step> steps = lightroomSteps(history, *source);
        completeStrokes(steps, history.edit(), *m_engine, *source, false);
        history.push(steps, lightroom::groupName);
    }
    for (const auto &[name, preset] : m_presets)
        history.push(preset.stepsFor(*source, history, m_presetAmount), name);
    for (const MaskDefinition &mask : m_masks)
        if (const std::optional<Step> step = withErrorContext("--mask", [&] { return mask.stepFor(history.edit()); }))
            history.push(*step);

    const auto stepsOf = [&](const std::vector<Assignment> &assignments) {
        return withErrorContext("--set", [&] { return stepsFor(assignments, history.edit(), *source); });
    };
    const std::vector<Assignment> given =
        m_upright.isEmpty() ? m_assignments : m_upright.before(m_assignments, history.edit(), source, *m_engine);
    std::vector<Step> steps = stepsOf(given);
    if (m_metersLight || m_match) {
        Edit edit = history.edit();
        for (const Step &step : steps)
            step.applyTo(edit);
        std::vector<Assignment> assignments;
        std::map<QString, Value> light = m_metersLight ? autoLight(*m_engine, source, edit) : decltype(light)();
        if (m_match)
            light["ev"] = m_match->evFor({*m_engine, source->path, edit, [&] { return SourcePointer(source); }});
        assignments.reserve(light.size() + m_assignments.size());
        for (const auto &[key, value] : light)
            assignments.push_back({placeForWholePicture({"exposure"}, edit), key, value});
        assignments.insert(assignments.end(), given.begin(), given.end());
        steps = stepsOf(assignments);
    }
    if (retouches())
        completeStrokes(steps, history.edit(), *m_engine, *source, m_healsDust);
    for (const Step &step : steps)
        history.push(step);
    if (m_selector)
        history = m_selector->select(*m_engine, source, history.edit()).filled(history);
}

QCommandLineOption plainOption()
{
    return {"plain", Text::tr("Start without the default look: a raw is only developed, and any other file is left "
                              "as it is.")};
}

History plainStart(const Source &source)
{
    Edit bare;
    if (lens::isMandatory({{"lens"}}, source))
        bare.set(findOperatorType("lens")->look(source));
    return History(bare);
}

History plain(const History &history, const SourceInfo &source)
{
    const Edit bare = history.base().filtered([&](const Settings &each) { return lens::isMandatory(each, source); });
    return History(history.replayedOn(bare, [](int) { return true; }));
}

} // namespace calotype::cli
