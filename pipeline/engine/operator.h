#pragma once

#include "pipeline/engine/context.h"

namespace calotype {

struct Development;

// An operator with its settings, as the engine sees it. It holds no other state, and any number of threads may call it
// at once. To write one, derive from a class in operators/table.h, which has the defaults.
class Operator {
public:
    virtual ~Operator() = default;

    // For Stage::Raw, in place of all the others.
    virtual void configure(Development &development, const Source &source) const = 0;
    // Or else the settings of a later operator that is to do its work.
    virtual std::optional<Settings> substitute(const Source &source) const = 0;

    // Whether there is anything left for it to do on a picture that is developed in this way. If not, it still runs
    // when zoomed out, where the development may leave out its costly part.
    virtual bool isNeeded(const Development &development) const = 0;
    // RGB on at least context.rect(). `in` is exactly the part of input() that lies in the picture.
    virtual Image render(Context &context, const Image &in) const = 0;
    // What `rect` depends on; by default, itself.
    virtual QRect input(const Raster &raster, const QRect &rect) const = 0;
    // At scale 1; by default, the input's.
    virtual QSize outputSize(QSize input) const = 0;
    // For an operator that moves pixels: where a point of its output comes from, and the inverse. Points are at
    // scale 1, with (0, 0) at the first pixel's corner; `input` is the input's size.
    virtual QPointF toInput(QSize input, QPointF point) const = 0;
    virtual QPointF toOutput(QSize input, QPointF point) const = 0;
    // Whether the result can be transparent where the input is opaque.
    virtual bool addsAlpha() const = 0;
    // Changes whenever data from outside the settings does, such as another file. It runs on the window's thread.
    virtual Hash dependencies(const Source &source) const = 0;
};

} // namespace calotype
