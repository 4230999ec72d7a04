#pragma once

#include "pipeline/core/worker.h"
#include "pipeline/edit/settings.h"
#include "ui/canvas/canvas_tool.h"

namespace calotype {

class Document;
class Plan;

// Sets the white balance so that what is clicked on, or dragged over, becomes grey.
class GreyTool : public CanvasTool {
    Q_OBJECT

public:
    using Values = std::map<QString, Value>;
    // What a part of the upright source asks for. It runs on another thread, and throws if that part cannot be used.
    using Reader = Values (*)(const Plan &, const Edit &, const QRect &part);

    explicit GreyTool(Document &document);
    // For picking something else.
    GreyTool(Document &document, Instance instance, Reader reader);

    // Drops the outline of the last pick.
    void clear() { m_area = {}; }

    void paint(QPainter &painter, const View &view) const override;
    std::optional<Qt::CursorShape> cursorAt(QPointF point, const View &view) const override;
    void grab(QPointF point, const View &view) override;
    void dragTo(QPointF point, Qt::KeyboardModifiers modifiers, const View &view) override;

signals:
    // Why the picked area cannot be used, or empty on success.
    void picked(const QString &failure);

private:
    Document &m_document;
    Instance m_instance;
    Reader m_reader;
    QPointF m_grip; // In the picture, as is the area.
    QRectF m_area;
    int m_picks = 0; // Only the newest one's result counts.
    Gesture m_gesture = Gesture::Begins;
    Worker m_worker;
};

} // namespace calotype
