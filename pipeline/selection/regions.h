#pragma once

#include "pipeline/selection/patches.h"

namespace calotype::selection {

// A picture's patches, merged two regions at a time from the most alike to the least. A thing is a region that stays
// much the same over a long stretch of that.
class RegionTree {
public:
    RegionTree(const Grid<Feature> &features, const Classes &classes, const std::stop_token &stop);

    // 1 for the patches of the things under the points, and 0 for others. Points are fractions of the picture.
    Plane objectAt(const std::vector<QPointF> &points, const std::vector<QPointF> &exclude) const;

private:
    struct Region {
        int parent = -1; // It comes later in the list.
        int area = 1;
        float level = 0; // How unlike its two parts are.
    };

    // A patch, and the ever larger regions that it is in.
    std::vector<int> ancestors(int patch) const;
    std::vector<int> patchesOf(int region) const;
    int stablest(const std::vector<int> &chain) const;
    // The face that a patch is in, if any.
    std::vector<int> faceAt(int patch) const;
    std::vector<int> thingAt(int patch) const;

    Plane m_face;
    std::vector<Region> m_regions; // The patches come first.
};

// The patches of the main subject, or none.
Plane subjectOf(const Classes &classes);

} // namespace calotype::selection
