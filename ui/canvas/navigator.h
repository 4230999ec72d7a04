#pragma once

#include <QTimer>
#include <QWidget>

namespace calotype {

class Canvas;

// The whole picture, small, with a frame around the part that a canvas shows. The frame can be dragged.
class Navigator : public QWidget {
    Q_OBJECT

public:
    explicit Navigator(Canvas &canvas, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRect pictureRect() const;
    QRectF frameRect() const;
    void centreOn(QPointF point);

    Canvas &m_canvas;
    QImage m_picture;
    QTimer m_refresh; // A slider makes more frames than so small a picture needs.
    QPointF m_grip;   // From the frame's middle to where it was taken hold of.
};

} // namespace calotype
