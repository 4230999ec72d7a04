#pragma once

#include "ui/widgets/control.h"
#include "ui/widgets/slider_scale.h"

#include <QDeadlineTimer>

namespace calotype {

class ValueEditor;

// A label and a number, over a track that is filled from the default to the value, or has the parameter's colours.
class Slider : public Control {
    Q_OBJECT

public:
    // The room at each end for the handle. Other controls keep it too, so that all labels line up.
    static constexpr int inset = 6;

    explicit Slider(const Parameter &parameter);

    void present(const State &state) override;
    // Asks for a value as a step of its own, as typing it does.
    void enter(double value);
    // The next change is a step of its own.
    void endGesture();
    // Draws the eye to it, as to what a drag on the picture would change.
    void setMarked(bool marked);
    bool isMarked() const { return m_isMarked; }
    double value() const { return m_value; }
    const SliderScale &scale() const { return m_scale; }
    QString valueText() const { return m_scale.numberWithUnit(m_value); }
    QPointF handle() const { return pointOf(m_value); }
    QSize sizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Drag {
        double x = 0;        // Of the pointer.
        double position = 0; // Of the handle, unrounded.
        bool hasMoved = false;
    };

    QRectF track() const;
    QRect textRow() const;
    QRect numberBox() const;
    QPointF pointOf(double value) const;
    void paintTrack(QPainter &painter) const;
    void startTyping();
    void nudge(int steps, Qt::KeyboardModifiers modifiers);
    void request(double value);

    QString m_label;
    SliderScale m_scale;
    std::vector<unsigned> m_trackColours;
    ValueEditor *m_editor;
    double m_value = 0;
    double m_standard = 0;
    bool m_isActive = true;
    bool m_isMarked = false;
    Gesture m_gesture = Gesture::Begins; // What the next change is.
    std::optional<Drag> m_drag;
    QDeadlineTimer m_nudging; // Until it expires, a nudge belongs with the last.
    int m_wheelAngle = 0;     // What is left over of a notch.
};

// Lets screen readers read and set every Slider. It may be called again.
void makeSlidersAccessible();

} // namespace calotype
