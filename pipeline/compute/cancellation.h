#pragma once

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"

#include <chrono>
#include <stop_token>

namespace calotype {

struct Cancellation {
    std::stop_token token{};
    // Work goes on until then even if it is stopped, so that a stream of requests still gets some frames.
    std::chrono::steady_clock::time_point notBefore{};

    static Error error() { return Error(Text::tr("Cancelled"), Error::Kind::Cancelled); }

    void check() const
    {
        if (token.stop_requested() && std::chrono::steady_clock::now() >= notBefore)
            throw error();
    }
};

} // namespace calotype
