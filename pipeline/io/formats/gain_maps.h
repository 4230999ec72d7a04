#pragma once

#include "pipeline/io/formats/dng_image.h"
#include "pipeline/io/formats/dng_opcodes.h"

namespace calotype {

// A GainMap or a FixVignetteRadial opcode: a gain that changes smoothly over the picture.
class GainMap {
public:
    // For an image that lies in `frame` of the active area. `hasPlanes` says that a plane is a colour. Throws if the
    // opcode is not valid.
    GainMap(const DngOpcode &opcode, const QRect &frame, bool hasPlanes);

    // The opcode comes after this WarpRectilinear, so it is laid over the picture as that leaves it.
    void followWarp(const DngOpcode &warp);

    // These count from the active area's corner, and a pixel's centre is at a half.
    double at(QPointF point, int colour) const;
    bool hits(QPoint site) const { return m_area.hits(site - m_frame.topLeft()); }
    QRect area() const { return m_area.rect.translated(m_frame.topLeft()); }
    // Whether a grid of gains for each colour can stand in for it, over this part of the active area.
    bool suitsGrid(const MosaicPattern &pattern, const QRect &picture) const;

private:
    struct Axis {
        qint32 points = 0;
        double spacing = 0;
        double origin = 0;

        bool isSound() const;
        double indexOf(double share) const;
    };

    // A polynomial in the square of the distance from a centre, which is 1 at the farthest corner.
    struct Radial {
        std::vector<double> terms{};
        QPointF centre{};
        double squaredReach = 1;

        void readCentre(QDataStream &in, QSize size);
        double at(QPointF point) const;
    };

    void readMap(QDataStream &in);
    double mapAt(QPointF point, int layer) const;

    QRect m_frame;
    bool m_hasPlanes;
    OpcodeArea m_area;
    Axis m_down;
    Axis m_across;
    qint32 m_layers = 0;
    std::vector<float> m_gains;
    Radial m_vignette;
    Radial m_warp;
};

// The maps as one grid over the image. Empty if there are none. The two greens of a Bayer mosaic get their mean.
ColourGrid shadingOf(const std::vector<GainMap> &maps, const DngImage &image);
// Does to the samples what that mean leaves out, if it would show as a maze.
void applyGreenDifference(const std::vector<GainMap> &maps, DngImage &image);

} // namespace calotype
