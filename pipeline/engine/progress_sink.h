#pragma once

#include <QString>

#include <chrono>
#include <functional>
#include <stop_token>
#include <vector>

namespace calotype {

class Queue;

struct Timing {
    QString step;
    double seconds = 0;
};

struct ProgressSink {
    std::stop_token stop{};                 // Once stopped, the work throws a cancellation.
    std::function<void(double)> report{};   // The part that is done, from 0 to 1, on the working thread.
    std::vector<Timing> *timings = nullptr; // Gets the time of each step. Measuring makes the device wait after each.
};

double secondsSince(std::chrono::steady_clock::time_point start);

// Adds the time since the last lap to a step's total. With no list of timings it does nothing.
class Stopwatch {
public:
    Stopwatch(Queue &queue, std::vector<Timing> *timings) : m_queue(queue), m_timings(timings) {}

    void lap(const QString &step);

private:
    Queue &m_queue;
    std::vector<Timing> *m_timings;
    std::chrono::steady_clock::time_point m_last = std::chrono::steady_clock::now();
};

} // namespace calotype
