#pragma once

#include "pipeline/core/quit_signals.h"

namespace calotype {

struct AppContext;

// Sees to it that changes are saved when the user quits, a signal ends the program, or the session ends.
class QuitHandler : public QObject {
    Q_OBJECT

public:
    explicit QuitHandler(const AppContext &app);

    // From now on SIGTERM, SIGHUP and Ctrl+C save, close the window and end the event loop.
    void quitOnSignals();
    // Whether a signal is closing the window, so that nothing may be asked.
    bool isForced() const { return m_isForced; }
    // Saves, showing the progress if that takes long, and asks before anything is lost. False if the user cancels.
    bool mayQuit();

private:
    void waitForBatchEdits();
    bool waitForSaves();
    void saveWithoutAsking();

    const AppContext &m_app;
    std::optional<QuitSignals> m_signals;
    bool m_isForced = false;
};

} // namespace calotype
