#include "pipeline/engine/plan.h"

#include "pipeline/develop/denoised_mosaic.h"
#include "pipeline/engine/hdr_steps.h"
#include "pipeline/io/hidden_pixels.h"

namespace calotype {
namespace {

// A negative's densities need the file's values to be left in proportion, and it finds its own automatic balance.
void keepForNegative(Development &development, const Source &source, const Edit &edit)
{
    if (source.sensor)
        development.profile.clear();
    development.look.reset();
    development.usesEmbeddedProfile = development.usesProfileLook = development.usesGainTable = false;
    development.blownGain = 1;
    if (const Settings *balance = edit.find({"white_balance"}); balance && balance->satisfies({"preset", {"auto"}}))
        development.light.reset();
}

} // namespace

Plan::Plan(SourcePointer source, const Edit &edit, std::span<const OperatorType> types)
    : Plan(std::move(source), edit, Headroom(), types)
{
}

Plan::Plan(SourcePointer source, const Edit &edit, Headroom headroom, std::span<const OperatorType> types)
    : m_source(withHiddenFilled(calibrated(std::move(source), edit.calibration()))), m_hasAlpha(m_source->hasAlpha)
{
    m_steps.push_back(
        {.instance = {"develop"}, .size = m_source->size(), .hash = calibratedId(*m_source), .geometry = m_source->id});

    // With Input switched off, the file's profile is too.
    if (edit.find({"input"}) && !edit.isActive({"input"})) {
        m_development.usesEmbeddedProfile = false;
        m_steps.front().hash = hashOf(hash(), false);
    }

    std::vector<const Settings *> active;
    for (const Settings &settings : edit.all())
        if (edit.isActive(settings.instance))
            active.push_back(&settings);
    std::ranges::sort(active, {}, [](const Settings *settings) { return settings->instance.number; });

    std::vector<Settings> substitutes;
    HdrSteps hdr(*this, edit, headroom);
    bool isToKeep = edit.isActive({"negative"});
    for (const OperatorType &type : types) {
        if (type.stage != Stage::Raw && std::exchange(isToKeep, false)) {
            keepForNegative(m_development, *m_source, edit);
            m_steps.front().hash = hashOf(hash(), QStringLiteral("negative"));
        }
        hdr.reach(type);
        for (const Settings &settings : substitutes)
            if (settings.instance.id == type.id)
                add(type, settings, 0);
        const auto isOfType = [&](const Settings *settings) {
            return settings->instance.id == type.id && settings->version <= type.version;
        };
        for (const Settings *settings : active) {
            if (!isOfType(settings))
                continue;
            if (type.createMask && !settings->maskId().isEmpty())
                addMasked(type, *settings, edit, types);
            else if (type.stage != Stage::Raw)
                add(type, *settings, 0);
            else if (std::optional<Settings> other = configure(type, *settings))
                substitutes.push_back(*std::move(other));
        }
        std::erase_if(active, isOfType);
    }
    hdr.finish();
    if (m_development.denoising)
        m_denoisedHash = DenoisedMosaic::hashFor(*m_source, m_development);
    for (const Settings *settings : active)
        m_problems += Text::tr("'%1' was set by a newer version of Calotype, and this one cannot render it")
                          .arg(settings->instance.name());
}

// Returns the operator's substitute, if it has one.
std::optional<Settings> Plan::configure(const OperatorType &type, const Settings &settings)
{
    const auto action = type.create(settings, *m_source);
    if (std::optional<Settings> other = action->substitute(*m_source))
        return other;
    action->configure(m_development, *m_source);
    m_steps.front().hash = hashOf(hash(), settings.hash(), action->dependencies(*m_source));
    return {};
}

void Plan::add(const OperatorType &type, const Settings &settings, int mask)
{
    auto action = type.create(settings, *m_source);
    const Hash own = hashOf(settings.hash(), action->dependencies(*m_source), mask == 0 ? 0 : hashAfter(mask));
    m_hasAlpha |= action->addsAlpha();
    const Hash geometry = m_steps.back().geometry;
    m_steps.push_back({.instance = settings.instance,
                       .action = action,
                       .size = action->outputSize(size()),
                       .hash = hashOf(hash(), own),
                       .geometry = type.stage == Stage::Geometry ? hashOf(geometry, own) : geometry,
                       .before = lastStep(),
                       .mask = mask,
                       .isCostly = type.costly,
                       .onlyZoomedOut = !action->isNeeded(m_development)});
}

void Plan::addMasked(const OperatorType &type, Settings settings, const Edit &edit, Types types)
{
    const NamedMask *stored = edit.mask(settings.maskId());
    if (stored && stored->mask.hidden)
        return;
    NamedMask mask;
    const QString problem = failureOf([&] {
        if (!stored)
            throw Error(Text::tr("there is no mask '%1'").arg(settings.maskId()));
        mask = {.place = stored->place, .mask = edit.resolved(stored->mask)};
        if (mask.mask.hasPart(&MaskPart::isPending))
            throw Error(Text::tr("the mask '%1' is still to be selected on this photo").arg(stored->title()));
    });
    if (!problem.isEmpty()) {
        if (!m_problems.contains(problem))
            m_problems += problem;
        return;
    }
    const auto retouches = [&](const Step &step) {
        const auto found = std::ranges::find(types, step.instance.id, &OperatorType::id);
        return found != types.end() && found->stage == Stage::Retouch;
    };
    if (const auto step = std::ranges::find_if(m_steps, retouches);
        step != m_steps.end() && mask.mask.hasPart(&MaskPart::isSelection))
        mask.mask.retouching = *edit.find(step->instance);
    if (auto *opacity = std::get_if<double>(&settings.values.try_emplace("opacity", 1.0).first->second))
        *opacity *= mask.mask.amount;
    add(type, settings, addMask(type, settings.instance, mask, types));
}

// Returns the step that renders the mask for the operator that is added next. A mask that does not look at the picture
// is drawn right there. Any other is rendered at its place, and then moved as the picture has been since.
int Plan::addMask(const OperatorType &type, const Instance &user, const NamedMask &mask, Types types)
{
    if (mask.mask.parts.empty())
        return 0;
    const auto orderOf = [&](const Instance &instance) {
        return std::pair(std::ranges::find(types, instance.id, &OperatorType::id), instance.number);
    };
    const bool readsPicture = mask.mask.readsPicture();
    int place = lastStep();
    while (readsPicture && place > 0 && orderOf(step(place).instance) >= orderOf(mask.place))
        --place;

    const Step &there = step(place);
    const int coverage = addBranch({.instance = user,
                                    .action = type.createMask(&mask.mask),
                                    .size = there.size,
                                    .hash = hashOf(readsPicture ? there.hash : there.geometry, mask.mask.hash()),
                                    .geometry = there.geometry,
                                    .before = place,
                                    .readsPicture = readsPicture});
    if (readsPicture)
        m_steps[place].neededUntil = lastStep() + 1;

    const Step &here = m_steps.back();
    if (here.geometry == there.geometry)
        return coverage;
    return addBranch({.instance = user,
                      .action = type.createMask(nullptr),
                      .size = here.size,
                      .hash = hashOf(here.geometry, hashAfter(coverage)),
                      .geometry = here.geometry,
                      .before = lastStep(),
                      .readsPicture = false,
                      .mask = coverage});
}

// Users of one mask share its step.
int Plan::addBranch(Step branch)
{
    auto found = std::ranges::find(m_masks, branch.hash, &Step::hash);
    if (found == m_masks.end())
        found = m_masks.insert(found, std::move(branch));
    found->neededUntil = lastStep() + 1;
    return -1 - int(found - m_masks.begin());
}

bool Plan::includes(Hash stepHash) const
{
    return stepHash == m_denoisedHash ||
           std::ranges::count(m_steps, stepHash, &Step::hash) + std::ranges::count(m_masks, stepHash, &Step::hash) > 0;
}

QRect Plan::inputOf(int index, const Region &region) const
{
    if (step(index).isSkippedAt(region.scale))
        return region.rect;
    const Raster raster{sizeAfter(step(index).before), region.scale};
    return step(index).action->input(raster, region.rect) & raster.bounds();
}

// What the picture itself needs on its way back to the mask's place is there already, and takes in all that is needed.
QRect Plan::maskInputOf(int index, const Region &region) const
{
    const Step &mask = step(step(index).mask);
    Region needed = region;
    for (int back = step(index).before; step(back).geometry != mask.geometry; --back)
        needed.rect = inputOf(back, needed);
    return needed.rect;
}

QPointF Plan::toSource(int index, QPointF point) const
{
    for (; index != 0; index = step(index).before)
        point = step(index).action->toInput(sizeAfter(step(index).before), point);
    return point;
}

QPointF Plan::fromSource(int index, QPointF point) const
{
    const int before = step(index).before;
    return index == 0 ? point : step(index).action->toOutput(sizeAfter(before), fromSource(before, point));
}

} // namespace calotype
