#pragma once

#include <QString>

#include <functional>
#include <stop_token>
#include <vector>

namespace calotype {

struct Timing {
    QString step;
    double seconds = 0;
};

struct ProgressSink {
    std::stop_token stop{};                 // Once stopped, the work throws a cancellation.
    std::function<void(double)> progress{}; // From 0 to 1, on the working thread.
    std::vector<Timing> *timings = nullptr; // Gets the time of each step. Measuring makes the device wait after each.
};

} // namespace calotype
