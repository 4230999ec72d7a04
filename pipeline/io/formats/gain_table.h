#pragma once

#include "pipeline/colour/matrix.h"

#include <QByteArray>
#include <QRect>

#include <memory>
#include <vector>

namespace calotype {

// A phone's local tone mapping: a DNG's ProfileGainTableMap. Each point of a grid over the picture has a table that
// gives a gain for each brightness. It is part of the phone's look, and its preview shows it.
struct GainTableMap {
    QSize points;
    // Where the grid lies, in shares of the stored picture's width and height.
    QPointF origin;
    QPointF spacing;
    int levels = 0;
    // Brightness is the sum of these times linear ProPhoto red, green, blue, and the least and the greatest of them,
    // after the baseline exposure; it is held within 0 and 1, and raised to `gamma`.
    std::array<float, 5> weights{};
    float gamma = 1;
    std::vector<float> gains{}; // By row, then by column, then by level.

    // From either version of the tag, whose grid lies over `frame`, for a picture that is a part of that. Null if it
    // is not valid.
    static std::shared_ptr<const GainTableMap> read(const QByteArray &tag, bool isSecondVersion, const QRect &frame,
                                                    const QRect &picture);

    // From working RGB, in which the sensor's green clips at 1, to the RGB that the weights are for.
    static Matrix3 fromWorking(double baselineExposure);
    // For such RGB, at a place that is given in shares of the stored picture.
    double gainAt(QPointF place, const Vector3 &rgb) const;
};

} // namespace calotype
