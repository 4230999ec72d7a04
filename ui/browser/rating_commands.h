#pragma once

#include "pipeline/library/annotation_editor.h"

#include <QObject>

namespace calotype {

struct AppContext;

// Carries out the commands for stars, rejects and labels on the selection, and advances to the next photo if wanted.
class RatingCommands : public QObject {
    Q_OBJECT

public:
    // `next` gives the photo to advance to.
    RatingCommands(const AppContext &app, Shoot &shoot, std::function<std::optional<Photo>()> next);

    AnnotationEditor &editor() { return m_editor; }
    // Each takes the mark away if all of the selected photos have it.
    void toggleRating(int rating);
    void toggleLabel(ColourLabel label);
    // The same for one photo, or for the selection if it is a part of that. It never advances.
    void toggleRatingOf(const Photo &photo, int rating);

private:
    void markSelection(const std::function<void(const std::vector<Photo> &)> &mark);

    const AppContext &m_app;
    Shoot &m_shoot;
    AnnotationEditor m_editor;
    std::function<std::optional<Photo>()> m_next;
};

} // namespace calotype
