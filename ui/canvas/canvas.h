#pragma once

#include "ui/canvas/canvas_tool.h"
#include "ui/canvas/frame_stack.h"
#include "ui/canvas/viewport.h"

#include <QPointer>
#include <QWidget>

namespace calotype {

// Shows frames, and lets the user zoom, pan and work with one tool at a time.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(QWidget *parent = nullptr);

    // Forgets all frames, and fits a new picture.
    void startPicture(QSize size, bool hasAlpha);
    void showPreview(const Frame &frame);
    void showView(const Frame &frame);

    const Viewport &viewport() const { return m_viewport; }
    void fit();
    void zoomToActualSize();
    void zoomStep(int direction);
    // Between fit and 100%, about the pointer if it is over the canvas.
    void toggleZoom();

    // Null for none. It is not owned, and is put down when it ends.
    void setTool(CanvasTool *tool);

signals:
    void viewChanged();
    void toolChanged(const calotype::CanvasTool *tool);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QPointF toArea(QPointF position) const { return position * devicePixelRatioF(); }
    void toggleZoomAbout(QPointF anchor);
    void follow(QSize pictureSize);
    void measure();
    void moved();
    CanvasTool::View toolView() const;
    std::optional<Qt::CursorShape> toolCursor() const;
    void showCursor();

    Viewport m_viewport;
    FrameStack m_frames;
    bool m_hasAlpha = false;
    double m_measuredRatio = 1;
    std::optional<QPointF> m_grip; // Where the pointer last was, during a pan.
    QPointF m_pointer;
    Notes m_notes;
    QPointer<CanvasTool> m_tool;
    bool m_toolIsHeld = false;
};

} // namespace calotype
