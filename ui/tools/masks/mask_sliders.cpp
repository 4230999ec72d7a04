#include "ui/tools/masks/mask_sliders.h"

#include "pipeline/edit/mask_edits.h"
#include "pipeline/library/document.h"
#include "ui/tools/masks/mask_tool.h"

#include <QBoxLayout>

namespace calotype {
namespace {

constexpr QLatin1StringView blurId("blur");
constexpr QLatin1StringView kindKey("kind");

Parameter parameterOf(const QString &operatorId, const QString &key)
{
    return *findOperatorType(operatorId)->parameter(key);
}

// For one whose own label needs its panel's title, or whose own slider does not start at 0.
Parameter renamed(Parameter parameter, const QString &label, std::optional<Range> span = {})
{
    parameter.label = label;
    parameter.fallback = 0.0;
    if (span) {
        parameter.softRange = span;
        parameter.travel = Parameter::Travel::Linear;
    }
    return parameter;
}

} // namespace

MaskSliders::MaskSliders(Document &document, MaskTool &tool) : m_document(document), m_tool(tool)
{
    setObjectName("sliders");
    const auto space = [this] { static_cast<QBoxLayout *>(layout())->addSpacing(10); };
    const auto rows = [this](const QString &operatorId, const QStringList &keys) {
        for (const QString &key : keys)
            addRow(operatorId, parameterOf(operatorId, key));
    };
    const Binding<Mask> whole{[this] { return std::optional(m_tool.mask()); },
                              [this](const Mask &mask, Gesture gesture) { m_tool.setMask(mask, gesture); }};
    add(whole, &Mask::amount, percentage("amount", tr("Amount"), tr("How much of all its tools' effect shows")), 100);
    space();
    rows("warmth", {"temperature", "tint"});
    rows("exposure", {"ev", "contrast", "highlights", "shadows", "whites", "blacks"});
    space();
    rows("colour", {"saturation", "hue"});
    space();
    rows("clarity", {"amount", "texture"});
    addRow("dehaze", renamed(parameterOf("dehaze", "amount"), tr("Dehaze")));
    space();
    addRow("sharpen", renamed(parameterOf("sharpen", "amount"), tr("Sharpness")));
    addRow("nlmeans", renamed(parameterOf("nlmeans", "strength"), tr("Noise reduction"), Range{0, 200}));
    addRow(blurId, renamed(parameterOf(blurId, "radius"), tr("Blur"), Range{0, 80}));
    rows(blurId, {kindKey});
    connect(&document, &Document::photoChanged, this, [this] { m_added.clear(); });
}

void MaskSliders::addRow(const QString &operatorId, const Parameter &parameter)
{
    const QString key = parameter.key;
    m_keys.emplace(operatorId, key);
    Parameter row = parameter;
    row.key = operatorId + '_' + key;
    add(
        row,
        [this, operatorId, key]() -> std::optional<Value> {
            if (key == kindKey && !instanceOf(operatorId))
                return {};
            return settingsOf(operatorId).values.at(key);
        },
        [this, operatorId, key](const Value &value, Gesture gesture) { set(operatorId, key, value, gesture); });
}

// With no effect yet.
Settings MaskSliders::startOf(const Instance &instance) const
{
    Settings settings = Edit().settingsFor(instance, *m_document.source());
    settings.enabled = true;
    settings.values[maskKey] = m_tool.maskId();
    for (auto [entry, end] = m_keys.equal_range(instance.id); entry != end; ++entry)
        settings.values[entry->second] = entry->second == kindKey ? Value(QString("lens")) : Value(0.0);
    return settings;
}

std::optional<Instance> MaskSliders::instanceOf(const QString &operatorId) const
{
    std::vector<Instance> users = m_document.edit().usersOf(m_tool.maskId());
    std::ranges::sort(users, {}, &Instance::number);
    for (const Instance &user : users) {
        if (user.id != operatorId || !m_keys.contains(user.id) || user.number == 1 ||
            std::ranges::count(m_added, user) > 0)
            continue;
        const Settings start = startOf(user);
        Settings rest = m_document.settings(user);
        for (auto [entry, end] = m_keys.equal_range(user.id); entry != end; ++entry)
            rest.values[entry->second] = start.values.at(entry->second);
        if (rest == start)
            return user;
    }
    return {};
}

Settings MaskSliders::settingsOf(const QString &operatorId) const
{
    const std::optional<Instance> present = instanceOf(operatorId);
    return present ? m_document.settings(*present) : startOf(unusedInstance(m_document.edit(), operatorId));
}

void MaskSliders::set(const QString &operatorId, const QString &key, const Value &value, Gesture gesture)
{
    if (m_tool.maskId().isEmpty())
        return; // A field commits its text as it is hidden.
    Settings settings = settingsOf(operatorId);
    settings.values[key] = value;
    std::erase(m_added, settings.instance);
    const auto [first, end] = m_keys.equal_range(operatorId);
    const bool isIdle = std::all_of(first, end, [&](const auto &entry) {
        return entry.second == kindKey || settings.values.at(entry.second) == Value(0.0);
    });
    m_document.changeEdit(settings.instance, key, gesture, [&](Edit &edit) {
        // A mask with no name would go with its last user.
        if (isIdle && !edit.isOwnMask(*edit.mask(m_tool.maskId())))
            edit.remove(settings.instance);
        else
            edit.set(settings);
    });
}

std::vector<Instance> MaskSliders::otherTools() const
{
    std::vector<Instance> others = m_document.edit().usersOf(m_tool.maskId());
    std::erase_if(others,
                  [this](const Instance &user) { return !findOperatorType(user.id) || instanceOf(user.id) == user; });
    std::ranges::sort(others, runsBefore);
    return others;
}

Instance MaskSliders::addTool(const QString &operatorId)
{
    Settings settings = m_document.defaults(unusedInstance(m_document.edit(), operatorId));
    settings.values[maskKey] = m_tool.maskId();
    m_added.push_back(settings.instance);
    m_document.changeEdit(settings.instance, {}, Gesture::Begins, [&](Edit &edit) { edit.set(settings); });
    return settings.instance;
}

} // namespace calotype
