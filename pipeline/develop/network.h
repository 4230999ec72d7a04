#pragma once

#include "pipeline/compute/queue.h"

#include <array>

namespace calotype {

// A U-Net whose weights are among the resources. pipeline/tools/denoise_training/network.py describes and trains it.
class Network {
public:
    // Every bias is a weighted sum of these.
    using Conditions = std::array<float, 8>;

    Network(const QString &name, int inputs, int outputs);

    // What the result on `rect` depends on.
    QRect input(const QRect &rect) const;
    // The result may have more rows and planes than are asked for.
    Image run(Queue &queue, const Image &in, const QRect &rect, const Conditions &conditions) const;

private:
    class Pass;

    struct Level {
        int width = 0;
        int before = 0; // Convolutions on the way down, and on the way up.
        int after = 0;
    };

    struct Layer {
        int inputs = 0;
        int outputs = 0;
        int side = 0;
        std::vector<float> matrix{}; // A row for each output: its taps, and then its bias for each condition.

        int taps() const { return inputs * side * side; }
    };

    void addLayers(std::size_t level);
    QRect withEnoughRows(const QRect &rect) const;
    QRect inputOfLevel(std::size_t level, const QRect &rect) const;

    QString m_name;
    std::vector<Level> m_levels;
    std::vector<Layer> m_layers; // In the order in which they run.
};

} // namespace calotype
