#pragma once

#include "pipeline/library/selector.h"

namespace calotype {

// What pasted settings lack until the photo itself has been looked at: the fills of Remove's strokes, and selections.
// They are stored with the edit, so that it renders the same for ever.
class Completion {
public:
    static bool isNeededFor(const Edit &edit);
    // Takes seconds.
    static Completion of(const Edit &edit, const SourcePointer &source, Engine &engine, Selector &selector,
                         const std::stop_token &stop);

    // As far as it asks for the same as the edit that this was made of.
    Edit completed(Edit edit) const;

private:
    std::optional<std::pair<Settings, Settings>> m_retouching; // Without its fills, and with them.
    Selections m_selections;
};

} // namespace calotype
