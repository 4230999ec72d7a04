#pragma once

#include "ui/canvas/canvas_tool.h"
#include "ui/canvas/frame_stack.h"
#include "ui/canvas/placeholder.h"
#include "ui/canvas/viewport.h"

#include <QPointer>
#include <QWidget>

namespace calotype {

class Divider;

// Shows frames, and lets the user zoom, pan and work with one tool at a time.
class Canvas : public QWidget {
    Q_OBJECT

public:
    enum class Comparing { Off, Before, Split };

    explicit Canvas(QWidget *parent = nullptr);

    // Both forget all frames. The position stays, so that one spot can be checked in photo after photo.
    void startPicture(QSize size, bool hasAlpha);
    void clear();
    void showPreview(const Frame &frame);
    void showView(const Frame &frame);
    // Shows an sRGB picture of the photo that will be started next, until that has frames which are as sharp. A null
    // one ends it.
    void showPlaceholder(const QImage &srgb);
    // For placeholders. Frames come converted.
    void setScreen(std::shared_ptr<const Screen> screen);
    // For a picture that is shown beside the canvas, and must match it.
    QImage converted(const QImage &srgb) const { return m_placeholder.converted(srgb); }

    // The frames to compare with.
    FrameStack &before() { return m_before; }
    void setComparing(Comparing comparing);

    // Whether the viewport's picture is a guess, made for a placeholder.
    bool awaitsPhoto() const { return m_awaitsPhoto; }
    // What it wants view frames of.
    Region wantedRegion() const { return m_awaitsPhoto ? Region{} : m_viewport.region(); }
    // The whole picture, for the screen. Null if there is none yet.
    QImage overview(QSize size) const;
    // In sRGB. Nothing unless the pointer is on the picture.
    std::optional<QRgb> colourUnderPointer() const;

    const Viewport &viewport() const { return m_viewport; }
    const Viewport::Position &position() const { return m_viewport.position(); }
    // Says nothing if it is there already, so two canvases may follow each other.
    void setPosition(const Viewport::Position &position);
    void fit();
    void zoomToActualSize();
    void zoomStep(int direction);
    // Between fit and 100%, about the pointer if it is over the canvas.
    void toggleZoom();

    // Null for none. It is not owned, and is put down when it ends.
    void setTool(CanvasTool *tool);
    bool hasTool() const { return m_tool; }

signals:
    void viewChanged();
    void pixelsChanged();
    void screenChanged(); // What converted() gave is out of date.
    void pointerMoved();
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
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QPointF toArea(QPointF position) const { return position * devicePixelRatioF(); }
    void toggleZoomAbout(QPointF anchor);
    void follow(QSize pictureSize);
    void measure();
    void moved();
    int beforeWidth() const;
    void paintPicture(QPainter &painter) const;
    CanvasTool::View toolView() const;
    std::optional<Qt::CursorShape> toolCursor() const;
    void showCursor();

    Viewport m_viewport;
    FrameStack m_frames;
    FrameStack m_before;
    Placeholder m_placeholder;
    Divider *m_divider;
    Comparing m_comparing = Comparing::Off;
    QSize m_pictureSize; // The one that the frames have.
    bool m_awaitsPhoto = false;
    bool m_hasAlpha = false;
    double m_measuredRatio = 1;
    std::optional<QPointF> m_grip; // Where the pointer last was, during a pan.
    QPointF m_pointer;
    bool m_isPointedAt = false;
    bool m_wasTabbedTo = false;
    Notes m_notes;
    QPointer<CanvasTool> m_tool;
    bool m_toolIsHeld = false;
};

} // namespace calotype
