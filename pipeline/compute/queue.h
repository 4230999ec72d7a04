#pragma once

#include "pipeline/compute/device_list.h"
#include "pipeline/compute/image.h"
#include "pipeline/core/bitmap.h"
#include "pipeline/core/error.h"
#include "pipeline/core/hash.h"
#include "pipeline/core/text.h"

#include <chrono>
#include <functional>
#include <span>
#include <stop_token>
#include <string>
#include <type_traits>
#include <vector>

namespace calotype {

class Device;

struct Cancellation {
    std::stop_token token{};
    // Work goes on until then even if it is stopped, so that a stream of requests still gets some frames.
    std::chrono::steady_clock::time_point notBefore{};

    static Error error() { return Error(Text::tr("Cancelled"), Error::Kind::Cancelled); }

    void check() const
    {
        if (token.stop_requested() && std::chrono::steady_clock::now() >= notBefore)
            throw error();
    }
};

struct Kernel {
    const char *program; // kernels/PROGRAM.cl
    const char *name;
    std::string defines{}; // Such as "-DRADIUS=2". Each different text is another build, so keep them few.
};

// Work-items to run, rounded up to whole groups: a kernel must ignore the surplus.
struct Work {
    QSize items;
    QSize group{}; // From fitGroup(); a default that fits the device if empty.
};

// A kernel's `local` array of this many bytes.
struct Local {
    std::size_t bytes = 0;
};

// A launch's arguments, by reference. An Image is the two that INPUT() or OUTPUT() declare; it may be null.
class Arguments {
public:
    struct Argument {
        const void *value = nullptr; // Null for local memory.
        std::size_t bytes = 0;
        const Buffer *buffer = nullptr;
    };

    template <typename... Values>
    explicit Arguments(const Values &...values)
    {
        (add(values), ...);
    }

    const std::vector<Argument> &list() const { return m_list; }

private:
    void add(const Buffer &buffer) { m_list.push_back({.buffer = &buffer}); }
    void add(const Local &local) { m_list.push_back({.bytes = local.bytes}); }
    void add(const Image &image)
    {
        add(image.buffer());
        add(image.layout());
    }

    template <typename Plain>
    void add(const Plain &value)
    {
        static_assert(std::is_trivially_copyable_v<Plain> && alignof(Plain) == 4,
                      "Kernels take floats, ints and structures of them: no double, bool or pointer");
        m_list.push_back({.value = &value, .bytes = sizeof value});
    }

    std::vector<Argument> m_list;
};

// Decides for a queue that shares the device with others when it may launch, and how much memory it gets. The calls
// come from the queue's thread. All but release() and driverFailed() may wait, and may throw to end the work.
class Arbiter {
public:
    enum class Answer {
        Granted,
        AskAgain, // Some of the queue's own memory has been freed or made idle.
        Refused,
    };
    using Wait = std::function<void(const std::stop_token &)>;

    virtual void beforeLaunch() = 0;
    virtual Answer reserve(std::size_t bytes) = 0;
    virtual void release(std::size_t bytes) = 0;
    virtual void driverFailed() = 0;
    virtual void waitForOthers(const Wait &wait) = 0; // See Queue.

protected:
    virtual ~Arbiter() = default;
};

// One thread's command queue, kernel objects and buffers. Work runs in order, and calls that read wait for it.
class Queue {
public:
    // The budget is for this queue alone. An arbiter may grant less for a while.
    Queue(Device &device, std::size_t memoryBudget, Arbiter *arbiter = nullptr);
    ~Queue();
    Q_DISABLE_COPY_MOVE(Queue)

    const DeviceInfo &device() const;
    // How many pixels to work on at once. On a processor, so few that one kernel's result is still in the cache for
    // the next; on a GPU, as many as the budget is likely to hold.
    qint64 comfortablePixels() const;
    std::size_t memoryBudget() const;
    std::size_t peakMemory() const;
    // Called when the budget is spent, until it returns false: it should let go of buffers that are only cached.
    void setReclaimer(std::function<bool()> reclaim);
    // Each lets go of a little, and returns false if there was nothing. A dropped buffer becomes idle.
    bool freeIdleBuffer();
    bool dropCachedBuffer();
    // Checked before each launch.
    void setCancellation(Cancellation cancellation);
    const Cancellation &cancellation() const;
    // Any wait for another queue's results must go through this, as that queue may need our memory to get them. `wait`
    // must return when its token is stopped, and must not use this queue or its buffers.
    void waitForOthers(const Arbiter::Wait &wait);

    // Uninitialised. Past the budget, these throw an out-of-memory error and the engine tries smaller tiles.
    Buffer buffer(std::size_t bytes);
    Image image(const QRect &rect, int planes);

    Buffer upload(std::span<const std::byte> bytes);
    template <typename Number>
    Buffer upload(const std::vector<Number> &numbers)
    {
        return upload(std::as_bytes(std::span(numbers)));
    }
    Buffer upload(const Bitmap &bitmap); // With no gaps between rows.
    // As upload(), but the last two stay on the device until their memory is needed. `key` is as for table().
    Buffer resident(Hash key, const Bitmap &bitmap);
    Image upload(std::span<const float> planar, const QRect &rect);
    // A table that stays on the device from tile to tile. `key` must tell its content from any other's.
    Buffer table(Hash key, const std::function<std::vector<float>()> &make);

    void download(const Buffer &buffer, std::span<std::byte> bytes);
    void download(const Buffer &buffer, const Bitmap &bitmap); // From rows with no gaps.
    std::vector<float> download(const Image &image);           // Plane by plane, with no gaps.

    // Runs a kernel that begins with FOR_PIXELS(out), with `out` as its first argument.
    template <typename... Values>
    void run(const Kernel &kernel, const Image &out, const Values &...values)
    {
        enqueue(kernel, {itemsFor(out.rect().size())}, Arguments(out, values...));
    }

    // The same, into a new image.
    template <typename... Values>
    Image compute(const Kernel &kernel, const QRect &rect, int planes, const Values &...values)
    {
        Image out = image(rect, planes);
        run(kernel, out, values...);
        return out;
    }

    // Runs a kernel that lays out its own work.
    template <typename... Values>
    void launch(const Kernel &kernel, const Work &work, const Values &...values)
    {
        enqueue(kernel, work, Arguments(values...));
    }

    // A work-item for each vector of pixels.
    QSize itemsFor(QSize pixels) const;
    // Halves `wanted` until the group, and the local memory that it needs, fit the device and the kernel.
    QSize fitGroup(const Kernel &kernel, QSize wanted, const std::function<std::size_t(QSize)> &localBytes = {});

    void finish();

private:
    void enqueue(const Kernel &kernel, const Work &work, const Arguments &arguments);

    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace calotype
