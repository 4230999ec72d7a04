#pragma once

#include "pipeline/compute/planes.h"

#include <QPointF>

namespace calotype {

// Scales down in linear light. Output pixel i covers the input from offset + i / scale to offset + (i + 1) / scale.
struct Resampling {
    enum class Filter {
        Tent,    // Quick, and never overshoots: for scene light, whose highlights would ring.
        Lanczos, // Sharp, and held within the range of the pixels under its main lobe.
    };

    double scale = 1;
    QPointF offset{};
    Filter filter = Filter::Tent;

    // What `rect` depends on. Where that leaves the picture, pass less: the input's edges repeat.
    QRect input(const QRect &rect) const;
    Picture apply(Queue &queue, const Picture &in, const QRect &rect) const;

    // An input that is too large to hold: `render` gives any strip of it, of all its rows and some of its columns.
    struct Strips {
        QRect all;
        int width; // About.
        bool hasAlpha;
        std::function<Picture(const QRect &strip)> render;
    };
    Picture apply(Queue &queue, const Strips &in, const QRect &rect) const;
};

} // namespace calotype
