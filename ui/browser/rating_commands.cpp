#include "ui/browser/rating_commands.h"

#include "pipeline/library/shoot.h"
#include "ui/browser/labels.h"
#include "ui/browser/remembered.h"
#include "ui/context/app_context.h"

namespace calotype {

RatingCommands::RatingCommands(const AppContext &app, Shoot &shoot, std::function<std::optional<Photo>()> next)
    : m_app(app), m_shoot(shoot), m_editor(shoot, app.sidecars, app.undoStack), m_next(std::move(next))
{
    const Actions &actions = app.actions;
    for (int stars = 0; stars <= 5; ++stars)
        connect(actions[commandFor(stars)], &QAction::triggered, this, [this, stars] {
            markSelection([&](const std::vector<Photo> &photos) { m_editor.setRating(photos, stars); });
        });
    connect(actions[Command::Reject], &QAction::triggered, this, [this] { toggleRating(Annotations::rejected); });
    for (const ColourLabel label : colourLabels)
        connect(actions[commandFor(label)], &QAction::triggered, this, [this, label] { toggleLabel(label); });
    makeRememberedSwitch(*actions[Command::AutoAdvance], "autoAdvance", false);
}

void RatingCommands::toggleRating(int rating)
{
    markSelection([&](const std::vector<Photo> &photos) { m_editor.toggleRating(photos, rating); });
}

void RatingCommands::toggleLabel(ColourLabel label)
{
    markSelection([&](const std::vector<Photo> &photos) { m_editor.toggleLabel(photos, label); });
}

void RatingCommands::toggleRatingOf(const Photo &photo, int rating)
{
    std::vector<Photo> photos = m_shoot.selectedOnTop();
    if (std::ranges::find(photos, photo) == photos.end())
        photos = {photo};
    m_editor.toggleRating(photos, rating);
}

void RatingCommands::markSelection(const std::function<void(const std::vector<Photo> &)> &mark)
{
    const std::vector<Photo> photos = m_shoot.selectedOnTop();
    // Asked first, as the mark may move the photo or hide it.
    const bool advances = photos.size() == 1 && m_app.actions[Command::AutoAdvance]->isChecked();
    const std::optional<Photo> next = advances ? m_next() : std::nullopt;
    mark(photos);
    if (next)
        m_shoot.select(*next);
}

} // namespace calotype
