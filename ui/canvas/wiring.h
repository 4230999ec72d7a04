#pragma once

namespace calotype {

class Canvas;
class LiveView;
class ScreenColour;

// Makes a canvas show a live view's frames, in the screen's colours.
void wire(Canvas &canvas, LiveView &liveView, const ScreenColour &screen);

// The half of that which has the live view render what the canvas needs.
void follow(const Canvas &canvas, LiveView &liveView, const ScreenColour &screen);

} // namespace calotype
