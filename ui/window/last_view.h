#pragma once

#include "pipeline/library/job_queue.h"

#include <QTimer>

namespace calotype {

class ShootPage;
struct AppContext;

// Keeps what the window shows in the settings, and goes back to it at the next start.
class LastView : public QObject {
public:
    LastView(const AppContext &app, ShootPage &page);

    // Returns at once, as a disk may be slow to answer. Nothing is opened if the place is gone, if the user has opened
    // another by then, or if the program did not survive going back last time.
    void restore();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void store();

    ShootPage &m_page;
    bool m_hasShown = false;
    QTimer m_storeTimer;
    QTimer m_trialTimer;
    JobQueue::Lane m_lane;
};

} // namespace calotype
