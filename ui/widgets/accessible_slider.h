#pragma once

namespace calotype {

// Lets screen readers read and set every Slider. It may be called again.
void makeSlidersAccessible();

} // namespace calotype
