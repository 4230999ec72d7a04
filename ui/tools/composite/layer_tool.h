#pragma once

#include "pipeline/edit/settings.h"
#include "ui/canvas/canvas_tool.h"
#include "ui/tools/panel_context.h"
#include "ui/widgets/control.h"

class QAbstractButton;
namespace calotype {

class Document;

// Moves, scales and turns the layer of one instance of `composite`.
class LayerTool : public CanvasTool {
    Q_OBJECT

public:
    LayerTool(Document &document, const Instance &instance);

    void paint(QPainter &painter, const View &view) const override;
    std::optional<Qt::CursorShape> cursorAt(QPointF point, const View &view) const override;
    void grab(QPointF point, const View &view) override;
    void dragTo(QPointF point, Qt::KeyboardModifiers modifiers, const View &view) override;

private:
    enum class Part { Inside, Corner, Knob };

    // In the picture's pixels, percent and degrees.
    struct Pose {
        QPointF centre;
        double scale = 100;
        double angle = 0;
    };

    // On the canvas.
    struct Outline {
        QPolygonF corners;
        QPointF centre;
        QLineF stalk; // From the middle of the top edge to the knob that turns the layer.

        std::optional<Part> partAt(QPointF point) const;
    };

    struct Drag {
        Part part = Part::Inside;
        QPointF grip; // In the picture.
        Pose start;
        Gesture gesture = Gesture::Begins;
    };

    void follow();
    Pose pose(const View &view) const;
    // Nothing while the layer's size is unknown, as when its file is missing.
    std::optional<Outline> outline(const View &view) const;
    void move(QPointF distance, const View &view);
    void set(const std::map<QString, double> &numbers);

    Document &m_document;
    Instance m_instance;
    Drag m_drag;
};

// The choice of a layer's file, above the button that puts its handles on the canvas.
class LayerControl : public Control {
    Q_OBJECT

public:
    LayerControl(const PanelContext &context, const Instance &instance, const Parameter &parameter);

    void present(const State &state) override;

private:
    Control *m_file;
    QAbstractButton *m_place;
    LayerTool m_tool;
};

} // namespace calotype
