#pragma once

#include "pipeline/sidecar/lightroom/conversion.h"

namespace calotype::lightroom {

// What the settings are for. A preset's sliders are taken to rest where a raw's do.
enum class Target { Raw, Picture, Preset };

// Goes through Lightroom's Develop module, panel by panel. Only a preset has the sliders that are at rest.
Conversion convertPanels(const DevelopSettings &settings, const Geometry &geometry, Target target);

} // namespace calotype::lightroom
