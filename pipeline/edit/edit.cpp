#include "pipeline/edit/edit.h"

#include <algorithm>

namespace calotype {
namespace {

bool isDisplayTransform(const Settings &settings)
{
    const OperatorType *type = findOperatorType(settings.instance.id);
    return settings.enabled && type && type->stage == Stage::Display;
}

} // namespace

void Edit::set(const Settings &settings)
{
    std::erase_if(m_settings, [&](const Settings &old) { return old.instance == settings.instance; });
    m_settings.push_back(settings);
}

bool Edit::isActive(const Instance &instance) const
{
    const auto found = std::ranges::find(m_settings, instance, &Settings::instance);
    if (found == m_settings.end() || !found->enabled)
        return false;
    return !isDisplayTransform(*found) || std::none_of(found + 1, m_settings.end(), isDisplayTransform);
}

Settings Edit::settingsFor(const Instance &instance, const SourceInfo &source) const
{
    Settings settings = findOperatorType(instance.id)->defaults(source);
    settings.instance = instance;
    settings.enabled = isActive(instance);
    if (const auto found = std::ranges::find(m_settings, instance, &Settings::instance); found != m_settings.end()) {
        settings.version = found->version;
        for (const auto &[key, value] : found->values)
            settings.values[key] = value;
    }
    return settings;
}

Settings Edit::changed(const Instance &instance, const QString &key, const Value &value, const SourceInfo &source) const
{
    Settings settings = settingsFor(instance, source);
    settings.enabled = true;
    settings.values[key] = value;
    if (const auto &hook = findOperatorType(instance.id)->changed)
        hook(settings, key, source);
    return settings;
}

Hash Edit::hash() const
{
    Hash result = 1;
    for (const Settings &settings : m_settings)
        result = hashOf(result, settings.hash());
    return result;
}

} // namespace calotype
