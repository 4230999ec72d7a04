#pragma once

#include "pipeline/compute/opencl.h"
#include "pipeline/compute/queue.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

// Large transfers between the host and a device that has memory of its own.
namespace calotype {

// Page-locked memory, which such a device copies ten times as fast as any other. Null if the driver has none to spare.
std::shared_ptr<std::byte> allocateLocked(const Device &device, std::size_t bytes);

// The least time in which so many bytes can go to the device, and then so many come back: through page-locked memory.
double pinnedTransferSeconds(const Device &device, std::size_t up, std::size_t down);

// Sends bitmaps through page-locked memory. A driver does that too, but fills it on one thread, which takes several
// times as long as the transfer. Here several threads fill it, and what is ready leaves meanwhile. Any thread may use
// it.
class Uploader {
public:
    explicit Uploader(const Device &device) : m_device(device) {}

    using Events = std::deque<cl::Event>;

    // Enqueues the writing of the rows, with no gaps, and returns the status. It adds those writes, which may still be
    // under way, to `writes`; the bitmap is no longer needed. Returns nothing if the driver's own way is better.
    std::optional<cl_int> send(const cl::CommandQueue &commands, const Bitmap &bitmap, const cl::Buffer &to,
                               Events &writes);

private:
    class Job;

    bool isReady();
    cl_int sendPart(const cl::CommandQueue &commands, const Bitmap &part, const cl::Buffer &to, std::size_t offset,
                    Events &writes);
    void help(const std::stop_token &quit);

    const Device &m_device;
    std::mutex m_sending;
    qint64 m_asked = 0;
    std::shared_ptr<std::byte> m_staging;
    cl::Event m_last; // The staging memory is in use until this has ended.

    std::mutex m_mutex;
    std::condition_variable_any m_posted;
    std::shared_ptr<Job> m_job;
    std::vector<std::jthread> m_helpers;
};

// Brings results to the host while the device computes the next ones. For one queue's thread.
class Downloader {
public:
    Downloader(const Device &device, Queue &queue) : m_device(device), m_queue(queue) {}

    // Calls `work`, and however that ends, waits for the downloads that it has started.
    void during(const std::function<void()> &work);
    // As Queue::download(), for a buffer that a kernel has filled. Outside during(), it is just that.
    void download(const Buffer &buffer, const Bitmap &bitmap);

private:
    struct Started {
        Buffer buffer;
        Bitmap bitmap;
        cl::Event event;
    };

    const Device &m_device;
    Queue &m_queue;
    bool m_overlaps = false;
    cl::CommandQueue m_commands;
    bool m_isSound = false; // After a failure, a command queue may be unusable.
    std::vector<Started> m_started;
};

} // namespace calotype
