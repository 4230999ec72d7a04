#pragma once

#include "pipeline/engine/frame.h"

namespace calotype {

// The pixels that have been rendered in and around the view, for one edit at one scale, so that a pan need only render
// what it uncovers.
class ViewPixels {
public:
    // Forgets what is of no use to this view. Returns whether it is of the same revision as the one before.
    bool moveTo(const Region &view, int revision);

    // What to render so that all of `rect` is here, or all of it is exact. That is `rect` itself if none of it is, and
    // otherwise may reach a little further, within `bounds`.
    std::vector<QRect> missing(const QRect &rect, const QRect &bounds, bool exact) const;
    void add(Frame frame);
    void clear() { m_pieces.clear(); }
    // All of the view must be here. `allocate` makes a bitmap of its size.
    Frame view(const std::function<Bitmap()> &allocate) const;

    // How far around the view is worth rendering ahead.
    static constexpr int surroundings = 384;

private:
    Region m_view;
    int m_revision = -1;
    std::vector<Frame> m_pieces; // Later ones lie over earlier ones, and the exact ones come last.
};

} // namespace calotype
