#pragma once

#include "pipeline/edit/settings.h"
#include "ui/widgets/control.h"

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
    Gesture m_gesture = Gesture::Begins; // Whether the next change begins or continues a drag.
};

class Document;

// A wheel for each range of tones, above the control of the balance between them.
class GradingControl : public Control {
    Q_OBJECT

public:
    GradingControl(Document &document, const Instance &instance, const Parameter &balance);

    void present(const State &state) override;

private:
    const Document &m_document;
    Instance m_instance;
    Control *m_balance;
    std::vector<TintWheel *> m_wheels; // Each is named as its parameters' keys begin.
};

} // namespace calotype
