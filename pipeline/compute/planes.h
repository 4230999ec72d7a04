#pragma once

#include "pipeline/compute/queue.h"

namespace calotype {

// Working RGB, and straight alpha unless the picture is opaque.
struct Picture {
    Image colour;
    Image alpha{};

    Picture cropped(const QRect &rect) const { return {colour.cropped(rect), alpha.cropped(rect)}; }
};

// Fills `out` with the pixels of `in` at the same coordinates; beyond its edges, the last pixel repeats.
void copy(Queue &queue, const Image &out, const Image &in);
// `in` on any `rect`, so that a kernel can read it without minding the edges. A mere view if `in` covers it.
Image padded(Queue &queue, const Image &in, const QRect &rect);

// An image that is put together from pieces. They must not overlap, and each must come after those to its left.
class Patchwork {
public:
    Patchwork(Queue &queue, const QRect &rect, int planes);

    // What lies outside the image is ignored.
    void add(const Image &piece);
    const Image &image() const { return m_image; }

private:
    Queue &m_queue;
    Image m_image;
};

// Colour times alpha, as filters need it, and back. An opaque picture's colour is returned as it is.
Image premultiplied(Queue &queue, const Picture &picture);
Picture unpremultiplied(Queue &queue, const Image &colour, const Image &alpha);
// That leaves black where nothing is visible, which the next filter would take for an edge. This puts `hidden` there,
// or black if it is null, and gives an opaque picture back as it is.
Picture withHiddenColour(Queue &queue, const Picture &picture, const Image &hidden);

} // namespace calotype
