#pragma once

#include "pipeline/io/source.h"

namespace calotype {

// A channel's black, as a DNG has it: a repeating pattern, plus an offset for each column and for each row.
struct BlackLevels {
    QSize repeat{1, 1};
    std::vector<float> pattern{0};
    std::vector<float> columns{};
    std::vector<float> rows{};

    // Gives the sensor, whose layout and white must be set, the black of a mosaic that starts at `corner`. Where the
    // sensor cannot hold it, the samples are moved in place to one common black.
    void applyTo(Sensor &sensor, const Bitmap &mosaic, QPoint corner) const;

    float at(QPoint site) const;
    float highest() const;
    bool repeatsEvery(int period) const;
};

} // namespace calotype
