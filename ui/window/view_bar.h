#pragma once

#include <QFrame>

namespace calotype {

class Actions;
class Canvas;

// Under the canvas: the picture's size, and the zoom with its commands.
class ViewBar : public QFrame {
    Q_OBJECT

public:
    ViewBar(Canvas &canvas, const Actions &actions, QWidget *parent = nullptr);
};

} // namespace calotype
