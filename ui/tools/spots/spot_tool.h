#pragma once

#include "ui/tools/source_tool.h"
#include "ui/tools/spots/retouch_queue.h"

#include <QPainterPath>

namespace calotype {

// The Remove tool. A click or a drag makes a stroke, and a click on a stroke's pin selects it. One that heals or clones
// can then be dragged, as can its source. The circles of older edits behave as strokes of one point.
class SpotTool : public SourceTool {
    Q_OBJECT

public:
    explicit SpotTool(const PanelContext &context);

    RetouchQueue &queue() { return m_queue; }
    bool hasSelection() const { return m_selected.has_value(); }
    bool hasStrokes() const { return !m_strokes.empty(); }
    // The selected stroke, or else the settings for the next one.
    const local::Removal &current() const { return m_selected ? m_strokes[*m_selected] : m_pattern; }
    void setCurrent(const local::Removal &stroke, Gesture gesture);
    void removeSelected();
    // For the selected stroke, or else the last.
    void tryAnother();
    bool showsDust() const { return m_showsDust; }
    void setShowsDust(bool shows);

    void paint(QPainter &painter, const View &view) const override;
    void grab(QPointF point, const View &view) override;
    void dragTo(QPointF point, Qt::KeyboardModifiers modifiers, const View &view) override;
    void release() override;
    Edit shown(const Edit &edit) const override;

protected:
    std::optional<Qt::CursorShape> cursorOver(QPointF point, const View &view) const override;
    bool press(int key) override;

private:
    enum class Handle { Target, Source, Size };

    struct Hold {
        int index = 0;
        Handle handle = Handle::Target;
    };
    struct Drag {
        Handle handle;
        local::Removal stroke;
        QPointF start; // On the canvas.
        Gesture gesture = Gesture::Begins;
    };

    void follow();
    void replace(int index, const local::Removal &stroke, Gesture gesture);
    double radiusOnCanvas(const local::Removal &stroke, const View &view) const;
    QPainterPath outline(const local::Removal &stroke, QPointF shift, const View &view) const;
    void paintSelected(QPainter &painter, const View &view) const;
    std::optional<QPointF> sizeHandle(const local::Removal &stroke, const View &view) const;
    std::optional<Hold> holdAt(QPointF point, const View &view) const;

    RetouchQueue m_queue;
    std::vector<local::Removal> m_strokes; // The circles first.
    std::optional<int> m_selected;
    local::Removal m_pattern;
    std::optional<local::Removal> m_painted; // While the button is held.
    std::optional<Drag> m_drag;
    bool m_showsDust = false;
};

} // namespace calotype
