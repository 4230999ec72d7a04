#pragma once

#include <QFrame>

namespace calotype {

class Actions;
class Canvas;

// Under the canvas: the picture's size, the ways to look at it, and the zoom.
class ViewBar : public QFrame {
    Q_OBJECT

public:
    ViewBar(Canvas &canvas, const Actions &actions);
};

} // namespace calotype
