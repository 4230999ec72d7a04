#include "tests/compute/drivers/laptop_gpu.h"

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <sstream>
#include <string>
#include <thread>
#include <utility>

#include <dlfcn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#define REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

namespace {

constexpr std::size_t largestGroup = 256;
constexpr std::array<std::size_t, 3> longestSides{128, 128, 64};
constexpr cl_ulong localMemory = 32 << 10;
constexpr cl_ulong largestBuffer = 128 << 20;
constexpr cl_ulong globalMemory = cl_ulong(4) << 30;
constexpr std::size_t mostArgumentBytes = 1024;

struct Gpu {
    std::mutex mutex;
    cl_context context = nullptr;
    std::string fault;
    long amount = 0;
    int launches = 0;
    int failures = 0;
    bool owesFailure = false;
    int stalled = 0;
    std::condition_variable stallEnded;
    std::map<cl_kernel, std::map<cl_uint, std::size_t>> argumentBytes;
};

Gpu gpu;
std::atomic<cl_device_id> posing;
std::atomic<long> allocated;

[[gnu::constructor]] void askForTwoDevices()
{
    setenv("POCL_DEVICES", "pthread pthread", 1); // NOLINT(concurrency-mt-unsafe): this is before main().
}

template <typename Value, typename Query, typename... Keys>
Value ask(Query query, Keys... keys)
{
    Value value{};
    query(keys..., sizeof(Value), static_cast<void *>(&value), nullptr); // NOLINT(bugprone-sizeof-expression)
    return value;
}

bool isGpu(cl_device_id device)
{
    return device == posing ||
           (ask<cl_device_type>(REAL(clGetDeviceInfo), device, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU) != 0;
}

// PoCL 7 reports the end of buffers later, in order, from a thread. So this first waits for the end of one more.
long allocatedNow()
{
    using Promise = std::promise<void>;
    auto ended = std::make_unique<Promise>();
    const std::future<void> end = ended->get_future();
    cl_mem last = REAL(clCreateBuffer)(gpu.context, CL_MEM_READ_WRITE, 1, nullptr, nullptr);
    const auto report = [](cl_mem, void *own) { std::unique_ptr<Promise>(static_cast<Promise *>(own))->set_value(); };
    clSetMemObjectDestructorCallback(last, report, ended.release());
    clReleaseMemObject(last);
    end.wait_for(std::chrono::seconds(1));
    return allocated;
}

// Holds the state for one call. Calls in other contexts than the GPU's have no fault.
class Call {
public:
    explicit Call(cl_context context) : m_isOnGpu(context == gpu.context) {}
    explicit Call(cl_command_queue queue) : Call(ask<cl_context>(clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT)) {}

    bool isOnGpu() const { return m_isOnGpu; }
    bool has(const char *fault) const { return m_isOnGpu && gpu.fault == fault; }
    bool isFull(const char *fault, long more = 0) const
    {
        return has(fault) && allocatedNow() + more > gpu.amount << 20;
    }

    static cl_int fail(cl_int status)
    {
        ++gpu.failures;
        return status;
    }

    cl_int loss() const
    {
        if ((!has("lost") && !has("gone")) || gpu.launches < gpu.amount)
            return CL_SUCCESS;
        return fail(has("lost") ? CL_OUT_OF_RESOURCES : CL_INVALID_COMMAND_QUEUE);
    }

    cl_int refusal() const { return isFull("full-at-launch") ? fail(CL_MEM_OBJECT_ALLOCATION_FAILURE) : loss(); }
    cl_int lateRefusal() const
    {
        return m_isOnGpu && std::exchange(gpu.owesFailure, false) ? fail(CL_OUT_OF_RESOURCES) : refusal();
    }

private:
    std::scoped_lock<std::mutex> m_lock{gpu.mutex};
    bool m_isOnGpu;
};

std::nullptr_t failWith(cl_int status, cl_int *result)
{
    if (result)
        *result = status;
    return nullptr;
}

cl_int breachOfLimits(cl_command_queue queue, cl_kernel kernel, const std::size_t *items, const std::size_t *group)
{
    if (items[0] == 0 || items[1] == 0)
        return CL_INVALID_GLOBAL_WORK_SIZE;
    if (group[0] * group[1] > largestGroup || items[0] % group[0] != 0 || items[1] % group[1] != 0)
        return CL_INVALID_WORK_GROUP_SIZE;
    if (group[0] > longestSides[0] || group[1] > longestSides[1])
        return CL_INVALID_WORK_ITEM_SIZE;
    std::size_t bytes = 0;
    for (const auto &argument : gpu.argumentBytes[kernel])
        bytes += argument.second;
    auto *const device = ask<cl_device_id>(clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
    const auto local = ask<cl_ulong>(clGetKernelWorkGroupInfo, kernel, device, CL_KERNEL_LOCAL_MEM_SIZE);
    // Not CL_OUT_OF_RESOURCES, which smaller tiles might hide.
    return bytes > mostArgumentBytes || local > localMemory ? CL_INVALID_KERNEL_ARGS : CL_SUCCESS;
}

void hang(void *)
{
    std::puts("hung");
    std::fflush(stdout);
    for (;;)
        pause();
}

void stallIfAsked(cl_command_queue queue)
{
    auto *const context = ask<cl_context>(clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT);
    std::unique_lock lock(gpu.mutex);
    const auto mayGo = [&] { return context != gpu.context || gpu.fault != "stall"; };
    ++gpu.stalled;
    gpu.stallEnded.wait_for(lock, std::chrono::minutes(5), mayGo);
    --gpu.stalled;
}

void causeFatalFault(const Call &call, cl_command_queue queue)
{
    const auto runOnDriversThread = [&](void (*function)(void *)) {
        clEnqueueNativeKernel(queue, function, nullptr, 0, 0, nullptr, nullptr, 0, nullptr, nullptr);
    };
    const auto badAddress = [] { return mmap(nullptr, 64, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0); };
    const rlimit noCoreFile{};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    if (call.has("hang"))
        runOnDriversThread(hang);
    if (call.has("abort"))
        runOnDriversThread([](void *) { std::abort(); });
    if (call.has("exit"))
        runOnDriversThread([](void *) { std::exit(1); }); // NOLINT(concurrency-mt-unsafe): that is the fault.
    if (call.has("crash"))
        clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES, 64, badAddress(), nullptr);
    if (call.has("crash-elsewhere"))
        std::thread([&] { *static_cast<volatile char *>(badAddress()) = 1; }).join();
}

} // namespace

int calotype::test::gpuFailures()
{
    const std::scoped_lock lock(gpu.mutex);
    return gpu.failures;
}

int calotype::test::gpuLaunches()
{
    const std::scoped_lock lock(gpu.mutex);
    return gpu.launches;
}

int calotype::test::stalledThreads()
{
    const std::scoped_lock lock(gpu.mutex);
    return gpu.stalled;
}

void calotype::test::endStall()
{
    const std::scoped_lock lock(gpu.mutex);
    gpu.fault.clear();
    gpu.stallEnded.notify_all();
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint room, cl_device_id *devices, cl_uint *count)
{
    const cl_int status = REAL(clGetDeviceIDs)(platform, type, room, devices, count);
    const auto name = ask<std::array<char, 256>>(clGetPlatformInfo, platform, CL_PLATFORM_NAME);
    if (status == CL_SUCCESS && room == 2 && std::string(name.data()) == "Portable Computing Language")
        posing = devices[1];
    return status;
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, std::size_t room, void *value, std::size_t *size)
{
    const cl_int status = REAL(clGetDeviceInfo)(device, name, room, value, size);
    if (status != CL_SUCCESS || !value || !isGpu(device))
        return status;
    const auto answer = [&]<typename Value>(cl_device_info question, Value instead) {
        if (name == question)
            *static_cast<Value *>(value) = instead;
    };
    answer(CL_DEVICE_TYPE, cl_device_type(CL_DEVICE_TYPE_GPU));
    answer(CL_DEVICE_HOST_UNIFIED_MEMORY, cl_bool(CL_FALSE));
    answer(CL_DEVICE_MAX_WORK_GROUP_SIZE, largestGroup);
    answer(CL_DEVICE_MAX_WORK_ITEM_SIZES, longestSides);
    answer(CL_DEVICE_LOCAL_MEM_SIZE, localMemory);
    answer(CL_DEVICE_MAX_MEM_ALLOC_SIZE, largestBuffer);
    answer(CL_DEVICE_GLOBAL_MEM_SIZE, globalMemory);
    return status;
}

cl_context clCreateContext(const cl_context_properties *properties, cl_uint count, const cl_device_id *devices,
                           void (*notify)(const char *, const void *, std::size_t, void *), void *data, cl_int *result)
{
    const std::scoped_lock lock(gpu.mutex);
    const bool onGpu = isGpu(devices[0]);
    if (onGpu) {
        const char *fault = std::getenv(calotype::test::gpuFaultVariable); // NOLINT(concurrency-mt-unsafe)
        gpu.fault.clear();
        std::istringstream(fault ? fault : "") >> gpu.fault >> gpu.amount;
        gpu.launches = gpu.failures = 0;
        gpu.owesFailure = false;
        if (gpu.fault == "no-context")
            return failWith(Call::fail(CL_DEVICE_NOT_AVAILABLE), result);
    }
    cl_context context = REAL(clCreateContext)(properties, count, devices, notify, data, result);
    if (onGpu || context == gpu.context) // An address may come again.
        gpu.context = onGpu ? context : nullptr;
    return context;
}

cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device, cl_command_queue_properties properties,
                                      cl_int *result)
{
    if (const cl_int status = Call(context).loss())
        return failWith(status, result);
    return REAL(clCreateCommandQueue)(context, device, properties, result);
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                      void (*notify)(cl_program, void *), void *data)
{
    if (const Call call(ask<cl_context>(clGetProgramInfo, program, CL_PROGRAM_CONTEXT)); call.has("no-build"))
        return Call::fail(CL_BUILD_PROGRAM_FAILURE);
    return REAL(clBuildProgram)(program, count, devices, options, notify, data);
}

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, std::size_t size, void *host, cl_int *result)
{
    const Call call(context);
    if (const cl_int status = call.loss())
        return failWith(status, result);
    if (call.isOnGpu() && size > largestBuffer)
        return failWith(CL_INVALID_BUFFER_SIZE, result);
    const bool counts = call.isOnGpu() && (flags & CL_MEM_ALLOC_HOST_PTR) == 0;
    if (counts && call.isFull("full-at-creation", long(size)))
        return failWith(Call::fail(CL_MEM_OBJECT_ALLOCATION_FAILURE), result);
    cl_mem buffer = REAL(clCreateBuffer)(context, flags, size, host, result);
    if (buffer && counts) {
        allocated += long(size);
        const auto release = [](cl_mem, void *bytes) {
            allocated -= *std::unique_ptr<long>(static_cast<long *>(bytes));
        };
        clSetMemObjectDestructorCallback(buffer, release, new long(long(size)));
    }
    return buffer;
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, std::size_t size, const void *value)
{
    const std::scoped_lock lock(gpu.mutex);
    if (index == 0)
        gpu.argumentBytes[kernel].clear();
    gpu.argumentBytes[kernel][index] = value ? size : sizeof(cl_mem);
    return REAL(clSetKernelArg)(kernel, index, size, value);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const std::size_t *offset,
                              const std::size_t *items, const std::size_t *group, cl_uint count, const cl_event *after,
                              cl_event *done)
{
    if (const Call call(queue); call.isOnGpu()) {
        if (const cl_int status = breachOfLimits(queue, kernel, items, group))
            return status;
        if (const cl_int status = call.refusal())
            return status;
        if (call.isFull("full-in-event") || call.isFull("full-in-status") || call.isFull("full-at-read")) {
            gpu.owesFailure = call.has("full-at-read");
            *done = clCreateUserEvent(gpu.context, nullptr);
            return clSetUserEventStatus(*done, gpu.owesFailure ? CL_COMPLETE : Call::fail(CL_OUT_OF_RESOURCES));
        }
        if (gpu.launches++ == gpu.amount)
            causeFatalFault(call, queue);
    }
    return REAL(clEnqueueNDRangeKernel)(queue, kernel, dimensions, offset, items, group, count, after, done);
}

