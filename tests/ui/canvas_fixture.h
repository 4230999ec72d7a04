#pragma once

#include "tests/ui/window_fixture.h"

namespace calotype::test {

// For tools that work on the picture. Places are in fractions of it, as it is on the screen.
class CanvasFixture : public WindowFixture {
protected:
    Canvas *canvas() const { return find<Canvas>(*m_window); }

    QPoint at(double x, double y) const
    {
        const QRect picture = canvas()->viewport().placement();
        return picture.topLeft() + QPointF(x * picture.width(), y * picture.height()).toPoint();
    }

    QColor seen(double x, double y) const { return canvas()->grab({at(x, y), QSize(1, 1)}).toImage().pixelColor(0, 0); }
    bool isRed(double x, double y) const { return seen(x, y).red() > seen(x, y).green() + 60; }
};

} // namespace calotype::test
