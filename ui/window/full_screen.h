#pragma once

#include <QObject>

#include <vector>

class QAction;
class QWidget;

namespace calotype {

class Actions;

// Gives a window the whole screen, and puts its panels away until it leaves that again, by whatever means.
class FullScreen : public QObject {
    Q_OBJECT

public:
    FullScreen(QWidget &window, const Actions &actions, QObject *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void follow(bool isOn);

    QWidget &m_window;
    const Actions &m_actions;
    std::vector<QAction *> m_putAway;
    bool m_isOn = false;
};

} // namespace calotype
