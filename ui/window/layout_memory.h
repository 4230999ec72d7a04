#pragma once

#include <QObject>

class QAction;
class QWidget;

namespace calotype {

// Gives a window the place, the sizes of its named splitters and the panels that it had last time, and keeps track.
class LayoutMemory : public QObject {
public:
    LayoutMemory(QWidget &window, QAction &showPanels);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget &m_window;
};

} // namespace calotype
