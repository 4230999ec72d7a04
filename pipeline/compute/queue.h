#pragma once

#include "pipeline/compute/arguments.h"
#include "pipeline/compute/cancellation.h"
#include "pipeline/compute/device_list.h"
#include "pipeline/core/bitmap.h"
#include "pipeline/core/hash.h"

#include <functional>
#include <span>
#include <string>

namespace calotype {

class Device;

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

// One thread's command queue, kernel objects and buffers. Work runs in order, and calls that read wait for it.
class Queue {
public:
    Queue(Device &device, std::size_t memoryBudget);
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
    // Checked before each launch.
    void setCancellation(Cancellation cancellation);
    const Cancellation &cancellation() const;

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
