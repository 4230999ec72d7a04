#pragma once

#include "pipeline/edit/step.h"

namespace calotype {

// Format 1 has a mask's whole JSON among the values of each step of its instance, often as a splice of the last. This
// turns those into changes of an unnamed mask, and a stroke's splice into that stroke without parsing the rest again.
class Format1Masks {
public:
    // Each gives `settings` its mask's id, and returns what changes in `edit`'s masks. There is no `json` if the step
    // has no such value.
    QList<MaskChange> set(const Edit &edit, Settings &settings, const std::optional<QString> &json);
    // `beforeParsing` is called if the whole has to be parsed.
    QList<MaskChange> splice(const Edit &edit, Settings &settings, const Splice &splice,
                             const std::function<void(const Splice &)> &beforeParsing);

    qsizetype lengthOf(const Instance &instance) { return m_states[instance.name()].json.size(); }

private:
    struct State {
        QString json;
        // The last splice added a stroke to the end of this part, so many characters before the end of the JSON.
        std::optional<int> growingPart;
        int charactersAfter = 0;
    };

    std::map<QString, State> m_states;
};

} // namespace calotype
