#include "lib/maths.cl"

// The light that a tone curve's shoulder has taken away. `power` is the curve's toe carried on, with middle grey at 1.
// Added to the curve, this leaves the shadows and middle grey alone, keeps their contrast for some stops more, and then
// levels off at `room` above white.
INLINE floatv aboveShoulder(floatv power, float room)
{
    const floatv over = within(power - 1.0f, 0.0f, 1e12f);
    const floatv light = 0.1f * over * (over / (over + 13.0f));
    return light * room / (light + room);
}
