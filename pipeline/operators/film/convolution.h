#pragma once

#include "pipeline/compute/queue.h"
#include "pipeline/engine/context.h"
#include "pipeline/operators/film/optics.h"

namespace calotype::film {

// Convolves with a Spread of any number of terms in about the time of one small filter. Each term goes to the level
// of an image pyramid at which its sigma is 1 to 2 pixels, a level's terms are summed into one filter, and the
// filtered levels are added up on the way back down. The levels are fixed to the picture, so tiles equal the whole.
// gaussianBlur() would take a pass for each term and channel, and a diffusion filter with halation has hundreds.
class Pyramid {
public:
    // An image to add to the result, given on rectAt() of its level.
    struct Addend {
        Image image;
        int level;
    };

    // The spread is in pixels of a picture of this size.
    Pyramid(const Spread &spread, QSize picture);

    bool isIdentity() const;
    // The part of the picture that `rect` depends on.
    QRect input(const QRect &rect) const;
    Image apply(Queue &queue, const Image &in, const QRect &rect, const Addend &addend = {}) const;
    // Fills `out` with `addend` plus each three planes of `layers` under their own blur, of which there are up to
    // three.
    static void addUp(Queue &queue, const Image &out, Image addend, const Image &layers,
                      std::span<const Pyramid> blurs);
    // The whole result at a level below which there is no term, on domain() of it.
    Image coarse(Queue &queue, const Image &in, int level) const;

    // The pixels of a level that `rect` of the picture is interpolated from.
    static QRect rectAt(const QRect &rect, int level);
    // A level's picture, and a border beyond which it repeats exactly.
    QRect domain(int level) const;

private:
    struct Level {
        Spread spread;   // In its own pixels, less the blur of getting there and back.
        int radius = -1; // Negative if it has no term.

        Buffer taps(Queue &queue) const;
    };

    int depth() const { return static_cast<int>(m_levels.size()); }
    QRect source(const QRect &rect, int level) const;
    Image collapse(Queue &queue, const Image &in, const QRect &rect, int level, int last, const Addend &addend) const;

    std::vector<Level> m_levels;
    QSize m_picture;
};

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
