#pragma once

#include "pipeline/engine/progress_sink.h"
#include "pipeline/merge/response.h"

#include <QStringList>

// A first look at small copies of the photos. It refuses those that do not belong together before the long work begins.
namespace calotype::merge {

struct Survey {
    struct Frame {
        QString path;
        float ratio = 1; // Of its exposure to the first one's, roughly.
    };

    std::vector<Frame> frames{};        // In the order in which to merge them. The result has the first one's view.
    std::optional<Response> response{}; // For pictures that a camera has rendered.
    float unit = 1;                     // For frameOf().
};

Survey surveyBracket(const QStringList &paths, const ProgressSink &progress);
Survey surveyStack(const QStringList &paths, const ProgressSink &progress);

} // namespace calotype::merge
