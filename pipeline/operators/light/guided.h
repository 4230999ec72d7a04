#pragma once

#include "pipeline/engine/context.h"

namespace calotype {

// He, Sun and Tang's guided filter, in He and Sun's fast form (2015): around each place, a target is fitted as a linear
// function of a guide. The coefficients are smooth, so they are fitted once, on a grid over the preview, and applied to
// the pixels of any scale. That needs no margin, and gives every zoom the same result.
struct GuidedFit {
    const char *name; // Of its statistic.
    Hash settings;
    std::vector<double> windows; // Sigmas, as shares of the long edge. The mean over several leaves no rim at any.
    // They are called as a Piecewise's two are. The first gives the planes whose local means the second solves.
    std::function<Image()> moments;
    std::function<Image(const Image &means)> solve;
    int margin = 0; // How far around a pixel the moments look.

    // The coefficients on the context's rectangle.
    Image on(const Context &context) const;
};

// For a guide of one plane.
struct GuidedFilter {
    const char *name;
    std::vector<double> windows;
    float edge;     // A standard deviation of the guide well above this is an edge, and is kept.
    int margin = 0; // How far around a pixel of the preview its inputs look.
};

// The slope and the offset that turn a pixel's guide into its result. `inputs` makes the guide and the target.
Image guidedLines(const Context &context, const GuidedFilter &filter,
                  const std::function<std::pair<Image, Image>()> &inputs);

// The same for the picture's tones in stops, as their own guide.
Image toneLines(const Context &context, const GuidedFilter &filter, const Image &in);

} // namespace calotype
