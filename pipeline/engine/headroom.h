#pragma once

namespace calotype {

// How far above white a picture may go.
struct Headroom {
    static constexpr float usualStops = 3;
    static constexpr float mostStops = 5; // PQ ends at 5.6.

    float stops = 0;       // 0 for an ordinary picture.
    bool isDimmed = false; // By as much, so that an ordinary screen can show all of it.
};

} // namespace calotype
