#pragma once

#include "pipeline/engine/progress_sink.h"

#include <optional>

namespace calotype {

struct ExportResult {
    enum class Outcome { Written, Skipped, Failed, Cancelled };

    std::size_t photo = 0; // Its place in the batch.
    Outcome outcome = Outcome::Cancelled;
    QString path{};
    QString error{};
    std::vector<Timing> timings{};
    QStringList notices{}; // The photo's SourceInfo::notices.
};

struct Tally {
    int written = 0;
    int skipped = 0;
    int failed = 0;
    int cancelled = 0;

    void add(ExportResult::Outcome outcome);
    // Such as "48 exported, 2 failed".
    QString text() const;
};

struct Progress {
    int total = 0; // Photos.
    int finished = 0;
    double underWay = 0;                 // The sum of the finished fractions of the photos that are in progress.
    std::optional<double> secondsEach{}; // Once a photo has been written.

    double fraction() const { return total > 0 ? (finished + underWay) / total : 0; }
    // Such as "12 of 50, 2 min left".
    QString text() const;
};

} // namespace calotype
