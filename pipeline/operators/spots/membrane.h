#pragma once

#include "pipeline/operators/spots/grid.h"

namespace calotype::local {

// The values on a set of pixels that best meet wishes for their differences, in the sense of least squares. This is
// Poisson's equation with weights.
class Membrane {
public:
    explicit Membrane(std::vector<QPoint> places);

    // Pixel `other` lies on `side` of `pixel`, and is to be less by `difference`. Each pair is named once.
    void link(int pixel, int side, int other, Float4 difference, float weight);
    void pin(int pixel, Float4 value, float weight);

    // In a time that is proportional to the number of pixels.
    std::vector<Float4> solved() &&;

private:
    struct Node {
        std::array<int, 4> neighbours{};
        std::array<float, 4> weights{};
        float total = 1e-7F; // Of those and the pins. With no pin at all, there is still one solution.
        int parent = 0;
    };
    struct Level {
        std::vector<QPoint> places;
        std::vector<Node> nodes{};
        std::vector<Float4> load{};
        std::vector<Float4> values{};

        Float4 pullOn(std::size_t index, const std::vector<Float4> &all) const;
    };

    static Level coarser(Level &fine);
    void cycle(std::size_t depth);

    std::vector<Level> m_levels; // The finest first.
};

} // namespace calotype::local
