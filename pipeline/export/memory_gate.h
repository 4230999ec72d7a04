#pragma once

#include <QtGlobal>

#include <condition_variable>
#include <memory>
#include <mutex>
#include <stop_token>

namespace calotype {

// Lets as many photos be worked on at once as fit a budget, and always one. Any thread may use it.
class MemoryGate {
public:
    // Holds a photo's share of the budget for as long as it lives.
    class Pass {
    public:
        // Waits for room, by a guess from the size of the photo's file. Throws a cancellation once stopped.
        Pass(MemoryGate &gate, qint64 fileBytes, const std::stop_token &stop);
        ~Pass();
        Q_DISABLE_COPY_MOVE(Pass)

        // Once the photo's real need is known. Later guesses learn from it.
        void correct(qint64 bytes);

    private:
        MemoryGate &m_gate;
        qint64 m_bytes = 0;
    };

    explicit MemoryGate(qint64 budget) : m_budget(budget) {}

private:
    qint64 guess(qint64 fileBytes) const;

    qint64 m_budget;
    qint64 m_held = 0;
    qint64 m_lastNeed = 0;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
};

} // namespace calotype
