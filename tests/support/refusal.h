#pragma once

#include "pipeline/core/error.h"

#include <functional>

namespace calotype::test {

// The message of the error of this kind that `work` throws; empty if it throws none.
inline QString refusal(Error::Kind kind, const std::function<void()> &work)
{
    try {
        work();
    } catch (const Error &error) {
        if (error.kind() != kind)
            throw;
        return error.message();
    }
    return {};
}

} // namespace calotype::test
