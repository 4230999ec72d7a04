#pragma once

#include <QPointer>
#include <QWidget>

namespace calotype {

// Controls the input to a widget and its children while what they edit is exchanged.
class InputGuard : public QObject {
public:
    explicit InputGuard(QWidget &widget);

    // While blocked, no click, turn of the wheel or key reaches them. Disabling them would do that too, but makes them
    // flash grey.
    void setBlocked(bool blocked) { m_isBlocked = blocked; }
    // A value that is being typed takes effect, a run of nudges ends, and a drag ends as if the button were released.
    // The rest of that drag reaches nobody.
    void endGestures();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget &m_widget;
    bool m_isBlocked = false;
    bool m_isDragEnded = false;  // By endGestures(), with the button still down.
    QPointer<QWidget> m_pressed; // The widget on which the left button went down, until it comes up.
};

} // namespace calotype
