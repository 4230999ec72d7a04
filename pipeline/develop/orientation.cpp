#include "pipeline/develop/orientation.h"

#include "kernels/shared/develop.h"

namespace calotype {

QRect storedRect(const Orientation &orientation, QSize size, const QRect &upright)
{
    QRect stored = orientation.transpose ? QRect(upright.topLeft().transposed(), upright.size().transposed()) : upright;
    if (orientation.mirrorX)
        stored.moveLeft(size.width() - 1 - stored.right());
    if (orientation.mirrorY)
        stored.moveTop(size.height() - 1 - stored.bottom());
    return stored;
}

Picture setUpright(Queue &queue, const Picture &stored, const Orientation &orientation, QSize size,
                   const QRect &upright)
{
    if (orientation == Orientation())
        return stored;
    const auto [mirrorX, mirrorY, transpose] = orientation;
    const kernels::Reorientation turn{mirrorX ? size.width() - 1 : -1, mirrorY ? size.height() - 1 : -1, transpose};
    const auto turned = [&](const Image &image) {
        return image.isNull() ? image : queue.compute({"planes", "orient"}, upright, image.planes(), image, turn);
    };
    return {turned(stored.colour), turned(stored.alpha)};
}

} // namespace calotype
