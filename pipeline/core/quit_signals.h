#pragma once

#include <QSocketNotifier>

#include <optional>

namespace calotype {

// While it lives, SIGTERM, SIGHUP and SIGINT do not end the process, but are reported in the event loop. A second
// Ctrl+C ends it at once. A signal that was being ignored, as under nohup, stays so. There may be one at a time.
// SIGPIPE is ignored from then on, as whoever reads the standard error may be ended first.
class QuitSignals : public QObject {
    Q_OBJECT

public:
    QuitSignals();
    ~QuitSignals() override;

signals:
    void received();

private:
    std::optional<QSocketNotifier> m_notifier;
};

} // namespace calotype
