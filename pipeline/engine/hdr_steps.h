#pragma once

#include "pipeline/engine/plan.h"

namespace calotype {

// A display transform that has its own way above white. For any other, the shoulder is opened in its result.
class HdrTransform {
public:
    // `shown` is what render() made of `scene`. The result may reach `room` above white.
    virtual Image renderHdr(Context &context, const Image &scene, const Image &shown, float room) const = 0;

protected:
    virtual ~HdrTransform() = default;
};

// Adds to a plan, as that is made, the steps that take it above white.
//
// A gain map, or else the display transform, gives a bright picture beside the plain one. Curves, LUTs and the colour
// tools are made for what lies below white, so the bright picture is split in two. Its colour, at the plain one's
// level, goes on through the edit. Its gain is multiplied in last. That is the ratio of the two pictures after both
// have been through those steps that move or replace pixels, so it follows a crop, a removal or a blur.
class Plan::HdrSteps {
public:
    HdrSteps(Plan &plan, const Edit &edit, Headroom headroom);

    // To be called before the steps of each type of operator are added, and finish() after the last.
    void reach(const OperatorType &type);
    void finish();

private:
    void followNewSteps();
    void split(int plain, int bright);
    int carried(int index, int before);
    Step stepOn(int before, int other, std::shared_ptr<const Operator> action, Hash own) const;
    int branch(Step step);
    Step &at(int index);

    Plan &m_plan;
    const Edit &m_edit;
    Headroom m_headroom;
    const OperatorType *m_type = nullptr; // Of the steps after m_followed.
    int m_followed = 0;
    int m_plain = 0;
    int m_bright = 0;         // 0 while there is none.
    std::vector<int> m_first; // The two at the split, which are needed again at the end.
};

} // namespace calotype
