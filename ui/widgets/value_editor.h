#pragma once

#include <QLineEdit>

namespace calotype {

class SliderScale;

// The field that lies over a slider's number while one is typed. Enter or leaving it accepts; Escape does not.
// After either key, the keys are the page's again.
class ValueEditor : public QLineEdit {
    Q_OBJECT

public:
    ValueEditor(const SliderScale &scale, QWidget *slider);

    void begin(double value, const QRect &place);
    void abandon();

signals:
    void nudged(int steps, Qt::KeyboardModifiers modifiers);
    void entered(double value);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;

private:
    void accept();

    const SliderScale &m_scale;
};

} // namespace calotype
