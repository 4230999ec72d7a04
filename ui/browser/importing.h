#pragma once

#include "pipeline/library/job_queue.h"
#include "pipeline/library/photo_import.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace calotype {

struct AppContext;

// Carries out Import from a card, in the background. The widget is its progress, for the top bar, and is hidden while
// nothing is imported.
class Importing : public QWidget {
    Q_OBJECT

public:
    explicit Importing(const AppContext &app);
    ~Importing() override;

    bool isBusy() const { return m_progress != nullptr; }
    // Asks the user if an import would be cut short.
    bool mayQuit() const;

signals:
    void finished(const calotype::ImportResult &result);

private:
    void ask();
    void start(const ImportSettings &settings);
    void showProgress();
    void finish(const ImportResult &result, const QString &card);

    const AppContext &m_app;
    QLabel *m_text;
    QProgressBar *m_bar;
    QTimer m_timer;
    bool m_hasEdited = false; // Since the import began.
    std::shared_ptr<FileProgress> m_progress;
    JobQueue::Lane m_lane;
};

} // namespace calotype
