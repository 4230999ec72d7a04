#include "ui/browser/rating_commands.h"

#include "pipeline/library/sidecar_store.h"
#include "ui/browser/labels.h"
#include "ui/browser/remembered.h"
#include "ui/browser/shoot.h"
#include "ui/context/app_context.h"
#include "ui/context/undoer.h"

#include <mutex>

namespace calotype {
namespace {

// An alteration of one photo. What it replaces is noted when it is first made, because the window may not have read the
// photo's sidecar by the time that it is asked for.
class Amendment {
public:
    explicit Amendment(RatingCommands::Alteration alter) : m_alter(std::move(alter)) {}

    void make(Annotations &said)
    {
        noteOnce(said);
        m_alter(said);
    }

    // Only the fields that it changed.
    void revert(Annotations &said)
    {
        noteOnce(said);
        Annotations after = m_before;
        m_alter(after);
        const auto restore = [&](auto... fields) {
            ((said.*fields = after.*fields == m_before.*fields ? said.*fields : m_before.*fields), ...);
        };
        restore(&Annotations::rating, &Annotations::label, &Annotations::title, &Annotations::keywords,
                &Annotations::copyright);
    }

private:
    void noteOnce(const Annotations &said)
    {
        std::call_once(m_noted, [&] { m_before = said; });
    }

    RatingCommands::Alteration m_alter;
    std::once_flag m_noted;
    Annotations m_before;
};

} // namespace

RatingCommands::RatingCommands(const AppContext &app, Shoot &shoot, std::function<std::optional<Photo>()> next)
    : m_app(app), m_shoot(shoot), m_next(std::move(next))
{
    const Actions &actions = app.actions;
    for (int stars = 0; stars <= 5; ++stars)
        connect(actions[commandFor(stars)], &QAction::triggered, this,
                [this, stars] { mark([stars](Annotations &said) { said.rating = stars; }); });
    connect(actions[Command::Reject], &QAction::triggered, this, [this] { toggleRating(Annotations::rejected); });
    for (const ColourLabel label : colourLabels)
        connect(actions[commandFor(label)], &QAction::triggered, this, [this, label] { toggleLabel(label); });
    makeRememberedSwitch(*actions[Command::AutoAdvance], "autoAdvance", false);
}

void RatingCommands::annotate(const std::vector<Photo> &photos, const Alteration &alter)
{
    if (photos.empty())
        return;
    std::map<Photo, std::shared_ptr<Amendment>> amendments;
    for (const Photo &photo : photos)
        amendments[photo] = std::make_shared<Amendment>(alter);
    const auto applyAll = [this, amendments](void (Amendment::*act)(Annotations &)) {
        for (const auto &[photo, amendment] : amendments)
            if (m_shoot.all().find(photo))
                m_app.sidecars.change(photo,
                                      [act, each = amendment](Record &record) { (*each.*act)(record.annotations); });
    };
    // After an advance, the photo that Undo concerns may be out of sight.
    const auto replay = [this, applyAll,
                         only = photos.size() == 1 ? std::optional(photos.front()) : std::nullopt](auto act) {
        applyAll(act);
        if (only)
            m_shoot.select(*only);
    };
    applyAll(&Amendment::make);
    m_shoot.showAnnotations(photos, alter);
    m_app.undoer.record(
        {.undo = [replay] { replay(&Amendment::revert); }, .redo = [replay] { replay(&Amendment::make); }});
}

RatingCommands::Alteration RatingCommands::toggling(const std::vector<Photo> &photos, int rating) const
{
    const bool allHaveIt = m_shoot.all().shared(photos, &Annotations::rating) == rating;
    return [wanted = allHaveIt ? 0 : rating](Annotations &said) { said.rating = wanted; };
}

void RatingCommands::toggleRating(int rating)
{
    mark(toggling(m_shoot.selected(), rating));
}

void RatingCommands::toggleLabel(ColourLabel label)
{
    const bool allHaveIt = m_shoot.all().shared(m_shoot.selected(), &Annotations::label) == label;
    mark([wanted = allHaveIt ? ColourLabel::None : label](Annotations &said) { said.label = wanted; });
}

void RatingCommands::toggleRatingOf(const Photo &photo, int rating)
{
    std::vector<Photo> photos = m_shoot.selected();
    if (std::ranges::find(photos, photo) == photos.end())
        photos = {photo};
    annotate(photos, toggling(photos, rating));
}

void RatingCommands::mark(const Alteration &alter)
{
    const std::vector<Photo> photos = m_shoot.selected();
    // Asked first, as the mark may move the photo or hide it.
    const bool advances = photos.size() == 1 && m_app.actions[Command::AutoAdvance]->isChecked();
    const std::optional<Photo> next = advances ? m_next() : std::nullopt;
    annotate(photos, alter);
    if (next)
        m_shoot.select(*next);
}

} // namespace calotype
