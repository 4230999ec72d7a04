#include "pipeline/operators/blur/columns.h"

namespace calotype::blur {

int bandWidth(const Queue &queue)
{
    return queue.device().lanes == 1 ? 1 : 16;
}

Work columnWork(Queue &queue, const Kernel &kernel, int columns, int segments, int planes, std::size_t localBytes)
{
    // A processor runs a group's work-items one after another, and each one's local memory would crowd its cache.
    const QSize wanted(bandWidth(queue) == 1 ? 128 : (localBytes > 0 ? 1 : 16), 1);
    return {{dividedUp(columns, bandWidth(queue)), segments * planes},
            queue.fitGroup(kernel, wanted, [&](QSize group) { return group.width() * localBytes; })};
}

QRect transposed(const QRect &rect)
{
    return {rect.topLeft().transposed(), rect.size().transposed()};
}

Image transposed(Queue &queue, const Image &in)
{
    constexpr int segmentLength = 32;
    const Kernel kernel{columnsProgram, "transpose"};
    const QRect rect = in.rect();
    Image out = queue.image(transposed(rect), in.planes());
    queue.launch(kernel, columnWork(queue, kernel, rect.width(), dividedUp(rect.height(), segmentLength), in.planes()),
                 out, in, segmentLength);
    return out;
}

QRect betweenPasses(const Image &in, const QRect &rect, int margin, Direction direction)
{
    return direction == Direction::Vertical ? rect : grown(rect, margin, Direction::Horizontal) & in.rect();
}

} // namespace calotype::blur
