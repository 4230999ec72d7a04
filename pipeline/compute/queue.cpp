#include "pipeline/compute/queue.h"

#include "pipeline/compute/pool.h"
#include "pipeline/compute/transfer.h"
#include "pipeline/core/cache.h"

#include <algorithm>
#include <deque>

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

// What a Queue holds on the device, and how it recovers when the driver reports a failure.
struct Queue::State {
    struct Prepared {
        cl::Kernel kernel;
        cl_uint arguments = 0;
        std::size_t largestGroup = 0;
        cl_ulong fixedLocalBytes = 0;
        LaunchSerializer *serializer = nullptr;
    };

    State(Device &openDevice, std::size_t budget, Arbiter *sharing)
        : device(openDevice), arbiter(sharing), pool(openDevice, budget, sharing)
    {
        open();
    }

    Prepared &prepare(const Kernel &kernel);
    // Whether there was anything to let go of.
    bool dropCached() { return (reclaim && reclaim()) || residents.clear() || tables.clear(); }

    // After a failure, nothing that is cached can be trusted: the kernel that made it may never have run. The command
    // queue may be unusable too.
    void recover();
    // On a failure, recovers and throws.
    void check(cl_int status, const char *action);
    // A kernel that fails after its launch says so only through its event: the next read may well succeed.
    void awaitAllBut(std::size_t launches);
    // For a call that has waited for the queue.
    void checkAll(cl_int status, const char *action);

    Device &device;
    Arbiter *arbiter;
    Pool pool;
    cl::CommandQueue commands;
    std::map<std::string, Prepared> kernels;
    Cache<Buffer> tables{48};
    Cache<Buffer> residents{2};
    std::deque<cl::Event> inFlight;
    std::function<bool()> reclaim;
    Cancellation cancellation;

private:
    void open();
};

void Queue::State::open()
{
    cl_int status = CL_SUCCESS;
    cl::CommandQueue opened(device.context(), device.handle(), 0, &status);
    calotype::check(status, "clCreateCommandQueue");
    commands = std::move(opened);
}

void Queue::State::recover()
{
    commands.finish();
    inFlight.clear();
    kernels.clear();
    while (dropCached())
        continue;
    pool.lowerBudget();
    if (arbiter)
        arbiter->driverFailed();
    open();
}

void Queue::State::check(cl_int status, const char *action)
{
    if (status != CL_SUCCESS)
        recover();
    calotype::check(status, action);
}

void Queue::State::awaitAllBut(std::size_t launches)
{
    for (; inFlight.size() > launches; inFlight.pop_front()) {
        cl_int status = inFlight.front().wait();
        // NVIDIA's driver can report a successful wait for an event that has failed.
        if (status == CL_SUCCESS || status == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST)
            inFlight.front().getInfo(CL_EVENT_COMMAND_EXECUTION_STATUS, &status);
        check(std::min(status, CL_COMPLETE), "clWaitForEvents");
    }
}

void Queue::State::checkAll(cl_int status, const char *action)
{
    check(status, action);
    awaitAllBut(0);
}

Queue::State::Prepared &Queue::State::prepare(const Kernel &kernel)
{
    const std::string key = std::string(kernel.program) + ' ' + kernel.name + ' ' + kernel.defines;
    if (const auto found = kernels.find(key); found != kernels.end())
        return found->second;
    cl_int status = CL_SUCCESS;
    Prepared made{{device.program(kernel.program, kernel.defines), kernel.name, &status}};
    check(status, kernel.name);
    check(made.kernel.getInfo(CL_KERNEL_NUM_ARGS, &made.arguments), kernel.name);
    check(made.kernel.getWorkGroupInfo(device.handle(), CL_KERNEL_WORK_GROUP_SIZE, &made.largestGroup), kernel.name);
    check(made.kernel.getWorkGroupInfo(device.handle(), CL_KERNEL_LOCAL_MEM_SIZE, &made.fixedLocalBytes), kernel.name);
    made.serializer = device.serializerFor(key);
    return kernels[key] = std::move(made);
}

Queue::Queue(Device &device, std::size_t memoryBudget, Arbiter *arbiter)
    : m_state(std::make_unique<State>(device, memoryBudget, arbiter))
{
}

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

bool Queue::freeIdleBuffer()
{
    return m_state->pool.freeOldestIdle();
}

bool Queue::dropCachedBuffer()
{
    return m_state->dropCached();
}

void Queue::setCancellation(Cancellation cancellation)
{
    m_state->cancellation = std::move(cancellation);
}

const Cancellation &Queue::cancellation() const
{
    return m_state->cancellation;
}

void Queue::waitForOthers(const Arbiter::Wait &wait)
{
    if (m_state->arbiter)
        m_state->arbiter->waitForOthers(wait);
    else
        wait(m_state->cancellation.token);
}

Buffer Queue::buffer(std::size_t bytes)
{
    // The last vector of a row may be read past its end.
    constexpr std::size_t slack = 512;
    try {
        return m_state->pool.take(bytes + slack, [this] { return m_state->dropCached(); });
    } catch (const DriverError &) {
        m_state->recover();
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
    if (m_state->arbiter)
        m_state->arbiter->beforeLaunch();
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

    // PoCL keeps the arrays of all a group's work-items on its stack, so wider vectors get fewer.
    const QSize group = work.group.isEmpty() ? fitGroup(kernel, {64, device().lanes > 8 ? 2 : 4}) : work.group;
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
    m_state->inFlight.push_back(prepared.serializer ? prepared.serializer->enqueue(launchAfter) : launchAfter({}));
    if (!device().sharesHostMemory)
        for (const Arguments::Argument &argument : arguments.list())
            if (argument.buffer && *argument.buffer)
                (*argument.buffer)->lastLaunch = m_state->inFlight.back();
}

void Queue::finish()
{
    m_state->checkAll(m_state->commands.finish(), "clFinish");
}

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
    if (const auto status =
            m_state->device.uploader().send(m_state->commands, bitmap, result->memory, m_state->inFlight)) {
        m_state->check(*status, "clEnqueueWriteBuffer");
        return result;
    }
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
