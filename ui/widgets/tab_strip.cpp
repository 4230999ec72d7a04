#include "ui/widgets/tab_strip.h"

#include "ui/widgets/theme.h"

#include <QPainter>
#include <QWheelEvent>

namespace calotype {
namespace {

constexpr int padding = 9; // On each side. The dot lies in it.

} // namespace

TabStrip::TabStrip(const QString &name, Look look) : m_look(look)
{
    setAccessibleName(name);
    setUsesScrollButtons(false);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void TabStrip::present(int index)
{
    if (index == currentIndex())
        return;
    const QSignalBlocker quiet(this);
    setCurrentIndex(index);
}

void TabStrip::setMarked(int index, bool isMarked)
{
    if (isMarked == m_marked.contains(index))
        return;
    if (isMarked)
        m_marked.insert(index);
    else
        m_marked.remove(index);
    setAccessibleTabName(index, isMarked ? tr("%1, changed").arg(tabText(index)) : QString());
    update();
}

QSize TabStrip::tabSizeHint(int index) const
{
    return {fontMetrics().horizontalAdvance(tabText(index)) + 2 * padding, fontMetrics().height() + 12};
}

QSize TabStrip::minimumTabSizeHint(int index) const
{
    const QSize full = tabSizeHint(index);
    return {2 * (full.width() - padding) / 3, full.height()};
}

void TabStrip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF current = tabRect(currentIndex());
    if (m_look == Look::Segments) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::surround);
        painter.drawRoundedRect(rect(), 5, 5);
        painter.setPen(hasFocus() ? theme::accent : theme::line);
        painter.setBrush(theme::line);
        painter.drawRoundedRect(current.adjusted(2.5, 2.5, -2.5, -2.5), 3, 3);
    } else {
        painter.fillRect(QRectF(current.left() + 4, height() - 2, current.width() - 8, 2),
                         hasFocus() ? theme::accent : theme::text);
    }
    for (int index = 0; index < count(); ++index)
        paintLabel(painter, index);
}

void TabStrip::paintLabel(QPainter &painter, int index) const
{
    const QRect tab = tabRect(index);
    const bool isLit = index == currentIndex() || (underMouse() && tab.contains(mapFromGlobal(QCursor::pos())));
    const QString text = fontMetrics().elidedText(tabText(index), Qt::ElideRight, tab.width() - 2);
    const int width = fontMetrics().horizontalAdvance(text);
    const int left = tab.left() + (tab.width() - width) / 2;
    painter.setPen(!isEnabled() ? theme::faint : isLit ? theme::bright : theme::muted);
    painter.drawText(QRect(left, 0, width + 2, height()), Qt::AlignVCenter, text);
    if (isMarked(index)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::accent);
        painter.drawEllipse(QPointF(left + width + 4, height() / 2.0 - 5), 2, 2);
    }
}

void TabStrip::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

} // namespace calotype
