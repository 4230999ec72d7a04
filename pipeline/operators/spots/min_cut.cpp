// The push-relabel method of Goldberg and Tarjan (1988), first in, first out, with heights measured anew now and then.

#include "pipeline/operators/spots/min_cut.h"

#include <algorithm>

namespace calotype::local {

void MinCut::reset(QSize size)
{
    m_steps = {1, -1, size.width(), -size.width()};
    m_nodes.assign(std::size_t(size.width()) * size.height(), {});
}

void MinCut::link(int node, int side, int cost)
{
    m_nodes[node].room[side] = cost;
    m_nodes[node + m_steps[side]].room[side ^ 1] = cost;
}

// A node's height is its distance from one that can drain.
void MinCut::measureHeights()
{
    m_queue.clear();
    for (int index = 0; index < std::ssize(m_nodes); ++index) {
        m_nodes[index].height = m_nodes[index].excess < 0 ? 0 : unreachable;
        if (m_nodes[index].excess < 0)
            m_queue.push_back(index);
    }
    for (std::size_t next = 0; next < m_queue.size(); ++next) {
        const int index = m_queue[next];
        for (int side = 0; side < 4; ++side) {
            Node &other = m_nodes[index + m_steps[side]];
            if (other.height == unreachable && other.room[side ^ 1] > 0) {
                other.height = m_nodes[index].height + 1;
                m_queue.push_back(index + m_steps[side]);
            }
        }
    }
}

void MinCut::discharge(int index)
{
    Node &node = m_nodes[index];
    while (node.excess > 0 && node.height < unreachable) {
        int lowest = unreachable - 1;
        for (int side = 0; side < 4 && node.excess > 0; ++side) {
            Node &other = m_nodes[index + m_steps[side]];
            if (node.room[side] == 0)
                continue;
            if (other.height >= node.height) {
                lowest = std::min(lowest, other.height);
                continue;
            }
            const int flow = std::min(node.excess, node.room[side]);
            if (other.excess <= 0 && other.excess + flow > 0)
                m_queue.push_back(index + m_steps[side]);
            node.excess -= flow;
            node.room[side] -= flow;
            other.excess += flow;
            other.room[side ^ 1] += flow;
        }
        if (node.excess > 0)
            node.height = lowest + 1;
    }
}

void MinCut::solve()
{
    for (;;) {
        measureHeights();
        m_queue.clear();
        for (int index = 0; index < std::ssize(m_nodes); ++index)
            if (m_nodes[index].excess > 0 && m_nodes[index].height < unreachable)
                m_queue.push_back(index);
        if (m_queue.empty())
            return;
        for (std::size_t next = 0; next < std::min(m_queue.size(), m_nodes.size()); ++next)
            discharge(m_queue[next]);
    }
}

} // namespace calotype::local
