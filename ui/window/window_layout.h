#pragma once

#include <QObject>

#include <vector>

class QAction;
class QWidget;

namespace calotype {

class Actions;

// Gives a window the place, the sizes of its named splitters and the panels that it had last time, and keeps track.
class LayoutMemory : public QObject {
public:
    LayoutMemory(QWidget &window, QAction &showPanels);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget &m_window;
};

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
