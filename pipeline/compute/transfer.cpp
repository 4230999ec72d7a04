#include "pipeline/compute/transfer.h"

#include "pipeline/compute/pool.h"

#include <QScopeGuard>
#include <QThread>

#include <atomic>
#include <cmath>
#include <cstring>

namespace calotype {
namespace {

constexpr std::size_t stagingBytes = 32 << 20;

std::size_t packedRowBytes(const Bitmap &bitmap)
{
    return bitmap.size().width() * bitmap.pixelBytes();
}

// Negative if the command has failed, and positive until it has ended.
cl_int statusOf(const cl::Event &event)
{
    cl_int status = CL_COMPLETE;
    const cl_int asking = event() ? event.getInfo(CL_EVENT_COMMAND_EXECUTION_STATUS, &status) : CL_SUCCESS;
    return asking == CL_SUCCESS ? status : asking;
}

cl::CommandQueue newCommands(const Device &device)
{
    cl_int status = CL_SUCCESS;
    cl::CommandQueue commands(device.context(), device.handle(), 0, &status);
    check(status, "clCreateCommandQueue");
    return commands;
}

} // namespace

std::shared_ptr<std::byte> allocateLocked(const Device &device, std::size_t bytes)
{
    const cl::CommandQueue commands(device.context(), device.handle());
    const cl::Buffer buffer(device.context(), CL_MEM_ALLOC_HOST_PTR, bytes);
    void *mapped = commands.enqueueMapBuffer(buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, bytes);
    if (!mapped)
        return {};
    return {static_cast<std::byte *>(mapped), [commands, buffer](std::byte *first) {
                commands.enqueueUnmapMemObject(buffer, first);
                commands.finish();
            }};
}

double pinnedTransferSeconds(const Device &device, std::size_t up, std::size_t down)
{
    const std::size_t piece = std::min(std::max(up, down), std::size_t(64) << 20);
    const cl::CommandQueue commands = newCommands(device);
    const cl::Buffer buffer(device.context(), CL_MEM_READ_WRITE, piece);
    const std::shared_ptr<std::byte> host = allocateLocked(device, piece);
    check(host ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY, "clEnqueueMapBuffer");
    std::memset(host.get(), 0, piece);

    double best = HUGE_VAL;
    for (int round = 0; round < 10; ++round) {
        const auto start = std::chrono::steady_clock::now();
        for (std::size_t done = 0; done < up; done += piece)
            check(commands.enqueueWriteBuffer(buffer, CL_TRUE, 0, std::min(piece, up - done), host.get()),
                  "clEnqueueWriteBuffer");
        for (std::size_t done = 0; done < down; done += piece)
            check(commands.enqueueReadBuffer(buffer, CL_TRUE, 0, std::min(piece, down - done), host.get()),
                  "clEnqueueReadBuffer");
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

// The packing of a bitmap's rows, in pieces that threads take in order. A thread that comes late finds none left, so
// nobody waits for it, and it touches no pixels.
class Uploader::Job {
public:
    Job(const Bitmap &from, std::byte *to)
        : m_from(from.row(0)), m_to(to), m_stride(from.rowBytes()), m_rowBytes(packedRowBytes(from)),
          m_rows(from.size().height()), m_pieceRows(pieceBytes / m_rowBytes + 1),
          m_isCopied((m_rows + m_pieceRows - 1) / m_pieceRows)
    {
    }

    // False if there was no piece left.
    bool copyPiece()
    {
        const std::size_t piece = m_next++;
        if (piece >= m_isCopied.size())
            return false;
        for (std::size_t row = piece * m_pieceRows; row < std::min((piece + 1) * m_pieceRows, m_rows); ++row)
            std::memcpy(m_to + row * m_rowBytes, m_from + row * m_stride, m_rowBytes);
        m_isCopied[piece] = true;
        return true;
    }

    // How many bytes from the start are all there. For the sender's thread.
    std::size_t readyBytes()
    {
        while (m_ready < m_isCopied.size() && m_isCopied[m_ready])
            ++m_ready;
        return std::min(m_ready * m_pieceRows, m_rows) * m_rowBytes;
    }

private:
    static constexpr std::size_t pieceBytes = 128 << 10;

    const std::byte *m_from;
    std::byte *m_to;
    std::size_t m_stride;
    std::size_t m_rowBytes;
    std::size_t m_rows;
    std::size_t m_pieceRows;
    std::vector<std::atomic<bool>> m_isCopied;
    std::atomic<std::size_t> m_next = 0;
    std::size_t m_ready = 0;
};

std::optional<cl_int> Uploader::send(const cl::CommandQueue &commands, const Bitmap &bitmap, const cl::Buffer &to,
                                     Events &writes)
{
    constexpr std::size_t leastWorthwhile = 2 << 20;
    const std::size_t rowBytes = packedRowBytes(bitmap);
    if (m_device.info().sharesHostMemory || rowBytes * bitmap.size().height() < leastWorthwhile ||
        rowBytes > stagingBytes)
        return {};
    // Never wait for another queue, which may be a less urgent one.
    const std::unique_lock lock(m_sending, std::try_to_lock);
    if (!lock || !isReady())
        return {};

    const int rows = int(stagingBytes / rowBytes);
    cl_int status = CL_SUCCESS;
    for (int top = 0; top < bitmap.size().height() && status == CL_SUCCESS; top += rows) {
        const Bitmap part = bitmap.part(QRect(0, top, bitmap.size().width(), rows) & bitmap.rect());
        if (top > 0)
            status = m_last.wait();
        if (status == CL_SUCCESS)
            status = sendPart(commands, part, to, top * rowBytes, writes);
    }
    return status;
}

// Locking the memory takes longer than it saves once, so the first upload does without.
bool Uploader::isReady()
{
    if (++m_asked == 2) {
        m_staging = allocateLocked(m_device, stagingBytes);
        // They last, because starting a thread can take as long as its share of the copy.
        constexpr int mostHelpers = 11;
        for (int count = std::min(QThread::idealThreadCount() - 1, mostHelpers); m_staging && count > 0; --count)
            m_helpers.emplace_back([this](const std::stop_token &quit) { help(quit); });
    }
    return m_staging && statusOf(m_last) <= CL_COMPLETE;
}

cl_int Uploader::sendPart(const cl::CommandQueue &commands, const Bitmap &part, const cl::Buffer &to,
                          std::size_t offset, Events &writes)
{
    const auto job = std::make_shared<Job>(part, m_staging.get());
    {
        const std::scoped_lock lock(m_mutex);
        m_job = job;
    }
    m_posted.notify_all();

    // After a failure it still goes to the end, as the helpers may be reading the bitmap.
    constexpr std::size_t leastWrite = 2 << 20;
    const std::size_t bytes = packedRowBytes(part) * part.size().height();
    cl_int status = CL_SUCCESS;
    for (std::size_t sent = 0; sent < bytes;) {
        const std::size_t ready = job->readyBytes();
        if (ready < std::min(sent + leastWrite, bytes)) {
            if (!job->copyPiece())
                std::this_thread::yield();
            continue;
        }
        if (status == CL_SUCCESS)
            status = commands.enqueueWriteBuffer(to, CL_FALSE, offset + sent, ready - sent, m_staging.get() + sent,
                                                 nullptr, &m_last);
        if (status == CL_SUCCESS) {
            writes.push_back(m_last);
            status = commands.flush();
        }
        sent = ready;
    }
    return status;
}

void Uploader::help(const std::stop_token &quit)
{
    for (std::shared_ptr<Job> job;;) {
        std::unique_lock lock(m_mutex);
        if (!m_posted.wait(lock, quit, [&] { return m_job != job; }))
            return;
        job = m_job;
        lock.unlock();
        while (job->copyPiece())
            continue;
    }
}

void Downloader::during(const std::function<void()> &work)
{
    if (!m_isSound)
        m_commands = newCommands(m_device);
    m_isSound = true;
    m_overlaps = true;
    const auto end = qScopeGuard([this] {
        m_commands.finish();
        m_started.clear();
        m_overlaps = false;
    });
    work();
    m_queue.finish();
    // What has failed here goes the queue's way, which knows how to recover.
    const bool hasEnded = m_commands.finish() == CL_SUCCESS;
    for (const auto &[buffer, bitmap, event] : m_started) {
        if (!hasEnded || statusOf(event) != CL_COMPLETE) {
            m_isSound = false;
            m_queue.download(buffer, bitmap);
        }
    }
}

void Downloader::download(const Buffer &buffer, const Bitmap &bitmap)
{
    if (!m_overlaps || !buffer->lastLaunch() || statusOf(buffer->lastLaunch) < CL_COMPLETE) {
        m_queue.download(buffer, bitmap);
        return;
    }
    const std::size_t rowBytes = packedRowBytes(bitmap);
    const std::vector after{buffer->lastLaunch};
    cl::Event done;
    const cl_int status = m_commands.enqueueReadBufferRect(
        buffer->memory, CL_FALSE, {}, {},
        cl::array<cl::size_type, 3>{rowBytes, cl::size_type(bitmap.size().height()), 1}, rowBytes, 0, bitmap.rowBytes(),
        0, bitmap.row(0), &after, &done);
    if (status != CL_SUCCESS) {
        m_isSound = false;
        m_queue.download(buffer, bitmap);
        return;
    }
    // The pool must not lend the buffer again before it has been read.
    m_started.push_back({buffer, bitmap, done});
    m_commands.flush();
}

} // namespace calotype
