#pragma once

#include "pipeline/selection/patches.h"

namespace calotype::selection {

// Above a half for each patch of an object. Faces are apart, since their outlines are found in another way.
struct ObjectPatches {
    Plane things;
    Plane faces;
    Plane excludedFaces;
};

// A picture's patches, merged two regions at a time from the most alike to the least. A thing is a region that stays
// much the same over a long stretch of that.
class RegionTree {
public:
    RegionTree(const Grid<Feature> &features, const Classes &classes, const std::stop_token &stop);

    // Points are fractions of the picture.
    ObjectPatches objectAt(const std::vector<QPointF> &points, const std::vector<QPointF> &exclude) const;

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
    // The person that a patch is in, if that is one with a large face and touches no other.
    std::vector<int> personAt(int patch) const;
    std::vector<int> completed(std::vector<int> patches, int clicked) const;
    void fillSubjectHoles(Plane &thing) const;

    Plane m_face;
    Plane m_subject;
    Plane m_person;

    std::vector<Region> m_regions; // The patches come first.
};

// 1 round each face, where there may be hair.
Plane hairOf(const Classes &classes);

// The patches of the main subject, or none.
Plane subjectOf(const Classes &classes);

} // namespace calotype::selection
