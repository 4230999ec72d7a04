#pragma once

#include "pipeline/edit/settings.h"
#include "ui/canvas/canvas_tool.h"
#include "ui/tools/crop/crop_edits.h"
#include "ui/tools/crop/upright_tool.h"

namespace calotype {

// Shows the whole picture with the crop's handles on it, or takes lines to straighten it by.
class CropTool : public CanvasTool {
    Q_OBJECT

public:
    enum class Guides { Thirds, Grid, Golden, None };
    // What a drag does.
    enum class Mode {
        Crop,
        Straighten, // It draws one line, and the mode ends.
        Upright,    // It draws one of up to four lines, or moves an end of one.
    };

    CropTool(Document &document, UprightTool &upright);

    Guides guides() const { return m_guides; }
    void setGuides(Guides guides);
    Mode mode() const { return m_mode; }
    void setMode(Mode mode);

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
        std::optional<std::size_t> line{}; // Which of Upright's lines it moves.
    };

    std::optional<QPoint> handleAt(QPointF point, const View &view) const;
    // The drag that moves the end of a line that is near this point.
    std::optional<Drag> lineEndAt(QPointF point, const View &view) const;
    void paintLines(QPainter &painter, const crop::Framing &framing, const QTransform &toCanvas) const;

    Document &m_document;
    UprightTool &m_upright;
    Guides m_guides = Guides::Thirds;
    Mode m_mode = Mode::Crop;
    std::optional<Drag> m_drag;
};

} // namespace calotype
