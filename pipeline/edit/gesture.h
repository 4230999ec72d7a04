#pragma once

namespace calotype {

// A drag, or a run of nudges, changes a value many times but makes one step of the history.
enum class Gesture { Begins, Continues };

} // namespace calotype
