#pragma once

#include "pipeline/core/raster.h"

#include <optional>

namespace calotype {

inline int longEdgeOf(QSize size)
{
    return std::max(size.width(), size.height());
}

// Where a picture lies on the screen. The area is measured in device pixels, and the picture in its own at scale 1.
class Viewport {
public:
    static constexpr double largestScale = 16;

    // What lasts from one picture to the next.
    struct Position {
        std::optional<double> zoom; // None when fitted. Unrounded, so that the small steps of a pinch add up.
        QPointF centre{0.5, 0.5};   // What is in the middle of the area, in fractions of the picture's sides.

        bool operator==(const Position &) const = default;
    };

    void setPicture(QSize size);
    // A fitted picture keeps `margin` away from the edges.
    void setArea(QSize size, int margin);

    QSize picture() const { return m_picture; }
    bool isFitted() const { return !m_position.zoom || *m_position.zoom < fittedScale(); }
    const Position &position() const { return m_position; }
    // Device pixels for each of the picture's. Below 1 it is that of an export with a whole long edge.
    double scale() const;
    // The whole picture in the area. It starts on a whole pixel, so that frames need no resampling.
    QRect placement() const;
    // The part of that which is within the area.
    QRect visible() const { return placement() & QRect({}, m_area); }
    // What must be rendered to fill the area.
    Region region() const;
    QPointF toPicture(QPointF inArea) const;
    QPointF middle() const { return QRectF(QPointF(), m_area).center(); }

    void setPosition(const Position &position);
    void fit() { setPosition({}); }
    // The picture's point under `anchor` stays there, as far as the edges allow.
    void zoomTo(double scale, QPointF anchor);
    void zoomBy(double factor, QPointF anchor);
    // To the next round scale: a larger one if `direction` is positive.
    void zoomStep(int direction);
    void panBy(QPointF distance);

private:
    struct Aim {
        QPointF anchor;
        QPointF point;
    };

    double fittedScale() const;
    QSize shownSize() const;
    QPointF centre() const;
    void setCentre(QPointF inPicture);

    QSize m_picture{1, 1};
    QSize m_area{1, 1};
    int m_margin = 0;
    Position m_position;
    std::optional<Aim> m_aim; // Of the last zoom. The next goes on towards it, though an edge has held it off.
};

} // namespace calotype