cl_int clEnqueueWriteBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, std::size_t offset, std::size_t size,
                            const void *host, cl_uint count, const cl_event *after, cl_event *done)
{
    if (const cl_int status = Call(queue).refusal())
        return status;
    return REAL(clEnqueueWriteBuffer)(queue, buffer, blocks, offset, size, host, count, after, done);
}

cl_int clEnqueueReadBufferRect(cl_command_queue queue, cl_mem buffer, cl_bool blocks, const std::size_t *origin,
                               const std::size_t *hostOrigin, const std::size_t *region, std::size_t row,
                               std::size_t slice, std::size_t hostRow, std::size_t hostSlice, void *host, cl_uint count,
                               const cl_event *after, cl_event *done)
{
    stallIfAsked(queue);
    if (const cl_int status = Call(queue).lateRefusal())
        return status;
    return REAL(clEnqueueReadBufferRect)(queue, buffer, blocks, origin, hostOrigin, region, row, slice, hostRow,
                                         hostSlice, host, count, after, done);
}

cl_int clWaitForEvents(cl_uint count, const cl_event *events)
{
    const cl_int status = REAL(clWaitForEvents)(count, events);
    return Call(ask<cl_context>(clGetEventInfo, events[0], CL_EVENT_CONTEXT)).has("full-in-status") ? CL_SUCCESS
                                                                                                    : status;
}

cl_int clFinish(cl_command_queue queue)
{
    const cl_int finished = REAL(clFinish)(queue);
    const cl_int status = Call(queue).lateRefusal();
    return status != CL_SUCCESS ? status : finished;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
