#include "pipeline/export/memory_gate.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

namespace calotype {

MemoryGate::Pass::Pass(MemoryGate &gate, qint64 fileBytes, const std::stop_token &stop) : m_gate(gate)
{
    std::unique_lock lock(gate.m_mutex);
    gate.m_changed.wait(lock, stop,
                        [&] { return gate.m_held == 0 || gate.m_held + gate.guess(fileBytes) <= gate.m_budget; });
    if (stop.stop_requested())
        throw Error(Text::tr("cancelled"), Error::Kind::Cancelled);
    m_bytes = gate.guess(fileBytes);
    gate.m_held += m_bytes;
}

MemoryGate::Pass::~Pass()
{
    const std::scoped_lock lock(m_gate.m_mutex);
    m_gate.m_held -= m_bytes;
    m_gate.m_changed.notify_all();
}

void MemoryGate::Pass::correct(qint64 bytes)
{
    const std::scoped_lock lock(m_gate.m_mutex);
    m_gate.m_held += bytes - std::exchange(m_bytes, bytes);
    m_gate.m_lastNeed = bytes;
    m_gate.m_changed.notify_all();
}

qint64 MemoryGate::guess(qint64 fileBytes) const
{
    // With its export, a JPEG takes about 20 times its file's size and a raw at least 3 times. The frames of a shoot
    // are mostly alike, so the last one is the better guide.
    return m_lastNeed > 0 ? std::max(m_lastNeed, 3 * fileBytes) : 20 * fileBytes;
}

} // namespace calotype
