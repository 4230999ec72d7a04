#pragma once

#include <functional>

class QObject;

namespace calotype {

class Actions;
class Canvas;
class LiveView;
class ScreenColour;

// Makes a canvas show a live view's frames, in the screen's colours.
void wire(Canvas &canvas, LiveView &liveView, const ScreenColour &screen);

// The half of that which has the live view render what the canvas needs.
void follow(const Canvas &canvas, LiveView &liveView, const ScreenColour &screen);

// While `owner` lives, each command that zooms acts on the canvas that `target` then gives, unless that is hidden.
void connectZoom(const Actions &actions, const QObject &owner, const std::function<Canvas &()> &target);

} // namespace calotype
