#pragma once

#include "pipeline/selection/network.h"

namespace calotype::selection {

float dot(const Feature &a, const Feature &b);
void add(Feature &sum, const Feature &feature, float weight = 1);

// A grid of about `count` nearly square cells over a picture.
QSize patchGrid(QSize picture, int count);

// The network's features on a fine grid, mixed with those of a coarse one, which know more of whole things.
Grid<Feature> describePatches(const Bitmap &picture, const Network &network, const std::stop_token &stop);

// How likely each patch is to show each of these.
struct Classes {
    Plane sky;
    Plane foliage; // Through which sky may show.
    Plane subject;
    Plane person; // With what they wear.
    Plane face;
};

// By logistic regression, with the weights that pipeline/tools/selection_fit has made.
Classes classify(const Grid<Feature> &features);

} // namespace calotype::selection
