#include "pipeline/library/annotation_editor.h"

#include "pipeline/core/text.h"
#include "pipeline/library/shoot.h"
#include "pipeline/library/sidecar_store.h"
#include "pipeline/library/undo_stack.h"
#include "pipeline/metadata/capture_time.h"
#include "pipeline/sidecar/shared_marks.h"

#include <mutex>

namespace calotype {
namespace {

// A change to one photo. What it replaces is noted when it is first made, because the photo's sidecar may not have been
// read by the time that the user asks for it.
class RevertibleChange {
public:
    explicit RevertibleChange(AnnotationEditor::Change change) : m_change(std::move(change)) {}

    void make(Annotations &annotations)
    {
        noteOnce(annotations);
        m_change(annotations);
    }

    // Only the fields that it changed.
    void revert(Annotations &annotations)
    {
        noteOnce(annotations);
        Annotations after = m_before;
        m_change(after);
        const auto restore = [&](auto... fields) {
            ((annotations.*fields = after.*fields == m_before.*fields ? annotations.*fields : m_before.*fields), ...);
        };
        restore(&Annotations::rating, &Annotations::label, &Annotations::title, &Annotations::keywords,
                &Annotations::copyright, &Annotations::caption, &Annotations::creator, &Annotations::taken,
                &Annotations::collections, &Annotations::starsOfReject);
    }

private:
    void noteOnce(const Annotations &annotations)
    {
        std::call_once(m_noted, [&] { m_before = annotations; });
    }

    AnnotationEditor::Change m_change;
    std::once_flag m_noted;
    Annotations m_before;
};

} // namespace

AnnotationEditor::AnnotationEditor(Shoot &shoot, SidecarStore &sidecars, UndoStack &undoStack)
    : m_shoot(shoot), m_sidecars(sidecars), m_undoStack(undoStack)
{
}

void AnnotationEditor::apply(const std::vector<Photo> &chosen, const QString &name, const Change &change)
{
    applyEach(chosen, name, [&](const Photo &) { return change; });
}

void AnnotationEditor::applyEach(const std::vector<Photo> &chosen, const QString &name,
                                 const std::function<Change(const Photo &)> &changeFor)
{
    const std::vector<Photo> photos = m_shoot.withPartners(chosen);
    using Action = void (RevertibleChange::*)(Annotations &);
    std::vector<std::pair<PhotoHandle, std::shared_ptr<RevertibleChange>>> changes;
    std::map<Photo, Change> toShow;
    for (const Photo &listed : std::set(photos.begin(), photos.end())) {
        const Change &change = toShow[listed] = changeFor(listed);
        if (const Photo photo = m_shoot.afterRenames(listed); photo != Photo())
            changes.emplace_back(m_sidecars.handleOf(photo), std::make_shared<RevertibleChange>(change));
    }
    if (changes.empty())
        return;
    const auto save = [this](const PhotoHandle &photo, const std::shared_ptr<RevertibleChange> &each, Action action) {
        m_sidecars.change(photo, [each, action](Record &record) { (*each.*action)(record.annotations); });
    };
    const auto lone =
        chosen.size() == 1 ? std::optional(m_sidecars.handleOf(m_shoot.afterRenames(chosen.front()))) : std::nullopt;
    const auto replay = [this, changes, save, lone](Action action) {
        for (const auto &[handle, each] : changes)
            if (m_shoot.all().find(handle.photo()))
                save(handle, each, action);
        // After an automatic advance, the photo may be out of sight.
        if (lone && !lone->isLost())
            m_shoot.select(lone->photo());
    };

    {
        UndoStack::Transaction transaction(m_undoStack, name);
        for (const auto &[photo, each] : changes)
            save(photo, each, &RevertibleChange::make);
        transaction.commit({.undo = [replay] { replay(&RevertibleChange::revert); },
                            .redo = [replay] { replay(&RevertibleChange::make); }});
    }
    // Not a part of the transaction: a filter may hide the photos now, which brings another into the editor.
    m_shoot.showAnnotations(photos,
                            [&](const Photo &photo, Annotations &annotations) { toShow.at(photo)(annotations); });
}

void AnnotationEditor::setRating(const std::vector<Photo> &photos, int rating)
{
    apply(photos, Text::tr("Rating"), [rating](Annotations &annotations) { annotations.setRating(rating); });
}

void AnnotationEditor::toggleRating(const std::vector<Photo> &photos, int rating)
{
    if (m_shoot.all().shared(photos, &Annotations::rating) != rating) {
        setRating(photos, rating);
    } else if (rating != Annotations::rejected) {
        setRating(photos, 0);
    } else {
        apply(photos, Text::tr("Rating"), [](Annotations &annotations) {
            if (annotations.rating == Annotations::rejected)
                annotations.setRating(annotations.starsOfReject);
        });
    }
}

void AnnotationEditor::toggleLabel(const std::vector<Photo> &photos, ColourLabel label)
{
    const ColourLabel wanted = m_shoot.all().shared(photos, &Annotations::label) == label ? ColourLabel::None : label;
    apply(photos, Text::tr("Colour label"), [wanted](Annotations &annotations) { annotations.label = wanted; });
}

// Each photo is given its new time, since a change may be run twice and must not shift it twice.
void AnnotationEditor::shiftTime(const std::vector<Photo> &photos, qint64 seconds)
{
    applyEach(photos, Text::tr("Capture time"), [&](const Photo &photo) -> Change {
        const PhotoInfo *info = m_shoot.all().find(photo);
        const QDateTime known = !info || !info->isRead() ? timeTaken(sidecarsOf(photo), Shooting::of(photo.path).taken)
                                : info->annotations.taken.isValid() ? info->annotations.taken
                                                                    : info->shooting.taken;
        return [time = known.addSecs(seconds)](Annotations &annotations) {
            if (isStorableTime(time))
                annotations.taken = time;
        };
    });
}

void AnnotationEditor::setTime(const std::vector<Photo> &photos, const QDateTime &time)
{
    apply(photos, Text::tr("Capture time"), [time](Annotations &annotations) { annotations.taken = time; });
}

} // namespace calotype
