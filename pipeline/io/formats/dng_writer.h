#pragma once

#include "pipeline/io/source.h"
#include "pipeline/metadata/annotations.h"

#include <functional>

namespace calotype {

// A linear DNG of half floats.
struct FloatDng {
    Bitmap pixels; // Floats, of which the first three channels are the camera's RGB, with black at 0.
    float white = 1;
    Orientation orientation{};
    // Its colour, baseline exposure, shading and lens. Its levels and its mosaic do not count.
    Sensor sensor;
    bool isSharpened = false; // By the camera, so that a developer need not.
    Bitmap preview{};         // If any: 8-bit sRGB, turned as the pixels are.
    QString metadataFrom{};
    QStringList sidecars{}; // As Encoding's.
    std::optional<Annotations> annotations{};
};

// The file appears whole or not at all, and replaces any that is there. `progress` is told the part that is done, and
// may throw to end the work. Errors give only the cause.
void writeFloatDng(const FloatDng &dng, const QString &path, const std::function<void(double)> &progress);

} // namespace calotype
