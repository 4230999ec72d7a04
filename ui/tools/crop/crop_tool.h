#pragma once

#include "pipeline/edit/settings.h"
#include "ui/canvas/canvas_tool.h"
#include "ui/tools/crop/crop_edits.h"

namespace calotype {

// Shows the whole picture with the crop's handles on it, or takes a line to straighten it by.
class CropTool : public CanvasTool {
    Q_OBJECT

public:
    enum class Guides { Thirds, Grid, Golden, None };

    explicit CropTool(Document &document);

    void setGuides(Guides guides);
    // While straightening, the next drag draws the line.
    bool isStraightening() const { return m_isStraightening; }
    void setStraightening(bool straightening);

    Edit shown(const Edit &edit) const override;
    void paint(QPainter &painter, const View &view) const override;
    std::optional<Qt::CursorShape> cursorAt(QPointF point, const View &view) const override;
    void grab(QPointF point, const View &view) override;
    void dragTo(QPointF point, Qt::KeyboardModifiers modifiers, const View &view) override;
    void release() override;

private:
    struct Drag {
        CropEdits start;
        QPoint handle; // As draggedCrop() takes it.
        QLineF path;   // On the plane.
        bool hasMoved = false;
        Gesture gesture = Gesture::Begins;
    };

    std::optional<QPoint> handleAt(QPointF point, const View &view) const;

    Document &m_document;
    Guides m_guides = Guides::Thirds;
    bool m_isStraightening = false;
    std::optional<Drag> m_drag;
};

} // namespace calotype
