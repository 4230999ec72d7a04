#pragma once

#include "pipeline/io/source.h"

// Colour that is described by the numbers of ITU-T H.273, as in HEIF's nclx, PNG's cICP and JPEG XL.
namespace calotype {

enum class Transfer { Gamma22 = 4, Gamma28 = 5, Linear = 8, Srgb = 13, Pq = 16, Cinema = 17, Hlg = 18 };

constexpr bool isHdr(Transfer transfer)
{
    return transfer == Transfer::Pq || transfer == Transfer::Hlg;
}

struct CodePoints {
    static constexpr int unspecified = 2;

    int primaries = unspecified;
    int transfer = unspecified;

    // Whether both are stated, and supported.
    bool areKnown() const;
};

// For an RGB or grey source. PQ and HLG pixels become linear floats, in which diffuse white is 1. Any transfer that
// is not named above is taken as sRGB's, as browsers take video's.
void assignCodedProfile(Source &source, const Primaries &primaries, Transfer transfer);
// What is unspecified is taken as sRGB's. So is what is not supported, with a notice.
void assignCodedProfile(Source &source, const CodePoints &codes);

// Stretches video's levels, 16 to 235 of 255, over the whole range of integer samples, in place.
void expandNarrowRange(const Source &source);

} // namespace calotype
