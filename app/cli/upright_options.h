#pragma once

#include "app/cli/arguments.h"
#include "pipeline/edit/assignment.h"
#include "pipeline/operators/crop/upright.h"

namespace calotype::cli {

// What --auto-upright and --upright-line ask for.
class UprightOptions {
public:
    static Options options();
    explicit UprightOptions(const Arguments &arguments);

    bool isEmpty() const { return !m_mode && m_lines.empty(); }
    // `given`, which are to follow `edit`, after the crop's values for this photo. It prints what could not be done.
    std::vector<Assignment> before(const std::vector<Assignment> &given, Edit edit, const SourcePointer &source,
                                   Engine &engine) const;

private:
    std::optional<crop::UprightMode> m_mode;
    std::vector<QLineF> m_lines; // In shares of the photo's sides.
};

} // namespace calotype::cli
