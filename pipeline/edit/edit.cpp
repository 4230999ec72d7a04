#include "pipeline/edit/edit.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <algorithm>

namespace calotype {
namespace {

bool isDisplayTransform(const Settings &settings)
{
    const OperatorType *type = findOperatorType(settings.instance.id);
    return settings.enabled && type && type->stage == Stage::Display;
}

template <typename List, typename Key, typename Projection>
auto *findIn(List &list, const Key &key, Projection projection)
{
    const auto found = std::ranges::find(list, key, projection);
    return found == list.end() ? nullptr : &*found;
}

void replaceByGroup(MaskPart &part, const Mask &mask)
{
    part = {.shape = MaskPart::Shape::Group,
            .mode = part.mode,
            .invert = part.invert != mask.invert,
            .parts = mask.parts,
            .feather = mask.feather};
}

// `outer` has the ids of the masks that `parts` are in.
void resolve(std::vector<MaskPart> &parts, const Edit &edit, const QStringList &outer, const Mask &whole)
{
    for (MaskPart &part : parts) {
        const QString id = part.mask;
        if (part.shape == MaskPart::Shape::Mask) {
            const NamedMask *other = edit.mask(id);
            if (!other)
                refuse(Text::tr("there is no mask '%1'").arg(id));
            if (outer.contains(id))
                refuse(Text::tr("the mask '%1' cannot be a part of itself").arg(other->title()));
            replaceByGroup(part, other->mask);
            whole.checkSize();
        }
        resolve(part.parts, edit, outer + QStringList(id), whole);
    }
}

} // namespace

Edit::Edit(const std::vector<Settings> &settings)
{
    for (const Settings &each : settings)
        set(each);
}

const Settings *Edit::find(const Instance &instance) const
{
    return findIn(m_settings, instance, &Settings::instance);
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
    if (const Settings *stored = find(instance)) {
        settings.version = stored->version;
        for (const auto &[key, value] : stored->values)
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

void Edit::set(Settings settings)
{
    const Settings *old = find(settings.instance);
    const QString oldMask = old ? old->maskId() : QString();
    NamedMask *used = findIn(m_masks, settings.maskId(), &NamedMask::id);
    if (used && (used->place.id.isEmpty() || runsBefore(settings.instance, used->place)))
        used->place = settings.instance;
    if (old)
        m_settings.erase(m_settings.begin() + (old - m_settings.data()));
    m_settings.push_back(std::move(settings));
    dropIfUnused(oldMask);
}

void Edit::remove(const Instance &instance)
{
    if (const Settings *old = find(instance)) {
        const QString oldMask = old->maskId();
        m_settings.erase(m_settings.begin() + (old - m_settings.data()));
        dropIfUnused(oldMask);
    }
}

Edit Edit::filtered(const std::function<bool(const Settings &)> &keeps) const
{
    Edit part = *this;
    for (const Settings &settings : m_settings)
        if (!keeps(settings))
            part.remove(settings.instance);
    return part;
}

const NamedMask *Edit::mask(const QString &id) const
{
    return findIn(m_masks, id, &NamedMask::id);
}

const NamedMask *Edit::maskTitled(const QString &title) const
{
    const NamedMask *named = findIn(m_masks, title, &NamedMask::name);
    return named ? named : findIn(m_masks, title, &NamedMask::title);
}

const NamedMask *Edit::maskOf(const Instance &instance) const
{
    const Settings *settings = find(instance);
    return settings ? mask(settings->maskId()) : nullptr;
}

std::vector<Instance> Edit::usersOf(const QString &maskId) const
{
    std::vector<Instance> users;
    for (const Settings &settings : m_settings)
        if (settings.maskId() == maskId)
            users.push_back(settings.instance);
    return users;
}

Mask Edit::resolved(Mask mask) const
{
    resolve(mask.parts, *this, {}, mask);
    return mask;
}

void Edit::setMask(NamedMask mask)
{
    NamedMask &stored = maskToChange(mask.id);
    stored = std::move(mask);
}

NamedMask &Edit::maskToChange(const QString &id)
{
    const auto found = std::ranges::lower_bound(m_masks, id, {}, &NamedMask::id);
    return found != m_masks.end() && found->id == id ? *found : *m_masks.insert(found, {id});
}

void Edit::removeMask(const QString &id)
{
    for (Settings &settings : m_settings) {
        if (settings.maskId() == id) {
            settings.values[maskKey] = QString();
            settings.enabled = false;
        }
    }
    const auto found = std::ranges::find(m_masks, id, &NamedMask::id);
    if (found == m_masks.end())
        return;
    const Mask removed = std::move(found->mask);
    m_masks.erase(found);
    const auto refersToIt = [&](const MaskPart &part) {
        return part.shape == MaskPart::Shape::Mask && part.mask == id;
    };
    // Only a damaged one is a part of itself.
    if (removed.hasPart(refersToIt))
        return;
    for (NamedMask &other : m_masks) {
        other.mask.forEachPart([&](MaskPart &part) {
            if (refersToIt(part))
                replaceByGroup(part, removed);
        });
    }
}

QString Edit::unusedMaskId(const QString &wanted) const
{
    QString id = wanted;
    for (int number = 2; mask(id) || maskTitled(id); ++number)
        id = wanted + ' ' + QString::number(number);
    return id;
}

void Edit::setWithMask(Settings settings, const Mask &mask)
{
    QString id;
    if (!mask.parts.empty()) {
        const NamedMask *present = maskOf(settings.instance);
        id = present && isOwnMask(*present) ? present->id : unusedMaskId(settings.instance.name());
        setMask({.id = id, .place = settings.instance, .mask = mask});
    }
    settings.values[maskKey] = id;
    set(std::move(settings));
}

void Edit::copyFrom(const Edit &other, const Instance &instance)
{
    if (const NamedMask *used = other.maskOf(instance))
        setMask(*used);
    if (const Settings *settings = other.find(instance))
        set(*settings);
    else
        remove(instance);
}

Assets Edit::assets() const
{
    Assets assets;
    for (const NamedMask &each : m_masks)
        collectAssets(each.mask, assets);
    return assets;
}

Hash Edit::hash() const
{
    Hash result = m_calibration ? m_calibration->hash() : 1;
    for (const Settings &settings : m_settings)
        result = hashOf(result, settings.hash());
    for (const NamedMask &each : m_masks)
        result = hashOf(result, each.id, each.place.name(), each.mask.hash(), each.mask.amount, each.mask.hidden);
    return result;
}

void Edit::dropIfUnused(const QString &maskId)
{
    if (const NamedMask *left = mask(maskId); left && left->name.isEmpty() && usersOf(maskId).empty())
        removeMask(maskId);
}

bool runsBefore(const Instance &one, const Instance &other)
{
    const OperatorType *first = findOperatorType(one.id);
    const OperatorType *second = findOperatorType(other.id);
    return first && second && std::pair(first, one.number) < std::pair(second, other.number);
}

} // namespace calotype
