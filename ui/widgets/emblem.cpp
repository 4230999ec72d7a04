#include "ui/widgets/emblem.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace calotype {

Emblem::Emblem(const QString &icon, int side) : m_icon(theme::icon(icon))
{
    setFixedSize(side, side);
}

void Emblem::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

} // namespace calotype
