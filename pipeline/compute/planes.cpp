#include "pipeline/compute/planes.h"

namespace calotype {

void copy(Queue &queue, const Image &out, const Image &in)
{
    queue.run({"planes", "copy"}, out, in);
}

Image padded(Queue &queue, const Image &in, const QRect &rect)
{
    if (in.rect().contains(rect))
        return in.cropped(rect);
    Image out = queue.image(rect, in.planes());
    copy(queue, out, in);
    return out;
}

// A piece's last vector spills to its right, even at the image's edge.
Patchwork::Patchwork(Queue &queue, const QRect &rect, int planes)
    : m_queue(queue), m_image(queue.image(rect.adjusted(0, 0, queue.device().lanes - 1, 0), planes).cropped(rect))
{
}

void Patchwork::add(const Image &piece)
{
    copy(m_queue, m_image.cropped(piece.rect() & m_image.rect()), piece);
}

Image premultiplied(Queue &queue, const Picture &picture)
{
    if (picture.alpha.isNull())
        return picture.colour;
    return queue.compute({"planes", "premultiply"}, picture.colour.rect(), 3, picture.colour, picture.alpha);
}

Picture unpremultiplied(Queue &queue, const Image &colour, const Image &alpha)
{
    if (alpha.isNull())
        return {colour};
    const Image both = queue.compute({"planes", "unpremultiply"}, colour.rect(), 4, colour, alpha);
    return {both.plane(0, 3), both.plane(3)};
}

Picture withHiddenColour(Queue &queue, const Picture &picture, const Image &hidden)
{
    if (picture.alpha.isNull())
        return picture;
    return {queue.compute({"planes", "fill_hidden"}, picture.colour.rect(), 3, picture.colour, picture.alpha, hidden),
            picture.alpha};
}

} // namespace calotype
