#include "pipeline/library/selector.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/engine/renderer.h"
#include "pipeline/io/grey_png.h"
#include "pipeline/selection/model_store.h"
#include "pipeline/selection/network.h"

#include <QSettings>

namespace calotype {
namespace {

constexpr QLatin1StringView folderKey("models/folder");

// Named, as the command line shares the window's.
QSettings settings()
{
    return QSettings("calotype", "calotype");
}

Hash requestHash(const MaskPart &part)
{
    Hash hash = hashOf(part.shape, part.points.size());
    for (const std::vector<QPointF> &points : {part.points, part.exclude})
        hash = hashBytes(hash, points.data(), points.size() * sizeof(QPointF));
    return hash;
}

bool isOfStage(const Settings &settings, Stage stage)
{
    const OperatorType *type = findOperatorType(settings.instance.id);
    return type && type->stage == stage;
}

// The whole upright photo, retouched and as bright as the user has made it, but with no style.
Bitmap pictureOf(Renderer &renderer, const SourcePointer &source, const Edit &edit, const std::stop_token &stop)
{
    Edit plain = edit.filtered([](const Settings &each) {
        return (isOfStage(each, Stage::Raw) && !findOperatorType(each.instance.id)->costly) ||
               isOfStage(each, Stage::Retouch) || each.instance.id == "colour_noise" ||
               each.instance.id == "negative" || (each.instance == Instance{"exposure"} && each.maskId().isEmpty());
    });
    if (const Settings display = findOperatorType("display")->look(*source); display.enabled)
        plain.set(display);

    constexpr double mostPixels = 50e6;
    const Plan plan(source, plain);
    const double scale = std::min(1.0, std::sqrt(mostPixels / plan.size().width() / plan.size().height()));
    const Region whole{Raster{plan.size(), scale}.bounds(), scale};
    Bitmap picture(whole.rect.size(), 3, Sample::UInt8);
    renderer.render(plan, {.region = whole, .dithers = false, .cancellation = {stop}}, picture);
    return picture;
}

} // namespace

void Selections::add(const MaskPart &part, Asset image)
{
    m_made[requestHash(part)] = std::move(image);
}

bool Selections::has(const MaskPart &part) const
{
    return m_made.contains(requestHash(part));
}

void Selections::fill(Mask &mask) const
{
    mask.forEachPart([this](MaskPart &part) {
        if (part.isPending() && has(part))
            part.image = m_made.at(requestHash(part));
    });
}

Edit Selections::filled(Edit edit) const
{
    for (const NamedMask &each : edit.masks())
        fill(edit.maskToChange(each.id).mask);
    return edit;
}

History Selections::filled(const History &history) const
{
    QList<Step> steps = history.steps();
    for (Step &step : steps)
        for (MaskChange &change : step.masks)
            fill(change.target.mask);
    return History(filled(history.base()), steps, history.cursor(), history.groups());
}

QString Selector::modelFolder()
{
    return settings().value(folderKey).toString();
}

void Selector::setModelFolder(const QString &folder)
{
    settings().setValue(folderKey, folder);
}

bool Selector::hasModel()
{
    return selection::Network::isSupported() &&
           !selection::findModel(selection::selectionModel(), modelFolder()).isEmpty();
}

Hash Selector::keyOf(const Source &source, const Edit &edit)
{
    Hash key = hashOf(source.id, hasModel(), edit.isActive({"negative"}));
    for (const Settings &each : edit.all())
        if (isOfStage(each, Stage::Retouch))
            key = hashOf(key, each.hash());
    return key;
}

selection::Request Selector::requestFor(const MaskPart &part)
{
    using selection::Target;
    if (part.shape == MaskPart::Shape::Object)
        return {Target::Object, part.points, part.exclude};
    return {part.shape == MaskPart::Shape::Sky ? Target::Sky : Target::Subject};
}

std::shared_ptr<const selection::Analysis> Selector::analyse(Renderer &renderer, const SourcePointer &source,
                                                             const Edit &edit, bool needsModel,
                                                             const std::stop_token &stop)
{
    const std::scoped_lock lock(m_mutex);
    if (!m_network && (needsModel || hasModel())) {
        const QString weights = selection::findModel(selection::selectionModel(), modelFolder());
        if (weights.isEmpty() && selection::Network::isSupported())
            throw Error(
                Text::tr("selecting a subject or an object needs a model, which is not on this computer: choose "
                         "Subject under Masks in the window, or run 'calotype-cli models --download'"));
        m_network = selection::Network::open(weights, stop);
    }
    return std::make_shared<const selection::Analysis>(pictureOf(renderer, source, edit, stop), m_network, stop);
}

Selections Selector::select(Engine &engine, const SourcePointer &source, const Edit &edit, const std::stop_token &stop)
{
    std::vector<MaskPart> pending;
    for (NamedMask each : edit.masks()) {
        each.mask.forEachPart([&](const MaskPart &part) {
            if (part.isPending())
                pending.push_back(part);
        });
    }
    Selections made;
    if (pending.empty())
        return made;

    const std::scoped_lock lock(m_mutex);
    const auto analysis = [&] {
        Renderer renderer(engine, RenderPriority::Export);
        return analyse(renderer, source, edit, std::ranges::any_of(pending, needsModel), stop);
    }();
    for (const MaskPart &part : pending)
        if (!made.has(part))
            made.add(part, Asset::of(writeGreyPng(analysis->settled(requestFor(part), stop))));
    return made;
}

} // namespace calotype
