#include "pipeline/engine/render_service.h"

#include "pipeline/compute/pool.h"

#include <QScopeGuard>

#include <algorithm>
#include <array>

namespace calotype {
namespace {

using namespace std::chrono_literals;

struct Patience {
    std::chrono::milliseconds pause;  // After pausing for this long in all, a client runs for a time slice.
    std::chrono::milliseconds memory; // After this long, its tile comes before a new one of the view.
};

constexpr auto timeSlice = 100ms;

Patience patienceOf(RenderPriority priority)
{
    constexpr std::array<Patience, 5> table{{{0ms, 0ms}, {0ms, 250ms}, {100ms, 500ms}, {400ms, 2s}, {900ms, 5s}}};
    return table.at(std::size_t(priority));
}

bool pausesFor(RenderPriority own, RenderPriority other)
{
    return own > RenderPriority::Preview && own > other;
}

// Not an Error, so that no operator takes it for a problem of its own.
class Interrupted : public std::exception {};

// Leaves the rest to the desktop and other programs.
std::size_t automaticBudget(const DeviceInfo &device)
{
    return std::min(std::size_t(device.sharesHostMemory ? 2 : 8) << 30, device.memory / 2);
}

} // namespace

// One client may use all of a budget that the user has set. Of an automatic one it gets half, so that an export, whose
// tiles on a GPU are as large as they may be, leaves the view its cache.
RenderService::RenderService(const FoundDevice &device, std::size_t budget,
                             std::function<void(const QString &)> announce)
    : m_device(std::make_unique<Device>(device)), m_budget(budget > 0 ? budget : automaticBudget(device.info)),
      m_clientBudget(budget > 0 ? budget : m_budget / 2), m_announce(std::move(announce))
{
}

RenderService::~RenderService() = default;

std::size_t RenderService::usedMemory() const
{
    const std::scoped_lock lock(m_mutex);
    return m_used;
}

std::size_t RenderService::peakMemory() const
{
    const std::scoped_lock lock(m_mutex);
    return m_peak;
}

int RenderService::waiting() const
{
    const std::scoped_lock lock(m_mutex);
    return int(std::ranges::count(m_clients, Client::State::Waiting, &Client::m_state));
}

RenderService::Client::Client(RenderService &service, RenderPriority priority)
    : m_service(service), m_priority(priority), m_runPriority(priority),
      m_queue(service.device(), service.m_clientBudget, this)
{
    m_queue.setReclaimer([this] { return m_cache.dropOldest(); });
    const std::scoped_lock lock(service.m_mutex);
    std::vector<Client *> &clients = service.m_clients;
    clients.insert(std::ranges::upper_bound(clients, priority, std::greater(), &Client::m_priority), this);
}

RenderService::Client::~Client()
{
    const std::scoped_lock lock(m_service.m_mutex);
    while (freeSomething())
        continue;
    std::erase(m_service.m_clients, this);
}

void RenderService::Client::run(RenderPriority priority, const std::function<void()> &work)
{
    Lock lock(m_service.m_mutex);
    m_runPriority = priority;
    m_deadline = Clock::now() + patienceOf(priority).memory;
    for (;;) {
        sleepUntil(lock, [this] { return !m_interruptedBy; });
        setState(State::Running);
        lock.unlock();
        const auto end = qScopeGuard([&] {
            lock.lock();
            setState(State::Idle);
        });
        try {
            work();
            return;
        } catch (const Interrupted &) {
            continue;
        }
    }
}

void RenderService::Client::withEnoughMemory(const std::function<void()> &render)
{
    const std::size_t most = automaticBudget(m_queue.device()) / 2;
    std::optional<Overdraft> overdraft;
    for (std::size_t allowed = m_service.m_clientBudget;; overdraft.emplace(allowed)) {
        try {
            render();
            break;
        } catch (const DriverError &) {
            throw;
        } catch (const Error &error) {
            if (error.kind() != Error::Kind::OutOfMemory || allowed >= most)
                throw;
            allowed = std::min(2 * allowed, most);
        }
    }
    if (overdraft && !m_service.m_hasOverdrawn.exchange(true))
        m_service.m_announce(Text::tr("This edit does not fit %1 MB of device memory, so it was given %2 MB")
                                 .arg(m_service.m_budget >> 20)
                                 .arg(Overdraft::current() >> 20));
}

void RenderService::Client::withCache(const std::function<void(StepCache &)> &work)
{
    const std::scoped_lock lock(m_service.m_mutex);
    work(m_cache);
}

void RenderService::Client::beforeLaunch()
{
    if (m_interruptedBy)
        throw Interrupted();
    const auto mayRun = [this] { return !pausesFor(m_runPriority, m_service.m_mostUrgent); };
    if (mayRun() || Clock::now() < m_sliceEnd)
        return;

    Lock lock(m_service.m_mutex);
    const Clock::time_point start = Clock::now();
    const Clock::duration longest = patienceOf(m_runPriority).pause;
    waitUntil(lock, mayRun, start + longest - m_paused);
    m_paused += Clock::now() - start;
    if (m_paused >= longest) {
        m_paused = {};
        m_sliceEnd = Clock::now() + timeSlice;
    }
}

Arbiter::Answer RenderService::Client::reserve(std::size_t bytes)
{
    Lock lock(m_service.m_mutex);
    if (m_interruptedBy)
        throw Interrupted();
    // From what is missed least to what is missed most.
    if (!reclaim(bytes, m_priority) && m_queue.freeIdleBuffer())
        return Answer::AskAgain;
    if (!waitForMemory(lock, bytes, true) && freeSomething())
        return Answer::AskAgain;
    if (!waitForMemory(lock, bytes, false))
        return Answer::Refused;
    m_held += bytes;
    m_service.m_used += bytes;
    m_service.m_peak = std::max(m_service.m_peak, m_service.m_used);
    return Answer::Granted;
}

void RenderService::Client::release(std::size_t bytes)
{
    const std::scoped_lock lock(m_service.m_mutex);
    m_held -= bytes;
    m_service.m_used -= bytes;
    m_service.m_changed.notify_all();
}

// The device may have less free memory than the budget assumes.
void RenderService::Client::driverFailed()
{
    const std::scoped_lock lock(m_service.m_mutex);
    reclaim(m_service.m_budget, RenderPriority::View);
}

void RenderService::Client::waitForOthers(const Wait &wait)
{
    std::stop_source unblock;
    const std::stop_token cancelled = m_queue.cancellation().token;
    {
        const std::stop_callback forward(cancelled, [&] { unblock.request_stop(); });
        Lock lock(m_service.m_mutex);
        if (m_interruptedBy)
            throw Interrupted();
        m_unblock = unblock;
        setState(State::Blocked);
        lock.unlock();
        const auto resume = qScopeGuard([&] {
            lock.lock();
            setState(State::Running);
        });
        wait(unblock.get_token());
    }
    if (unblock.stop_requested() && !cancelled.stop_requested())
        throw Interrupted();
}

void RenderService::Client::setState(State state)
{
    m_state = state;
    RenderPriority mostUrgent = RenderPriority::Export;
    for (Client *client : m_service.m_clients) {
        if (client->m_state == State::Running)
            mostUrgent = std::min(mostUrgent, client->m_runPriority);
        // A blocked client may be waiting for the very one that it interrupted.
        if (client->m_interruptedBy == this && (state == State::Idle || state == State::Blocked))
            client->m_interruptedBy = nullptr;
    }
    m_service.m_mostUrgent = mostUrgent;
    m_service.m_changed.notify_all();
}

void RenderService::Client::sleepUntil(Lock &lock, const Test &isOver, Clock::time_point latest)
{
    const Cancellation &cancellation = m_queue.cancellation();
    std::condition_variable_any &changed = m_service.m_changed;
    if (!isOver() && !changed.wait_until(lock, cancellation.token, latest, isOver) &&
        !changed.wait_until(lock, std::min(latest, cancellation.notBefore), isOver))
        cancellation.check();
}

// In the middle of a tile. Meanwhile others may take its cached buffers, or interrupt it.
void RenderService::Client::waitUntil(Lock &lock, const Test &isOver, Clock::time_point latest)
{
    if (isOver())
        return;
    setState(State::Waiting);
    const auto resume = qScopeGuard([this] { setState(State::Running); });
    sleepUntil(lock, [&] { return m_interruptedBy || isOver(); }, latest);
    if (m_interruptedBy)
        throw Interrupted();
}

bool RenderService::Client::fits(std::size_t bytes) const
{
    return m_service.m_used + bytes <= std::max(m_service.m_budget, Overdraft::current());
}

bool RenderService::Client::freeSomething()
{
    return m_queue.freeIdleBuffer() || m_queue.dropCachedBuffer();
}

// Frees what clients that are not running can spare, until `bytes` fit. Returns whether they do.
bool RenderService::Client::reclaim(std::size_t bytes, RenderPriority mostUrgent)
{
    for (Client *other : m_service.m_clients)
        if (other != this && other->m_state != State::Running && other->m_priority >= mostUrgent)
            while (!fits(bytes) && other->freeSomething())
                continue;
    return fits(bytes);
}

// Waits for as long as other clients' tiles stand in the way, and returns whether `bytes` fit.
bool RenderService::Client::waitForMemory(Lock &lock, std::size_t bytes, bool onlyFromBackground)
{
    const auto isInTheWay = [this](const Client *other) { return other != this && other->isUsingMemory(); };
    waitUntil(lock, [&] {
        if (reclaim(bytes, RenderPriority::View))
            return true;
        if (interruptOne(onlyFromBackground))
            return false;
        return onlyFromBackground || std::ranges::none_of(m_service.m_clients, isInTheWay);
    });
    return fits(bytes);
}

// The wound-wait rule of databases: a client interrupts those that rank after it, and waits for those before it. So no
// two wait for each other, and as a tile keeps its deadline when it is done again, each comes first in the end.
// Returns whether there is a client that is about to give up its tile.
bool RenderService::Client::interruptOne(bool onlyBackground)
{
    Client *last = this;
    for (Client *other : m_service.m_clients)
        if (other->isUsingMemory() && other->rank() > last->rank() &&
            (!onlyBackground || pausesFor(other->m_runPriority, m_runPriority)))
            last = other;
    if (last == this)
        return false;
    if (!last->m_interruptedBy) {
        last->m_interruptedBy = this;
        if (last->m_state == State::Blocked) {
            // It goes behind the preview that it waits for, or they would keep interrupting each other.
            last->m_deadline = Clock::now() + patienceOf(RenderPriority::Overlay).memory;
            last->m_unblock.request_stop();
        }
        m_service.m_changed.notify_all();
    }
    return true;
}

// The lowest has the first claim on memory.
std::tuple<bool, RenderService::Client::Clock::time_point, std::uintptr_t> RenderService::Client::rank() const
{
    return {m_state == State::Blocked, m_deadline, reinterpret_cast<std::uintptr_t>(this)};
}

} // namespace calotype
