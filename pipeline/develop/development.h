#pragma once

#include "pipeline/colour/temperature.h"
#include "pipeline/io/lens/fringes.h"

#include <QString>

#include <optional>

namespace calotype {

struct Source;
struct SourceInfo;

// How a source becomes working RGB. The operators of Stage::Raw fill it in.
struct Development {
    QString profile{};                  // A name or path for Profile::named(), in place of the file's own.
    std::optional<Temperature> light{}; // The light to make neutral, if not the one that it was shot in.
    double gain = 1;
    std::optional<float> hotPixels{}; // How readily to take a photosite for a hot one, from 0 to 1.
    Fringes fringes{};                // Those to remove from a raw.
};

// The light that the camera balanced for. A file that is already rendered counts as D65.
Temperature lightAsShot(const SourceInfo &source);

// The level, from 0 at black to 1 at clipping, that `share` of a raw's green samples are under. A quick estimate.
double sensorLevel(const Source &source, double share);

} // namespace calotype
