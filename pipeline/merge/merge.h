#pragma once

#include "pipeline/engine/progress_sink.h"

#include <QStringList>

namespace calotype {

class Engine;

enum class MergeKind { Hdr, Focus };

struct MergeRequest {
    MergeKind kind = MergeKind::Hdr;
    QStringList photos{}; // A bracket's in any order, and a stack's in the order of their focus.
    // If it is empty, the result goes beside the first photo as NAME-hdr.dng or NAME-focus.dng, with a number after
    // that if the name is taken.
    QString output{};
    bool overwrites = false; // An earlier merge at `output`. No other file is ever replaced.
};

struct MergeResult {
    struct Frame {
        QString path;
        double stops = 0; // From the first frame's exposure.
        QStringList notices{};
    };

    QString path{};
    std::vector<Frame> frames{}; // The result has the view and the metadata of the first.
};

// Makes one floating-point DNG, which appears whole or not at all. Throws an error that says why, if the photos
// do not suit. The engine is asked for only once they do.
MergeResult mergePhotos(const MergeRequest &request, const std::function<Engine &()> &engine,
                        const ProgressSink &progress = {});

} // namespace calotype
