#include "ui/widgets/fold_button.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace calotype {

FoldButton::FoldButton(const QString &title, Level level, QWidget *parent)
    : QAbstractButton(parent), m_title(title), m_level(level)
{
    setAccessibleName(title);
    setCheckable(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FoldButton::setDimmed(bool dimmed)
{
    if (std::exchange(m_isDimmed, dimmed) != dimmed)
        update();
}

void FoldButton::setDetail(const QString &detail)
{
    m_detail = detail;
    setAccessibleDescription(detail);
    update();
}

QSize FoldButton::sizeHint() const
{
    return {0, fontMetrics().height() + (m_level == Level::Panel ? 18 : 10)};
}

void FoldButton::paintEvent(QPaintEvent *)
{
    constexpr int iconSide = 16;
    QPainter painter(this);
    const QIcon chevron = isChecked() ? theme::icon("unfolded") : theme::icon("folded");
    chevron.paint(&painter, {0, (height() - iconSide) / 2, iconSide, iconSide});

    QFont lettering = font();
    lettering.setBold(m_level == Level::Panel);
    painter.setFont(lettering);
    const bool isQuiet = m_isDimmed || m_level == Level::Group;
    painter.setPen(hasFocus() ? theme::accent : underMouse() ? theme::bright : isQuiet ? theme::muted : theme::bright);
    QRect room = rect().adjusted(iconSide + 2, 0, 0, 0);
    painter.drawText(room, Qt::AlignVCenter, painter.fontMetrics().elidedText(m_title, Qt::ElideRight, room.width()));

    room.adjust(painter.fontMetrics().horizontalAdvance(m_title) + 8, 0, 0, 0);
    painter.setFont(font());
    painter.setPen(m_isDimmed ? theme::faint : theme::muted);
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(m_detail, Qt::ElideMiddle, room.width()));
}

} // namespace calotype
