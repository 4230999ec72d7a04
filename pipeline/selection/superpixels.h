#pragma once

#include "pipeline/selection/grid.h"

namespace calotype::selection {

// A picture cut into small pieces of even colour, each of which stays near one cell of a grid.
class Superpixels {
public:
    // What is known of a shape besides its patches. Points are fractions of the picture.
    struct Hints {
        bool isBackgroundSmooth = false;
        std::vector<QPointF> inside{};
        std::vector<QPointF> outside{};
    };

    Superpixels(const Colours &picture, const std::stop_token &stop);

    // The side of a cell, in pixels. About three make up the side of one of the network's patches.
    float step() const { return m_step; }
    // Each pixel's piece.
    const Grid<int> &pieces() const { return m_pieces; }
    Colour colour(int piece) const { return m_colours[piece]; }
    int pieceAt(QPointF point) const { return m_pieces[m_pieces.indexAt(point)]; }
    bool isPlain(int piece) const { return m_roughness[piece] < 0.012F; }
    float area(int piece) const { return m_places[piece][2]; }

    // Moves the outline of a thing, given as the likelihoods of patches, to the edges in the picture. The result is
    // above a half for the thing's pieces.
    Plane snap(const Plane &patches, const Hints &hints, const std::stop_token &stop) const;

private:
    struct Border {
        int first = 0;
        int second = 0;
        float contrast = 0; // To the fourth power.
        float cost = 0;     // Of an outline that runs along it.
    };

    int cellAt(int x, int y) const;
    void assign(const Colours &picture, const std::stop_token &stop);
    void measure(const Colours &picture);
    void findBorders(const Colours &picture);
    float difference(int a, int b) const;
    float colourOdds(int piece, const Plane &trust) const;
    Plane colouredLike(const Plane &ground) const;
    Plane withoutPockets(const Plane &prior) const;
    Plane outsideSeeds(const Plane &prior, const Plane &depth) const;
    Plane barrier(const Plane &seeds) const;
    Plane gains(const Plane &prior, const Plane &depth, const Hints &hints, std::vector<int> &doubtful) const;
    void cut(Plane &shape, Plane gain, const std::vector<int> &free, const std::stop_token &stop) const;

    float m_step = 1;
    Grid<int> m_pieces;
    Colours m_colours;
    Colours m_places;  // x and y in pixels, and the area.
    Plane m_roughness; // The deviation of a piece's colours.
    std::vector<Border> m_borders;
};

} // namespace calotype::selection
