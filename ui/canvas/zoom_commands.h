#pragma once

#include <functional>

class QObject;

namespace calotype {

class Actions;
class Canvas;

// While `owner` lives, each command that zooms acts on the canvas that `target` then gives, unless that is hidden.
void connectZoom(const Actions &actions, const QObject &owner, const std::function<Canvas &()> &target);

} // namespace calotype
