#pragma once

#include "pipeline/selection/grid.h"

#include <QString>

#include <array>
#include <memory>
#include <stop_token>

namespace calotype::selection {

// What the network sees in one patch of a picture. It has a length of 1, so the product of two is their likeness.
using Feature = std::array<float, 384>;

// DINOv2 (Oquab and others, 2023), run by ONNX Runtime on the processor. Any thread may use it.
class Network {
public:
    static constexpr int patchSize = 14;

    // False in a build without ONNX Runtime.
    static bool isSupported();
    // Loads the runtime, and the weights of selectionModel(), whose hash it checks. Throws an error that says what is
    // lacking.
    static std::shared_ptr<const Network> open(const QString &weightsPath, const std::stop_token &stop);

    virtual ~Network() = default;

    // The picture's sides are multiples of the patch size.
    virtual Grid<Feature> features(const Colours &picture, const std::stop_token &stop) const = 0;
};

} // namespace calotype::selection
