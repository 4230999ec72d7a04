#pragma once

#include "pipeline/io/source.h"

namespace calotype {

// What the Light sliders mean for a kind of picture. Scene light is still to pass a display transform, which steepens
// its shadows and has room above white, so the same slider must do less in the one and more in the other.
struct TonalRange {
    // In stops from middle grey.
    float white;
    float black;
    // At a slider's end: slopes against the tone for the first two, and stops for the others.
    float highlights;
    float shadows;
    float whites;
    float blacks;

    static TonalRange of(const Source &source)
    {
        return source.sceneReferred ? TonalRange{3.7F, -5, 0.6F, 0.7F, 1.2F, 1.5F}
                                    : TonalRange{2.47F, -6.5F, 0.45F, 0.85F, 0.7F, 2.2F};
    }
};

} // namespace calotype
