#pragma once

#include "pipeline/engine/exporter.h"

#include <QObject>

#include <thread>

namespace calotype {

struct ExportRequest {
    SourcePointer source;
    Edit edit;
    QString path;
    ExportOptions options;
};

// One export, on a thread of its own. Destroying it cancels it, and waits.
class ExportJob : public QObject {
    Q_OBJECT

public:
    enum class Outcome { Written, Cancelled, Failed };

    void start(Engine &engine, const ExportRequest &request);
    void cancel() { m_thread.request_stop(); }

signals:
    // These come from the job's thread.
    void progressed(double fraction);
    void finished(calotype::ExportJob::Outcome outcome, const QString &error);

private:
    std::jthread m_thread;
};

} // namespace calotype
