#pragma once

#include "ui/canvas/canvas_tool.h"
#include "ui/tools/panel_context.h"

#include <QPolygonF>

#include <array>
#include <memory>

namespace calotype {

class Plan;

// A tool for shapes that are stored in the source's coordinates: points in fractions of its width and height, lengths
// in fractions of its long edge. Such a tool acts all over the picture, so Ctrl lets the user pan.
class SourceTool : public CanvasTool {
    Q_OBJECT

public:
    explicit SourceTool(const PanelContext &context);

    bool isActive() const { return m_isActive; }
    void setActive(bool active);

    std::optional<Qt::CursorShape> cursorAt(QPointF point, const View &view) const final;
    bool takesDoubleClicks() const final { return true; }

    // Between points, and points in lengths both ways, where angles and distances are true.
    QPointF toLengths(QPointF point) const;
    QPointF fromLengths(QPointF lengths) const;
    QPointF toCanvas(QPointF point, const View &view) const;
    QPointF fromCanvas(QPointF point, const View &view) const;
    QPolygonF ellipse(QPointF centre, std::array<double, 2> radii, double angle, const View &view) const;

signals:
    // What the panel shows of it has changed.
    void stateChanged();

protected:
    virtual std::optional<Qt::CursorShape> cursorOver(QPointF point, const View &view) const = 0;
    // Whether the key means something to the tool.
    virtual bool press(int key) = 0;

    const PanelContext &context() const { return m_context; }
    void complain(const QString &message) const;
    QPointF fromPicture(QPointF point) const;
    // Where the pointer is, if it is over the canvas.
    const std::optional<QPointF> &pointer() const { return m_pointer; }
    struct Pen {
        double pressure = 1;
        bool isEraser = false;
    };
    // While one is down.
    const std::optional<Pen> &pen() const { return m_pen; }
    // What the keys [ and ] multiply a size by; 1 for any other.
    static double growthFor(int key);

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const Plan &plan() const;

    PanelContext m_context;
    bool m_isActive = false;
    bool m_pans = false;
    std::optional<QPointF> m_pointer;
    std::optional<Pen> m_pen;
    mutable std::shared_ptr<const Plan> m_plan; // Made when it is first needed after a change.
};

} // namespace calotype
