#include "pipeline/develop/network.h"

#include "kernels/shared/denoise_network.h"
#include "pipeline/core/raster.h"
#include "pipeline/core/tiles.h"

#include <QDataStream>
#include <QFile>

#include <numeric>

namespace calotype {
namespace {

constexpr int conditionCount = std::tuple_size_v<Network::Conditions>;
constexpr float leak = 0.125;

} // namespace

// Takes one picture through the layers in turn.
class Network::Pass {
public:
    Pass(const Network &network, Queue &queue, const Conditions &conditions)
        : m_network(network), m_queue(queue), m_rows(NETWORK_ROWS(queue.device().lanes)),
          m_outs(NETWORK_OUTS(queue.device().lanes)),
          m_weights(queue.table(hashOf(network.m_name), [this] { return weights(); })),
          m_biases(queue.table(hashBytes(hashOf(network.m_name), conditions.data(), sizeof conditions),
                               [&] { return biases(conditions); }))
    {
    }

    Image convolved(const Image &in, const QRect &rect, const Image &addend = {}, float slopeBelowZero = 1)
    {
        Image out = m_queue.image(rect, padded(next().outputs));
        launch("convolve", rect.size(), out, in, addend, slopeBelowZero);
        return out;
    }

    // `planes` must be exactly the level's input for `rect`.
    Image throughLevel(std::size_t index, Image planes, const QRect &rect)
    {
        const Level &level = m_network.m_levels[index];
        const auto refine = [&](int count) {
            for (; count > 0; --count)
                planes = convolved(planes, grown(planes.rect(), -1), planes, leak);
        };
        refine(level.before);
        if (index + 1 < m_network.m_levels.size()) {
            const QRect needed = grown(rect, level.after);
            planes = enlarged(throughLevel(index + 1, shrunk(planes), halved(needed)), planes).cropped(needed);
        }
        refine(level.after);
        return planes;
    }

private:
    const Layer &next() const { return m_network.m_layers[m_done]; }
    int padded(int outputs) const { return (outputs + m_outs - 1) / m_outs * m_outs; }

    // As the kernel reads them: by group of outputs, input, column, row, and output within the group.
    std::vector<float> weights() const
    {
        std::vector<float> table;
        for (const Layer &layer : m_network.m_layers) {
            const int area = layer.side * layer.side;
            for (int index = 0; index < padded(layer.outputs) * layer.taps(); ++index) {
                const int output = index / m_outs / layer.taps() * m_outs + index % m_outs;
                const int tap = index / m_outs % layer.taps();
                const int stored = tap / area * area + tap % layer.side * layer.side + tap % area / layer.side;
                table.push_back(output < layer.outputs ? layer.matrix[output * (layer.taps() + conditionCount) + stored]
                                                       : 0);
            }
        }
        return table;
    }

    std::vector<float> biases(const Conditions &conditions) const
    {
        std::vector<float> table;
        for (const Layer &layer : m_network.m_layers) {
            for (int output = 0; output < layer.outputs; ++output) {
                const float *first = &layer.matrix[output * (layer.taps() + conditionCount) + layer.taps()];
                table.push_back(std::inner_product(conditions.begin(), conditions.end(), first, 0.0F));
            }
            table.resize(padded(int(table.size())));
        }
        return table;
    }

    Image shrunk(const Image &in)
    {
        Image out = m_queue.image(halved(in.rect()), next().outputs);
        launch("shrink", out.rect().size(), out, in, {});
        return out;
    }

    Image enlarged(const Image &in, const Image &addend)
    {
        const QRect rect = doubled(in.rect());
        const int width = 2 * m_queue.itemsFor(in.rect().size()).width() * m_queue.device().lanes;
        Image out = m_queue.image({rect.topLeft(), QSize(width, rect.height())}, addend.planes()).cropped(rect);
        launch("enlarge", in.rect().size(), out, in, addend);
        return out;
    }

    // Runs the next layer for `size` pixels.
    template <typename... Values>
    void launch(const char *name, QSize size, const Image &out, const Image &in, const Image &addend,
                const Values &...values)
    {
        const Kernel kernel{"network", name};
        const int outputs = padded(next().outputs);
        const QSize items(m_queue.itemsFor(size).width(), (size.height() + m_rows - 1) / m_rows * (outputs / m_outs));
        // A group's work-items read the same pixels for different outputs.
        const QSize group = m_queue.fitGroup(kernel, {32, m_queue.device().lanes == 1 ? 4 : 2});
        m_queue.launch(kernel, {items, group}, out, in, addend, m_weights, m_firstWeight, m_biases, m_firstBias,
                       values...);
        m_firstWeight += outputs * next().taps();
        m_firstBias += outputs;
        ++m_done;
    }

    const Network &m_network;
    Queue &m_queue;
    int m_rows;
    int m_outs;
    Buffer m_weights;
    Buffer m_biases;
    std::size_t m_done = 0;
    int m_firstWeight = 0;
    int m_firstBias = 0;
};

Network::Network(const QString &name, int inputs, int outputs) : m_name(":/denoise/" + name + ".weights")
{
    QFile file(m_name);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    QDataStream in(&file);
    in.setByteOrder(QDataStream::LittleEndian);
    in.setFloatingPointPrecision(QDataStream::SinglePrecision);
    int levels = 0;
    in >> levels;
    m_levels.resize(levels);
    for (Level &level : m_levels)
        in >> level.width >> level.before >> level.after;

    m_layers.push_back({inputs, m_levels.front().width, 3});
    addLayers(0);
    m_layers.push_back({m_levels.front().width, outputs, 3});
    m_layers.push_back({inputs, outputs, 3});
    for (Layer &layer : m_layers) {
        layer.matrix.resize(std::size_t(layer.outputs) * (layer.taps() + conditionCount));
        for (float &weight : layer.matrix)
            in >> weight;
    }
}

void Network::addLayers(std::size_t level)
{
    const auto [width, before, after] = m_levels[level];
    m_layers.insert(m_layers.end(), before, {width, width, 3});
    if (level + 1 < m_levels.size()) {
        m_layers.push_back({width, m_levels[level + 1].width, 2});
        addLayers(level + 1);
        m_layers.push_back({m_levels[level + 1].width, 4 * width, 1});
    }
    m_layers.insert(m_layers.end(), after, {width, width, 3});
}

// Even the lowest level must have as many as a work-item computes.
QRect Network::withEnoughRows(const QRect &rect) const
{
    return {rect.topLeft(), rect.size().expandedTo({1, NETWORK_ROWS(1) << (m_levels.size() - 1)})};
}

QRect Network::inputOfLevel(std::size_t level, const QRect &rect) const
{
    QRect needed = grown(rect, m_levels[level].after);
    if (level + 1 < m_levels.size())
        needed = doubled(inputOfLevel(level + 1, halved(needed)));
    return grown(needed, m_levels[level].before);
}

QRect Network::input(const QRect &rect) const
{
    return grown(inputOfLevel(0, grown(withEnoughRows(rect), 1)), 1);
}

Image Network::run(Queue &queue, const Image &in, const QRect &rect, const Conditions &conditions) const
{
    const QRect result = withEnoughRows(rect);
    Pass pass(*this, queue, conditions);
    Image planes = pass.convolved(in, grown(input(rect), -1));
    planes = pass.throughLevel(0, std::move(planes), grown(result, 1));
    planes = pass.convolved(planes, result);
    return pass.convolved(in, result, planes);
}

} // namespace calotype
