#pragma once

#include "pipeline/edit/settings.h"
#include "pipeline/operators/curves/curve.h"
#include "ui/widgets/histogram_shape.h"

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
    // Of the curve's input, to show behind it.
    void setHistogram(const LevelCounts &counts);
    const LevelCounts &histogram() const { return m_histogram; }

    // Marks the input that is under the pointer on the picture.
    void setTarget(std::optional<double> input);
    // Moves the curve there by `rise` from where the gesture found it, with a point that is near or else a new one.
    void raiseTarget(double rise, Gesture gesture);
    // What the target, or else the chosen point, becomes.
    QString readOut() const;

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
    void drawTarget(QPainter &painter) const;
    bool add(double input);
    void addBesideChosen();
    void moveChosen(QPointF to);
    void removeChosen();
    void nudge(QPointF direction, Qt::KeyboardModifiers modifiers);
    void choose(int index);
    void request(const std::vector<QPointF> &wanted);

    CurveSet m_set;
    LevelCounts m_histogram{};
    std::optional<double> m_target;
    QPointF m_raised;              // The point that raiseTarget() moves, as it was.
    std::size_t m_raisedAmong = 0; // How many points there were.
    int m_channel = 0;
    int m_chosen = 0;
    bool m_isActive = true;
    bool m_clickAdded = false;
    Gesture m_gesture = Gesture::Begins; // Whether the next change begins or continues a drag.
    std::optional<Drag> m_drag;
    QDeadlineTimer m_nudging; // Until it expires, arrow keys continue the same undo step.
};

} // namespace calotype
