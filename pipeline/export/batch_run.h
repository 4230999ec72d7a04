#pragma once

#include "pipeline/export/batch.h"
#include "pipeline/export/memory_gate.h"
#include "pipeline/export/progress.h"

#include <future>

namespace calotype {

class Destinations;

// How much of the machine a batch takes.
struct Pace {
    int threads = 1;   // Photos in hand at once.
    qint64 memory = 0; // Bytes that those may take together. One photo goes ahead whatever it takes.
    bool isLowPriority = false;
    bool isTimed = false;
    std::function<bool()> givesWay{}; // While this is true, no tile is begun. Any thread may call it.

    static Pace full();
    static Pace background();
};

// Exports a batch on threads of its own. Each takes a photo from its file to its export, and as they take turns at the
// device, decoding, rendering and encoding overlap. Destroying it cancels it, and waits.
class BatchRun {
public:
    BatchRun(Engine &engine, Batch batch, Pace pace);
    ~BatchRun();
    Q_DISABLE_COPY_MOVE(BatchRun)

    const Batch &batch() const { return m_batch; }
    void cancel() { m_stop.request_stop(); }
    // Whether it has ended. Photos with no result by then were never begun.
    bool waitFor(std::chrono::milliseconds time) const;
    Progress progress() const;
    // Those that have come since the last call.
    std::vector<ExportResult> takeResults();
    // After the end, throws what has stopped the whole batch, such as having no device.
    void throwIfBroken() const;

private:
    void run();
    void work(const Destinations &destinations);
    ExportResult::Outcome exportPhoto(const Destinations &destinations, ExportResult &result);
    Exporter &exporter();
    void advance(std::size_t photo, double fraction);
    void finish(ExportResult result);

    Engine &m_engine;
    const Batch m_batch;
    const Pace m_pace;
    const std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    MemoryGate m_gate;
    std::stop_source m_stop;
    std::atomic<std::size_t> m_next = 0;

    std::mutex m_opening;
    std::optional<Exporter> m_exporter;
    std::exception_ptr m_breakdown;

    mutable std::mutex m_mutex;
    std::map<std::size_t, double> m_underWay;
    std::vector<ExportResult> m_results;
    int m_finished = 0;
    int m_written = 0;

    std::shared_future<void> m_end;
};

} // namespace calotype
