#include "pipeline/compute/queue.h"

#include "pipeline/compute/queue_state.h"

#include <algorithm>

namespace calotype {
namespace {

std::size_t roundUp(std::size_t value, std::size_t step)
{
    return (value + step - 1) / step * step;
}

// An odd multiple of `step`: strides that are a large power of two would map rows or planes to the same cache sets.
std::size_t roundUpToOdd(std::size_t value, std::size_t step)
{
    return (roundUp(value, step) / step | 1) * step;
}

} // namespace

Queue::Queue(Device &device, std::size_t memoryBudget) : m_state(std::make_unique<State>(device, memoryBudget)) {}

Queue::~Queue()
{
    m_state->commands.finish();
}

const DeviceInfo &Queue::device() const
{
    return m_state->device.info();
}

qint64 Queue::comfortablePixels() const
{
    constexpr std::size_t usualBytesPerPixel = 96;
    const std::size_t cached = std::size_t(device().computeUnits) * 200'000;
    const std::size_t affordable = m_state->pool.budget() / usualBytesPerPixel;
    return qint64(device().isGpu ? affordable : std::min(cached, affordable));
}

std::size_t Queue::memoryBudget() const
{
    return m_state->pool.budget();
}

std::size_t Queue::peakMemory() const
{
    return m_state->pool.peak();
}

void Queue::setReclaimer(std::function<bool()> reclaim)
{
    m_state->reclaim = std::move(reclaim);
}

void Queue::setCancellation(Cancellation cancellation)
{
    m_state->cancellation = std::move(cancellation);
}

const Cancellation &Queue::cancellation() const
{
    return m_state->cancellation;
}

Buffer Queue::buffer(std::size_t bytes)
{
    // The last vector of a row may be read past its end.
    constexpr std::size_t slack = 512;
    try {
        return m_state->pool.take(bytes + slack, [this] { return m_state->dropSomething(); });
    } catch (const DriverError &) {
        m_state->startAfresh();
        throw;
    }
}

Image Queue::image(const QRect &rect, int planes)
{
    const std::size_t stride = roundUpToOdd(rect.width(), device().isGpu ? 32 : 16);
    const std::size_t planeStride = roundUpToOdd(stride * rect.height(), device().alignment / sizeof(float));
    // A rectangular transfer is checked against whole rows, which a plane may start in the middle of.
    return {buffer((planeStride * planes + stride) * sizeof(float)),
            {rect.x(), rect.y(), rect.width(), rect.height(), 0, int(stride), int(planeStride), planes}};
}

QSize Queue::itemsFor(QSize pixels) const
{
    return {(pixels.width() + device().lanes - 1) / device().lanes, pixels.height()};
}

QSize Queue::fitGroup(const Kernel &kernel, QSize wanted, const std::function<std::size_t(QSize)> &localBytes)
{
    const State::Prepared &prepared = m_state->prepare(kernel);
    wanted = wanted.boundedTo(m_state->device.longestSides());
    const auto fits = [&](QSize group) {
        return std::size_t(group.width()) * group.height() <= std::min(prepared.largestGroup, device().largestGroup) &&
               (!localBytes || prepared.fixedLocalBytes + localBytes(group) <= device().localMemory);
    };
    while (!fits(wanted)) {
        if (wanted == QSize(1, 1))
            throw DriverError(
                Text::tr("%1 has too little local memory for %2").arg(device().name, QLatin1String(kernel.name)));
        (wanted.width() > wanted.height() ? wanted.rwidth() : wanted.rheight()) /= 2;
    }
    return wanted;
}

void Queue::enqueue(const Kernel &kernel, const Work &work, const Arguments &arguments)
{
    // Queued work cannot be taken back, so a cancellation is only as quick as the queue is short.
    const std::size_t longestQueue = device().isGpu ? 16 : 2;
    m_state->awaitAllBut(longestQueue - 1);
    m_state->cancellation.check();
    if (work.items.isEmpty()) // An error in OpenCL 1.2, though not in later versions.
        return;

    State::Prepared &prepared = m_state->prepare(kernel);
    if (arguments.list().size() != prepared.arguments)
        m_state->check(CL_INVALID_KERNEL_ARGS, kernel.name);
    cl_uint index = 0;
    for (const auto &[value, bytes, buffer] : arguments.list())
        m_state->check(buffer ? prepared.kernel.setArg(index++, *buffer ? (*buffer)->memory : cl::Buffer())
                              : prepared.kernel.setArg(index++, bytes, value),
                       kernel.name);

    const QSize group = work.group.isEmpty() ? fitGroup(kernel, {64, 4}) : work.group;
    const cl::NDRange items(roundUp(work.items.width(), group.width()), roundUp(work.items.height(), group.height()));
    const auto launchAfter = [&](const std::vector<cl::Event> &earlier) {
        cl::Event done;
        m_state->check(m_state->commands.enqueueNDRangeKernel(prepared.kernel, cl::NullRange, items,
                                                              cl::NDRange(group.width(), group.height()), &earlier,
                                                              &done),
                       kernel.name);
        m_state->check(m_state->commands.flush(), "clFlush");
        return done;
    };
    m_state->inFlight.push_back(prepared.turns ? prepared.turns->take(launchAfter) : launchAfter({}));
}

void Queue::finish()
{
    m_state->checkAll(m_state->commands.finish(), "clFinish");
}

} // namespace calotype
