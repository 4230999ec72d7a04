#pragma once

#include "pipeline/engine/context.h"

#include <QPointF>

namespace calotype {

class Plan;

// Where a layer lies on a picture, in the picture's full-size pixels.
struct Placement {
    QPointF centre;
    double magnification = 1;
    double degrees = 0; // Clockwise.
};

// The layer on context.rect(): RGB, and straight alpha as a fourth plane. Null if it lies wholly outside.
Image placeLayer(const Context &context, const Plan &layer, const Placement &placement);

} // namespace calotype
