#pragma once

#include "pipeline/operators/spots/spot.h"
#include "ui/tools/source_tool.h"

namespace calotype {

// A click covers a spot from a source that is chosen for it. Its circle, its source and its size can be dragged.
class SpotTool : public SourceTool {
    Q_OBJECT

public:
    SpotTool(const PanelContext &context, const Instance &instance);

    int count() const { return int(m_spots.size()); }
    bool hasSelection() const { return m_selected.has_value(); }
    // The selected spot, or else the settings for the next one.
    const local::Spot &current() const { return m_selected ? m_spots[*m_selected] : m_pattern; }
    void setCurrent(const local::Spot &spot, Gesture gesture);
    void removeSelected();

    void paint(QPainter &painter, const View &view) const override;
    void grab(QPointF point, const View &view) override;
    void dragTo(QPointF point, Qt::KeyboardModifiers modifiers, const View &view) override;

protected:
    std::optional<Qt::CursorShape> cursorOver(QPointF point, const View &view) const override;
    bool press(int key) override;
    void sampled(const local::Surroundings &surroundings) override;

private:
    enum class Handle { Target, Source, Size };

    struct Hold {
        int index = 0;
        Handle handle = Handle::Target;
    };
    struct Drag {
        Handle handle;
        local::Spot spot;
        QPointF start; // On the canvas.
        Gesture gesture = Gesture::Begins;
    };

    void follow();
    QPolygonF circle(QPointF centre, double radius, const View &view) const;
    QPointF sizeHandle(const local::Spot &spot, const View &view) const;
    std::optional<Hold> holdAt(QPointF point, const View &view) const;
    void searchNext();

    std::vector<local::Spot> m_spots;
    std::optional<int> m_selected;
    local::Spot m_pattern;
    std::vector<local::Spot> m_waiting; // Clicked, and still without a source.
    std::optional<Drag> m_drag;
};

} // namespace calotype
