#pragma once

#include "pipeline/operators/crop/framing.h"
#include "pipeline/sidecar/lightroom/develop_settings.h"

namespace calotype::lightroom {

// A rectangle at an angle, in the pixels of the upright source.
struct Box {
    QPointF centre;
    QSizeF size;
    double angle = 0; // Clockwise, in degrees. It is that of the side that gives the width.
};

// Lightroom gives every place as fractions of the stored pixels' width and height, however the photo is turned.
// Calotype gives them on the upright source.
struct Geometry {
    QSize stored;
    Orientation orientation; // The photo's own.

    // The photo must have been decoded.
    static Geometry of(const SourceInfo &source);
    // With no photo at hand: what the file says of its own, or else one of 3:2.
    static Geometry statedIn(const DevelopSettings &settings);

    QSize upright() const { return orientation.transpose ? stored.transposed() : stored; }
    QPointF place(QPointF inStored) const;
    // Lightroom stores a crop, and the box around an ellipse, as two opposite corners of the turned rectangle.
    Box box(QPointF first, QPointF second, double degrees) const;
    // The crop that shows `kept`, or else everything, with the stored pixels turned as `shown` says.
    crop::CropParameters cropTo(const std::optional<Box> &kept, const Orientation &shown) const;
};

} // namespace calotype::lightroom
