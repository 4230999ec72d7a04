#pragma once

namespace calotype {

// Whether the Wayland compositor offers a protocol for colour management. Such a one takes a window that says nothing
// of its colours for sRGB, and does the converting for the screen.
bool compositorManagesColour();

} // namespace calotype
