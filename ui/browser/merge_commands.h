#pragma once

#include "pipeline/library/job_queue.h"
#include "pipeline/merge/merge.h"
#include "pipeline/sidecar/photo.h"

#include <QObject>

class QProgressBar;

namespace calotype {

class Shoot;
struct AppContext;

// Carries out the commands that merge the selected photos, one merge at a time and in the background.
class MergeCommands : public QObject {
    Q_OBJECT

public:
    MergeCommands(const AppContext &app, Shoot &shoot);
    ~MergeCommands() override;

    // The progress, with a button that cancels. It hides while there is none. Whoever shows it owns it.
    QWidget *status() const { return m_status; }
    // False if a merge is under way, and the user wants it to go on.
    bool mayQuit() const;

private:
    void start(MergeKind kind);
    void finish(const MergeResult &result, const QString &failure);
    void setBusy(bool isBusy);
    void enableCommands() const;

    const AppContext &m_app;
    Shoot &m_shoot;
    QWidget *m_status;
    QProgressBar *m_bar;
    bool m_isBusy = false;
    std::vector<Photo> m_selected; // When the merge began.
    std::stop_source m_stop;
    JobQueue::Lane m_lane; // Last, as its job uses the rest.
};

} // namespace calotype
