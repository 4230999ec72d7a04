#pragma once

#include "pipeline/edit/mask.h"
#include "ui/tools/masks/mask_overlay.h"
#include "ui/tools/masks/pending_selection.h"
#include "ui/tools/source_tool.h"

namespace calotype {

// Edits a mask, one selected part at a time: by handles, by painting, or by a click on a tone, a colour or a thing.
class MaskTool : public SourceTool {
    Q_OBJECT

public:
    // For the instance's mask. With no instance, it is for whichever of the edit's masks is chosen.
    MaskTool(const PanelContext &context, const Instance &instance);

    bool isForAllMasks() const { return instance().id.isEmpty(); }
    const Edit &edit() const;
    const QString &maskId() const { return m_maskId; } // Empty if there is none.
    // These four are only for all masks.
    void choose(const QString &id);
    void create(MaskPart::Shape shape, const QString &name, bool isInverted);
    void deleteMask();
    // In fractions of the finished picture.
    void setPin(const QString &id, std::optional<QPointF> place);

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

    // What the next stroke is like.
    const Stroke &brush() const { return m_brush; }
    void setBrush(const Stroke &brush);
    bool showsOverlay() const { return m_showsOverlay; }
    void setShowsOverlay(bool shows);
    void setOverlayColour(const QString &key);

    void paint(QPainter &painter, const View &view) const override;
    void grab(QPointF point, const View &view) override;
    void dragTo(QPointF point, Qt::KeyboardModifiers modifiers, const View &view) override;

protected:
    std::optional<Qt::CursorShape> cursorOver(QPointF point, const View &view) const override;
    bool press(int key) override;
    void sampled(const local::Surroundings &surroundings) override;

private:
    struct Drag {
        MaskPart part; // As it was when the drag began; a brush's gains the stroke.
        QPointF start; // On the canvas.
        std::optional<int> handle;
        Gesture gesture = Gesture::Begins;
    };

    using Wanted = PendingSelection::Wanted;

    void follow();
    MaskPart newPart(MaskPart::Shape shape) const;
    void createWith(const MaskPart &part, const QString &name);
    local::Probe::Subject maskSubject() const;
    void startSelecting(const Wanted &wanted);
    void finishSelecting(const Wanted &wanted);
    const MaskPart *clickedObject() const;
    void addClick(QPointF point);
    QString pinAt(QPointF point, const View &view) const;
    void refreshOverlay();
    std::optional<int> handleAt(QPointF point, const View &view) const;
    void paintTo(QPointF point, const View &view);

    QString m_maskId;
    Mask m_mask;
    std::vector<Settings> m_users; // As they were last seen.
    int m_selected = 0;
    bool m_isFresh = false; // The selected gradient has just been added, so a drag anywhere draws it.
    Stroke m_brush;
    bool m_showsOverlay = true;
    MaskOverlay m_overlay;
    std::optional<Drag> m_drag;
    std::map<QString, QPointF> m_pins;
    PendingSelection m_selection;
};

} // namespace calotype
