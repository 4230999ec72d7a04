// Conjugate gradients, with a cycle of aggregation multigrid as the preconditioner (Braess 1995).

#include "pipeline/operators/spots/membrane.h"

namespace calotype::local {
namespace {

Float4 dot(const std::vector<Float4> &one, const std::vector<Float4> &other)
{
    std::array<double, 3> sums{};
    for (std::size_t index = 0; index < one.size(); ++index)
        for (int channel = 0; channel < 3; ++channel)
            sums[channel] += double(one[index][channel] * other[index][channel]);
    return Float4{float(sums[0]), float(sums[1]), float(sums[2]), 0};
}

// 0 for a channel that has been solved.
Float4 ratio(Float4 above, Float4 below)
{
    Float4 result{};
    for (int channel = 0; channel < 3; ++channel)
        result[channel] = below[channel] > 1e-14F ? above[channel] / below[channel] : 0;
    return result;
}

} // namespace

Membrane::Membrane(std::vector<QPoint> places)
{
    const std::size_t count = places.size();
    m_levels.push_back({std::move(places), std::vector<Node>(count), std::vector<Float4>(count)});
}

void Membrane::link(int pixel, int side, int other, Float4 difference, float weight)
{
    Level &level = m_levels.front();
    const auto join = [&](int from, int way, int to, float sign) {
        Node &node = level.nodes[from];
        node.neighbours[way] = to;
        node.weights[way] = weight;
        node.total += weight;
        level.load[from] += sign * weight * difference;
    };
    join(pixel, side, other, 1);
    join(other, side ^ 1, pixel, -1);
}

void Membrane::pin(int pixel, Float4 value, float weight)
{
    m_levels.front().nodes[pixel].total += weight;
    m_levels.front().load[pixel] += weight * value;
}

Float4 Membrane::Level::pullOn(std::size_t index, const std::vector<Float4> &all) const
{
    const auto &[neighbours, weights, total, parent] = nodes[index];
    return (weights[0] * all[neighbours[0]] + weights[1] * all[neighbours[1]]) +
           (weights[2] * all[neighbours[2]] + weights[3] * all[neighbours[3]]);
}

// Blocks of 2 x 2 are stiffer than the pixels that they stand for, so their weights are reduced.
Membrane::Level Membrane::coarser(Level &fine)
{
    constexpr float slack = 0.6F;
    QRect bounds;
    for (const QPoint place : fine.places)
        bounds |= QRect(halved(place), QSize(1, 1));
    auto indices = TiledGrid<int>::filled(bounds, -1);
    Level coarse;
    for (std::size_t index = 0; index < fine.places.size(); ++index) {
        int &parent = indices[halved(fine.places[index])];
        if (parent < 0) {
            parent = int(coarse.places.size());
            coarse.places.push_back(halved(fine.places[index]));
        }
        fine.nodes[index].parent = parent;
    }
    coarse.nodes.resize(coarse.places.size());
    for (const Node &node : fine.nodes) {
        Node &block = coarse.nodes[node.parent];
        block.total +=
            slack * std::max(node.total - node.weights[0] - node.weights[1] - node.weights[2] - node.weights[3], 0.0F);
        for (int side = 0; side < 4; ++side) {
            if (const int other = fine.nodes[node.neighbours[side]].parent;
                node.weights[side] > 0 && other != node.parent) {
                block.neighbours[side] = other;
                block.weights[side] += slack * node.weights[side];
                block.total += slack * node.weights[side];
            }
        }
    }
    return coarse;
}

// Gives a level values that roughly bear its load. The second sweep runs backward, which keeps it symmetric.
void Membrane::cycle(std::size_t depth)
{
    Level &level = m_levels[depth];
    const std::size_t count = level.nodes.size();
    const auto relax = [&](std::size_t index) {
        level.values[index] = (level.load[index] + level.pullOn(index, level.values)) * (1 / level.nodes[index].total);
    };
    level.values.assign(count, Float4{});
    for (std::size_t index = 0; index < count; ++index)
        relax(index);
    if (depth + 1 < m_levels.size()) {
        Level &coarse = m_levels[depth + 1];
        coarse.load.assign(coarse.nodes.size(), Float4{});
        for (std::size_t index = 0; index < count; ++index)
            coarse.load[level.nodes[index].parent] +=
                level.load[index] + level.pullOn(index, level.values) - level.nodes[index].total * level.values[index];
        cycle(depth + 1);
        for (std::size_t index = 0; index < count; ++index)
            level.values[index] += coarse.values[level.nodes[index].parent];
    }
    for (std::size_t index = count; index-- > 0;)
        relax(index);
}

std::vector<Float4> Membrane::solved() &&
{
    constexpr int rounds = 10;
    while (m_levels.back().nodes.size() > 1)
        m_levels.push_back(coarser(m_levels.back()));

    Level &level = m_levels.front();
    const std::size_t count = level.nodes.size();
    std::vector<Float4> &residual = level.load;
    std::vector<Float4> solution(count);
    std::vector<Float4> direction(count);
    std::vector<Float4> response(count);
    Float4 lastError{};
    for (int round = 0; round < rounds; ++round) {
        cycle(0);
        const Float4 error = dot(residual, level.values);
        const Float4 kept = ratio(error, lastError);
        lastError = error;
        for (std::size_t index = 0; index < count; ++index)
            direction[index] = level.values[index] + kept * direction[index];
        for (std::size_t index = 0; index < count; ++index)
            response[index] = level.nodes[index].total * direction[index] - level.pullOn(index, direction);
        const Float4 step = ratio(error, dot(direction, response));
        for (std::size_t index = 0; index < count; ++index) {
            solution[index] += step * direction[index];
            residual[index] -= step * response[index];
        }
    }
    return solution;
}

} // namespace calotype::local
