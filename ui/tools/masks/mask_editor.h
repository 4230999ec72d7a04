#pragma once

#include "pipeline/edit/mask.h"
#include "ui/tools/masks/mask_overlay.h"
#include "ui/tools/masks/pending_selection.h"
#include "ui/tools/source_tool.h"

namespace calotype {

// The mask that is being edited, its selected part and its overlay, and the changes that a panel makes to them.
class MaskEditor : public SourceTool {
    Q_OBJECT

public:
    // For the instance's mask. With no instance, it is for whichever of the edit's masks is chosen.
    MaskEditor(const PanelContext &context, const Instance &instance);

    bool isForAllMasks() const { return m_instance.id.isEmpty(); }
    const Edit &edit() const;
    const QString &maskId() const { return m_maskId; } // Empty if there is none.
    // These three are only for all masks.
    void choose(const QString &id);
    void create(MaskPart::Shape shape, const QString &name, bool isInverted);
    void deleteMask();

    const Mask &mask() const { return m_mask; }
    // Its name and its other users, for the panel. Empty if the mask is the instance's own.
    QString sharing() const;
    void setMask(const Mask &mask, Gesture gesture = Gesture::Begins);
    int selected() const { return m_selected; }
    const MaskPart *selectedPart() const; // Null if there are no parts.
    void setPart(int index, const MaskPart &part, Gesture gesture = Gesture::Begins);
    void select(int index);
    void add(MaskPart::Shape shape);
    void append(const MaskPart &part);
    void remove(int index);
    // If `act` throws, the user is told.
    void attempt(const std::function<void()> &act);

    void selectAgain(int index);
    PendingSelection &selection() { return m_selection; }
    const PendingSelection &selection() const { return m_selection; }

    bool showsOverlay() const { return m_showsOverlay; }
    void setShowsOverlay(bool shows);
    void setOverlayColour(const QString &key);

signals:
    // The part that a drag may have hold of is gone.
    void interrupted();

protected:
    using Wanted = PendingSelection::Wanted;

    const MaskOverlay &overlay() const { return m_overlay; }
    local::Probe::Subject maskSubject() const;
    void startSelecting(const Wanted &wanted);
    // Whether the selected gradient has just been added, so that a drag anywhere draws it.
    bool isFresh() const { return m_isFresh; }
    void endFreshness() { m_isFresh = false; }

private:
    void follow();
    MaskPart newPart(MaskPart::Shape shape) const;
    void createWith(const MaskPart &part, const QString &name);
    void finishSelecting(const Wanted &wanted);
    void refreshOverlay();

    Instance m_instance;
    QString m_maskId;
    Mask m_mask;
    std::vector<Settings> m_users; // As they were last seen.
    int m_selected = 0;
    bool m_isFresh = false;
    bool m_showsOverlay = true;
    MaskOverlay m_overlay;
    PendingSelection m_selection;
};

} // namespace calotype
