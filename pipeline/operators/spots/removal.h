#pragma once

#include "pipeline/core/raster.h"
#include "pipeline/operators/spots/fill.h"
#include "pipeline/operators/spots/spot.h"

namespace calotype::local {

// One stroke of the Remove tool. It is measured as a mask's shapes are, and like theirs its defaults must never change.
struct Removal {
    enum class Mode { Fill, Heal, Clone };

    static constexpr int mostVariants = 9999;

    std::vector<QPointF> points{};
    double radius = 0.01;
    Mode mode = Mode::Fill;
    double softness = 0.3; // A fill has none.
    double opacity = 1;
    int variant = 0;                    // Each number gives another fill, or another source.
    std::optional<QPointF> source{};    // Where healing or cloning copies the first point from.
    std::shared_ptr<const Fill> fill{}; // It may be one that was found for another shape or another picture.

    static Removal of(const Spot &circle);

    // Of all that decides its fill. It is stored, and must never change.
    quint32 checksum() const;
    // Whether it has the fill or the source that it needs to be rendered.
    bool isComplete(QSize picture) const;
    // Holds all that it covers, with a few pixels to spare.
    QRect bounds(const Raster &raster) const;

    struct Pixel {
        QPoint place;
        float distance; // From the line through its points.
    };
    // The raster's pixels whose centres are within `margin` pixels of it.
    std::vector<Pixel> pixels(const Raster &raster, double margin) const
    {
        return pixels(raster, margin, raster.bounds());
    }
    std::vector<Pixel> pixels(const Raster &raster, double margin, const QRect &within) const;
};

// Throws a usage error that says what is wrong, and where.
std::vector<Removal> parseRemovals(const QString &text);
QString textOf(std::vector<Removal> strokes);

// Throws a usage error if one of them, or all together, cover too much of a picture of this size.
void checkAreas(const std::vector<Removal> &strokes, QSize picture);

} // namespace calotype::local
