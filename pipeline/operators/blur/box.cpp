#include "pipeline/operators/blur/columns.h"

#include <cmath>

namespace calotype {
namespace {

using namespace blur;

Image boxDown(Queue &queue, const Image &in, const QRect &rect, double radius)
{
    const int whole = int(radius);
    const int segments = dividedUp(rect.height(), 2 * whole + 1);
    const Kernel kernel{columnsProgram, "box_down"};
    Image out = queue.image(rect, in.planes());
    queue.launch(kernel, columnWork(queue, kernel, rect.width(), segments, in.planes()), out, in, whole,
                 float(radius - whole));
    return out;
}

} // namespace

int boxMargin(double radius)
{
    return radius > 0 ? int(std::ceil(radius)) : 0;
}

Image boxBlur(Queue &queue, const Image &in, const QRect &rect, double radius, Direction direction)
{
    if (boxMargin(radius) == 0)
        return in.cropped(rect);
    const QRect between = betweenPasses(in, rect, boxMargin(radius), direction);
    Image out = direction == Direction::Horizontal ? in.cropped(between) : boxDown(queue, in, between, radius);
    if (direction == Direction::Vertical)
        return out;
    out = transposed(queue, out);
    out = boxDown(queue, out, transposed(rect), radius);
    return transposed(queue, out);
}

} // namespace calotype
