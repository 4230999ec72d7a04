#pragma once

#include "pipeline/error.h"

#include <optional>

namespace calotype {

// Does `work`, and puts `subject` before the message of any error. The error keeps its kind unless one is given.
template <typename Work>
auto naming(const QString &subject, const Work &work, std::optional<Error::Kind> kind = {})
{
    try {
        return work();
    } catch (const Error &error) {
        throw Error(subject + ": " + error.message(), kind.value_or(error.kind()));
    }
}

} // namespace calotype
