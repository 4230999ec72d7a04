// What a Queue moves between the host and the device.

#include "pipeline/compute/queue_state.h"

namespace calotype {
namespace {

using Triple = cl::array<cl::size_type, 3>;

// The rectangle of one plane in its buffer, for a rectangular transfer.
struct PlaneSpan {
    PlaneSpan(const Image::Layout &layout, int plane)
        : rowBytes(layout.stride * sizeof(float)), size{layout.width * sizeof(float), cl::size_type(layout.height), 1}
    {
        const std::size_t first = (layout.offset + std::size_t(plane) * layout.planeStride) * sizeof(float);
        origin = {first % rowBytes, first / rowBytes, 0};
    }

    std::size_t rowBytes;
    Triple size;
    Triple origin{};
};

Triple sizeOf(const Bitmap &bitmap)
{
    return {bitmap.size().width() * bitmap.pixelBytes(), cl::size_type(bitmap.size().height()), 1};
}

} // namespace

Buffer Queue::upload(std::span<const std::byte> bytes)
{
    Buffer result = buffer(bytes.size());
    if (!bytes.empty())
        m_state->check(m_state->commands.enqueueWriteBuffer(result->memory, CL_TRUE, 0, bytes.size(), bytes.data()),
                       "clEnqueueWriteBuffer");
    return result;
}

Buffer Queue::upload(const Bitmap &bitmap)
{
    const Triple size = sizeOf(bitmap);
    Buffer result = buffer(size[0] * size[1]);
    m_state->check(m_state->commands.enqueueWriteBufferRect(result->memory, CL_TRUE, {}, {}, size, size[0], 0,
                                                            bitmap.rowBytes(), 0, bitmap.row(0)),
                   "clEnqueueWriteBufferRect");
    return result;
}

Buffer Queue::resident(Hash key, const Bitmap &bitmap)
{
    return *m_state->residents.get(key, [&] { return upload(bitmap); });
}

Image Queue::upload(std::span<const float> planar, const QRect &rect)
{
    const std::size_t area = std::size_t(rect.width()) * rect.height();
    Image result = image(rect, int(planar.size() / area));
    for (int plane = 0; plane < result.planes(); ++plane) {
        const PlaneSpan span(result.layout(), plane);
        m_state->check(m_state->commands.enqueueWriteBufferRect(result.buffer()->memory, CL_TRUE, span.origin, {},
                                                                span.size, span.rowBytes, 0, span.size[0], 0,
                                                                &planar[plane * area]),
                       "clEnqueueWriteBufferRect");
    }
    return result;
}

Buffer Queue::table(Hash key, const std::function<std::vector<float>()> &make)
{
    return *m_state->tables.get(key, [&] { return upload(make()); });
}

void Queue::download(const Buffer &buffer, std::span<std::byte> bytes)
{
    m_state->checkAll(m_state->commands.enqueueReadBuffer(buffer->memory, CL_TRUE, 0, bytes.size(), bytes.data()),
                      "clEnqueueReadBuffer");
}

void Queue::download(const Buffer &buffer, const Bitmap &bitmap)
{
    const Triple size = sizeOf(bitmap);
    m_state->checkAll(m_state->commands.enqueueReadBufferRect(buffer->memory, CL_TRUE, {}, {}, size, size[0], 0,
                                                              bitmap.rowBytes(), 0, bitmap.row(0)),
                      "clEnqueueReadBufferRect");
}

std::vector<float> Queue::download(const Image &image)
{
    const std::size_t area = std::size_t(image.rect().width()) * image.rect().height();
    std::vector<float> planar(area * image.planes());
    for (int plane = 0; plane < image.planes(); ++plane) {
        const PlaneSpan span(image.layout(), plane);
        m_state->checkAll(m_state->commands.enqueueReadBufferRect(image.buffer()->memory, CL_TRUE, span.origin, {},
                                                                  span.size, span.rowBytes, 0, span.size[0], 0,
                                                                  &planar[plane * area]),
                          "clEnqueueReadBufferRect");
    }
    return planar;
}

} // namespace calotype
