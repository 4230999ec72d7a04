#pragma once

#include "pipeline/library/recipe.h"
#include "pipeline/metadata/shooting.h"

#include <mutex>

namespace calotype {

// Finds the exposure that makes other photos as bright as one. Any thread may use it.
class ExposureMatch {
public:
    // That photo is not read until it is needed.
    ExposureMatch(QString path, std::optional<History> history);

    // The value for Light's `ev`. It may render, and throws if either photo cannot be read.
    double evFor(const PhotoToMeasure &photo);

private:
    std::mutex m_mutex;
    QString m_path;
    std::optional<History> m_history;
    std::optional<Shooting> m_shooting;
    std::optional<double> m_brightness;
};

} // namespace calotype
