#pragma once

#include <QKeyEvent>

namespace calotype {

// One step the way that an arrow key points, and none for any other key.
inline QPointF arrowOf(const QKeyEvent &event)
{
    const auto is = [&](Qt::Key key) { return event.key() == key ? 1.0 : 0.0; };
    return {is(Qt::Key_Right) - is(Qt::Key_Left), is(Qt::Key_Down) - is(Qt::Key_Up)};
}

} // namespace calotype
