#pragma once

#include "pipeline/edit/gesture.h"

#include <QWidget>

namespace calotype {

// A disc of colours, with a handle whose angle is a hue and whose distance from the middle is a strength.
class TintWheel : public QWidget {
    Q_OBJECT

public:
    explicit TintWheel(const QString &title);

    void present(double hue, double strength);
    QRectF disc() const;

signals:
    void edited(double hue, double strength, calotype::Gesture gesture);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    void request(double hue, double strength);

    QString m_title;
    double m_hue = 0;
    double m_strength = 0;
    Gesture m_gesture = Gesture::Begins; // What the next change is.
};

} // namespace calotype
