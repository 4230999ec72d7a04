#pragma once

#include "pipeline/engine/context.h"

namespace calotype {

struct GuidedFilter {
    const char *name;            // Of its statistic.
    std::vector<double> windows; // Sigmas, as shares of the long edge. The mean over several leaves no rim at any.
    float edge;                  // A standard deviation of the guide well above this is an edge, and is kept.
};

// A guided filter as two planes on the context's rectangle: the slope and offset that turn a pixel's guide into its
// result. They are smooth, so they are fitted once on the preview, and need no margin at any scale (He and Sun, "Fast
// guided filter", 2015). `inputs` makes the guide and the target, and is called as Context::shared() calls.
Image guidedLines(const Context &context, const GuidedFilter &filter,
                  const std::function<std::pair<Image, Image>()> &inputs);

// The same for the picture's tones in stops, as their own guide.
Image toneLines(const Context &context, const GuidedFilter &filter, const Image &in);

} // namespace calotype
