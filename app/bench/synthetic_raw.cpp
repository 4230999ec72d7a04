#include "app/bench/synthetic_raw.h"

#include <QDir>

#include <algorithm>
#include <cmath>
#include <random>
#include <vector>

namespace calotype::cli {

SourcePointer syntheticRaw()
{
    constexpr QSize size(4240, 2832);
    constexpr int patch = 97;
    constexpr float black = 512;
    constexpr float white = 16383;

    auto source = std::make_shared<Source>();
    source->path = QDir::current().filePath("synthetic.dng");
    source->pixels = Bitmap(size, 1, Sample::UInt16);
    source->sceneReferred = true;
    source->sensor = Sensor{.red = {0, 0},
                            .black = {black, black, black, black},
                            .white = white,
                            .asShot = {2, 1, 1.5},
                            .xyzToCamera = {{{{0.75, -0.2, -0.07}, {-0.45, 1.25, 0.22}, {-0.08, 0.17, 0.63}}}}};

    // Nine stops from left to right, under patches of random colours.
    std::vector<float> light(size.width());
    for (int x = 0; x < size.width(); ++x)
        light[x] = white * std::exp2(9.0F * x / size.width() - 8.5F);
    std::minstd_rand random; // NOLINT(bugprone-random-generator-seed): every run must time the same picture.
    std::uniform_real_distribution<float> noise(-1, 1);
    for (int y = 0; y < size.height(); ++y) {
        auto *row = source->pixels.row<quint16>(y);
        for (int x = 0; x < size.width(); ++x) {
            const int colour = x % 2 + y % 2;
            const float reflectance = 0.5F + float(hashOf(x / patch, y / patch, colour) % 101) / 200;
            const float signal = light[x] * reflectance / source->sensor->asShot[colour];
            row[x] = quint16(std::min(white, black + signal + noise(random) * std::sqrt(signal + 16)));
        }
    }
    return source;
}

} // namespace calotype::cli
