#pragma once

#include <QWidget>

class QAction;

namespace calotype {

class ExportQueue;

// The queue's progress in little room, with a button that cancels it. It hides while the queue is idle.
class ExportStatus : public QWidget {
    Q_OBJECT

public:
    // A click on its text triggers `showList`.
    ExportStatus(ExportQueue &queue, QAction *showList);
};

} // namespace calotype
