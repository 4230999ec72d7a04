#pragma once

#include <QString>

#include <exception>

namespace calotype {

// The boundary of a worker: does the work, and gives the message of what it threw, or an empty one.
template <typename Work>
QString failureOf(const Work &work)
{
    try {
        work();
        return {};
    } catch (const std::exception &error) {
        return QString::fromUtf8(error.what());
    }
}

} // namespace calotype
