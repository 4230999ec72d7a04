#include "pipeline/engine/viewing.h"

#include "pipeline/colour/proof.h"
#include "pipeline/colour/screen.h"
#include "pipeline/engine/headroom.h"
#include "pipeline/engine/output.h"

#include <cmath>

namespace calotype {
namespace {

Image mapped(Queue &queue, const Image &in, const ColourMap &map)
{
    const Buffer entries =
        map.size > 0 ? queue.table(map.key, [table = map.entries] { return table.get(); }) : Buffer();
    return queue.compute({"view", "map_colours"}, in.rect(), 3, in, map.before.floats(), entries, map.size,
                         ColourMap::spacing, map.encoding, map.after.floats());
}

Image proofed(Queue &queue, const Image &wanted, const Proof &proof, bool marksGamut)
{
    Image look = mapped(queue, wanted, proof.look);
    if (!marksGamut)
        return look;
    const Image nearest = proof.nearest.key == proof.look.key ? look : mapped(queue, wanted, proof.nearest);
    return queue.compute({"view", "mark_gamut"}, wanted.rect(), 3, look, wanted, nearest, proof.tolerance);
}

// Clipped is what rounds to the first or last level of 8-bit sRGB, as the histogram counts it.
Image withClippingMarked(Queue &queue, const Image &in, const Image &wanted, float white)
{
    return queue.compute({"view", "mark_clipping"}, in.rect(), 3, in, wanted,
                         rgbToRgb(workingPrimaries, srgbPrimaries).floats(), white * srgbCurve.linear(0.5F / 255),
                         white * srgbCurve.linear(254.5F / 255));
}

} // namespace

void Viewing::apply(Queue &queue, const Picture &picture, const Bitmap &out) const
{
    Image colour = picture.colour;
    if (aids.proof)
        colour = proofed(queue, colour, *aids.proof, aids.marksGamut);
    if (aids.marksClipping)
        colour =
            withClippingMarked(queue, colour, picture.colour, aids.showsHdr ? std::exp2(-Headroom::usualStops) : 1);
    if (screen && screen->map())
        colour = mapped(queue, colour, *screen->map());
    readOut(queue, {colour, picture.alpha}, screen ? screen->encoding() : Profile(), true, out);
}

} // namespace calotype
