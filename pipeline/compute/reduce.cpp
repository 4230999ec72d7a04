#include "pipeline/compute/reduce.h"

namespace calotype {

std::vector<float> reduce(Queue &queue, const Image &image, Reduction reduction)
{
    const Kernel kernel{"reduce", "reduce"};
    const auto localBytes = [](QSize group) { return group.width() * sizeof(float); };
    const QSize group = queue.fitGroup(kernel, {256 / queue.device().lanes, 1}, localBytes);
    const auto stage = [&](const Image &in, int groups) {
        Image out = queue.image({0, 0, groups, 1}, in.planes());
        queue.launch(kernel, {{groups * group.width(), in.planes()}, group}, out, in, reduction,
                     Local{localBytes(group)});
        return out;
    };
    return queue.download(stage(stage(image, std::min(256, image.rect().height())), 1));
}

} // namespace calotype
