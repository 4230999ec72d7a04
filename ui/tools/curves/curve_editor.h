#pragma once

#include "pipeline/edit/settings.h"
#include "pipeline/operators/curves/curve.h"
#include "ui/widgets/control.h"

#include <QDeadlineTimer>
#include <QWidget>

namespace calotype {

// The plot of one curve of a set, whose points the pointer and the keys add, move and remove.
class CurveEditor : public QWidget {
    Q_OBJECT

public:
    CurveEditor();

    void present(const CurveSet &set, bool isActive);
    void setChannel(int channel);
    QPointF placeOf(QPointF point) const; // In the widget.

signals:
    void edited(const calotype::CurveSet &set, calotype::Gesture gesture);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Drag {
        QPointF pointer;
        QPointF point; // Where the pointer has dragged it, before it is limited.
    };

    const std::vector<QPointF> &points() const { return m_set.curves[m_channel].points; }
    QRectF plot() const;
    int pointNear(QPointF place) const; // -1 if there is none.
    void drawCurve(QPainter &painter, int channel) const;
    bool add(double input);
    void addBesideChosen();
    void moveChosen(QPointF to);
    void removeChosen();
    void nudge(QPointF direction, Qt::KeyboardModifiers modifiers);
    void choose(int index);
    void request(const std::vector<QPointF> &wanted);

    CurveSet m_set;
    int m_channel = 0;
    int m_chosen = 0;
    bool m_isActive = true;
    bool m_clickAdded = false;
    Gesture m_gesture = Gesture::Begins; // Whether the next change begins or continues a drag.
    std::optional<Drag> m_drag;
    QDeadlineTimer m_nudging; // Until it expires, arrow keys continue the same undo step.
};

// The choice of a channel, above the editor of its curve.
class CurvesControl : public Control {
    Q_OBJECT

public:
    explicit CurvesControl(const Parameter &parameter);

    void present(const State &state) override;

private:
    CurveEditor *m_editor;
};

} // namespace calotype
