#pragma once

#include "pipeline/metadata/annotations.h"
#include "pipeline/sidecar/photo.h"

#include <QObject>

#include <functional>

namespace calotype {

class Shoot;
struct AppContext;

// Changes what is said about photos, undoably, and carries out the commands for stars, rejects and labels.
class RatingCommands : public QObject {
    Q_OBJECT

public:
    // It may be run more than once and on any thread, so it holds values only.
    using Alteration = std::function<void(Annotations &)>;

    // `next` gives the photo to advance to.
    RatingCommands(const AppContext &app, Shoot &shoot, std::function<std::optional<Photo>()> next);

    void annotate(const std::vector<Photo> &photos, const Alteration &alter);
    // Each takes the mark away if all of the selected photos have it.
    void toggleRating(int rating);
    void toggleLabel(ColourLabel label);
    // The same for one photo, or for the selection if it is a part of that. It never advances.
    void toggleRatingOf(const Photo &photo, int rating);

private:
    Alteration toggling(const std::vector<Photo> &photos, int rating) const;
    void mark(const Alteration &alter);

    const AppContext &m_app;
    Shoot &m_shoot;
    std::function<std::optional<Photo>()> m_next;
};

} // namespace calotype
