#pragma once

#include <vector>

// For Parameter::trackColours: what the picture tends to at each place on a slider. They are muted, so that the column
// does not sway the eye.
namespace calotype::operators::tracks {

inline constexpr unsigned red = 0xc85a5a;
inline constexpr unsigned yellow = 0xc8b850;
inline constexpr unsigned green = 0x58b060;
inline constexpr unsigned cyan = 0x50b0b8;
inline constexpr unsigned blue = 0x5080d0;
inline constexpr unsigned magenta = 0xc060b8;

// Through grey.
inline std::vector<unsigned> between(unsigned left, unsigned right)
{
    return {left, 0x969696, right};
}

} // namespace calotype::operators::tracks
