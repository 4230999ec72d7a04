#pragma once

#include <QSize>

#include <array>
#include <vector>

namespace calotype::local {

// Chooses the set of a grid's nodes that costs least. Nodes are counted in reading order, and those on the grid's rim
// must have no costs.
class MinCut {
public:
    void reset(QSize size);
    // What it costs to choose a node. It may be negative.
    void addCost(int node, int cost) { m_nodes[node].excess -= cost; }
    // What it costs to choose only one of a node and its neighbour on one of the `sides`.
    void link(int node, int side, int cost);

    void solve();
    bool isChosen(int node) const { return m_nodes[node].height == unreachable; }

private:
    static constexpr int unreachable = 1 << 30;

    struct Node {
        std::array<int, 4> room{}; // For more flow to each neighbour.
        int excess = 0;            // Negative if it can still drain that much.
        int height = 0;
    };

    void measureHeights();
    void discharge(int index);

    std::array<int, 4> m_steps{};
    std::vector<Node> m_nodes;
    std::vector<int> m_queue;
};

} // namespace calotype::local
