#pragma once

#include "pipeline/colour/matrix.h"
#include "pipeline/edit/settings.h"
#include "ui/canvas/canvas_tool.h"

class QAbstractButton;

namespace calotype {

class Canvas;
class InputPicture;

// Lets a panel's values be dragged on the picture. It says which colour the panel's instance is given under the
// pointer, and how far that is dragged up. It acts all over the picture, so Ctrl lets the user pan.
class TargetTool : public CanvasTool {
    Q_OBJECT

public:
    TargetTool(Canvas &canvas, const InputPicture &input);

    // The button that takes the tool up and puts it down. So does hiding the button.
    QAbstractButton *makeButton(const QString &tooltip);
    bool isActive() const { return m_isActive; }
    // In working RGB. During a drag, it is that of the place where the drag began.
    const std::optional<Vector3> &colour() const { return m_colour; }
    // Shown beside the pointer.
    void setCaption(const QString &caption);

    void paint(QPainter &painter, const View &view) const override;
    std::optional<Qt::CursorShape> cursorAt(QPointF point, const View &view) const override;
    void grab(QPointF point, const View &view) override;
    void dragTo(QPointF point, Qt::KeyboardModifiers modifiers, const View &view) override;
    void release() override;
    bool takesDoubleClicks() const override { return true; }

signals:
    void activeChanged(bool isActive);
    void colourChanged();
    // By `height` of the canvas's pixels since the drag began. There is a colour().
    void dragged(double height, calotype::Gesture gesture);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Drag {
        QPointF place; // In fractions of the picture.
        double y = 0;  // Of the pointer.
        double height = 0;
        Gesture gesture = Gesture::Begins;
    };

    QPointF placeOf(QPointF point) const;
    void look();
    void report();

    Canvas &m_canvas;
    const InputPicture &m_input;
    bool m_isActive = false;
    bool m_pans = false;
    std::optional<QPointF> m_pointer; // While it is over the canvas.
    std::optional<Drag> m_drag;
    std::optional<Vector3> m_colour;
    QString m_caption;
};

} // namespace calotype
