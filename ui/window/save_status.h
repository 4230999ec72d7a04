#pragma once

#include <QTimer>
#include <QWidget>

class QProgressBar;
class QToolButton;

namespace calotype {

class PlainLabel;
class SidecarStore;

// For the top bar: the progress of saves that take a while, and how many photos have changes that are not in their
// sidecars. It hides while there is neither.
class SaveStatus : public QWidget {
    Q_OBJECT

public:
    explicit SaveStatus(SidecarStore &sidecars);

private:
    void refresh();
    QString details() const;

    SidecarStore &m_sidecars;
    PlainLabel *m_progressText;
    QProgressBar *m_progress;
    QToolButton *m_count;
    QAction *m_forgetMissing = nullptr;
    QTimer m_delay; // Saves that are over sooner are never shown.
};

} // namespace calotype
