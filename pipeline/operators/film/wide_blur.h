#pragma once

#include "pipeline/engine/context.h"
#include "pipeline/operators/film/pyramid.h"

namespace calotype::film {

// A convolution whose widest terms are a shared statistic, so that a tile needs only a small margin.
class WideBlur {
public:
    // The spread is in pixels of the full-size picture.
    WideBlur(const Spread &spread, const Raster &raster);

    bool isIdentity() const { return m_near.isIdentity(); }
    Hash hash() const { return m_hash; }
    QRect input(const QRect &rect) const { return m_near.input(rect); }
    // `settings` is the hash of those that `in` depends on.
    Image apply(Context &context, const Image &in, const QRect &rect, Hash settings) const;

private:
    Hash m_hash;
    Raster m_preview;
    double m_firstShared; // The least sigma that is left to the preview.
    Pyramid m_near;
    Spread m_far; // In the preview's pixels.
};

} // namespace calotype::film
