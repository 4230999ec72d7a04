#pragma once

#include "pipeline/metadata/annotations.h"
#include "pipeline/sidecar/photo.h"

#include <functional>

namespace calotype {

class Shoot;
class SidecarStore;
class UndoStack;

// Changes the ratings, labels and texts of a shoot's photos. Each change shows at once, and is one Undo.
class AnnotationEditor {
public:
    // It may be run more than once and on any thread, so it holds values only.
    using Change = std::function<void(Annotations &)>;

    AnnotationEditor(Shoot &shoot, SidecarStore &sidecars, UndoStack &undoStack);

    // To both halves of each pair. `name` says what Undo takes back.
    void apply(const std::vector<Photo> &chosen, const QString &name, const Change &change);
    void setRating(const std::vector<Photo> &photos, int rating);
    // Each takes the mark away if all of the photos have it.
    void toggleRating(const std::vector<Photo> &photos, int rating);
    void toggleLabel(const std::vector<Photo> &photos, ColourLabel label);
    // Those that have no capture time, or would get one that cannot be stored, stay as they are.
    void shiftTime(const std::vector<Photo> &photos, qint64 seconds);
    void setTime(const std::vector<Photo> &photos, const QDateTime &time);

private:
    // `changeFor` is asked at once, for each photo as it is listed.
    void applyEach(const std::vector<Photo> &chosen, const QString &name,
                   const std::function<Change(const Photo &)> &changeFor);

    Shoot &m_shoot;
    SidecarStore &m_sidecars;
    UndoStack &m_undoStack;
};

} // namespace calotype
