#pragma once

#include "pipeline/edit/mask.h"
#include "pipeline/operators/local/probe.h"
#include "ui/canvas/canvas_tool.h"
#include "ui/tools/source_tool.h"

namespace calotype {

// A mask in red over the picture. It is rendered apart from the picture, so it is in no histogram, sidecar or export.
class MaskOverlay : public QObject {
    Q_OBJECT

public:
    explicit MaskOverlay(Engine &engine) : m_engine(engine) {}

    void show(const local::Probe::Subject &subject, const Region &view);
    void hide();
    void paint(QPainter &painter, const CanvasTool::View &view) const;

signals:
    void changed();

private:
    Engine &m_engine;
    std::unique_ptr<local::Probe> m_probe; // Made on first use.
    std::optional<std::pair<Edit, Region>> m_wanted;
    std::optional<Frame> m_frame;
};

// Edits an instance's mask, one selected part at a time: by handles, by painting, or by a click on a tone or colour.
class MaskTool : public SourceTool {
    Q_OBJECT

public:
    MaskTool(const PanelContext &context, const Instance &instance);

    const Mask &mask() const { return m_mask; }
    // Its name and its other users, for the panel. Empty if the mask is the instance's own.
    QString sharing() const;
    void setMask(const Mask &mask, Gesture gesture = Gesture::Begins);
    int selected() const { return m_selected; }
    const MaskPart *selectedPart() const; // Null if there are no parts.
    void setPart(int index, const MaskPart &part, Gesture gesture = Gesture::Begins);
    void select(int index);
    void add(MaskPart::Shape shape);
    void remove(int index);

    // What the next stroke is like.
    const Stroke &brush() const { return m_brush; }
    void setBrush(const Stroke &brush);
    bool showsOverlay() const { return m_showsOverlay; }
    void setShowsOverlay(bool shows);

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

    void follow();
    void refreshOverlay();
    std::optional<int> handleAt(QPointF point, const View &view) const;
    void paintTo(QPointF point, const View &view);

    Mask m_mask;
    Settings m_settings; // As they were last seen.
    int m_selected = 0;
    bool m_isFresh = false; // The selected gradient has just been added, so a drag anywhere draws it.
    Stroke m_brush;
    bool m_showsOverlay = true;
    MaskOverlay m_overlay;
    std::optional<Drag> m_drag;
};

} // namespace calotype
