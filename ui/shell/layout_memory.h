#pragma once

#include <QObject>

#include <map>

class QAction;
class QWidget;

namespace calotype {

// Gives a window the place, the sizes of its named splitters and the panels that it had last time, and keeps track.
class LayoutMemory : public QObject {
public:
    // Each of `switches` shows or hides a panel, and is stored under its key.
    LayoutMemory(QWidget &window, const std::map<QString, QAction *> &switches);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget &m_window;
};

} // namespace calotype
