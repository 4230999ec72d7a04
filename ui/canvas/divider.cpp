#include "ui/canvas/divider.h"

#include "ui/widgets/keys.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace calotype {
namespace {

constexpr int reach = 13;

} // namespace

Divider::Divider(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Divider between before and after"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SplitHCursor);
    keepKeys(*this, {Qt::Key_Left, Qt::Key_Right});
}

void Divider::setBounds(const QRect &bounds)
{
    m_bounds = bounds;
    setGeometry(place() - reach, bounds.top(), 2 * reach, bounds.height());
}

void Divider::setShare(double share)
{
    m_share = std::clamp(share, 0.0, 1.0);
    setBounds(m_bounds);
    emit moved();
}

void Divider::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QColor colour = hasFocus() ? theme::accent : theme::bright;
    painter.fillRect(reach - 1, 0, 1, height(), QColor(0, 0, 0, 110));
    painter.fillRect(reach, 0, 1, height(), colour);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(reach + 0.5, height() / 2.0);
    painter.setPen(QPen(colour, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme::panel);
    painter.drawEllipse(QPointF(), 11, 11);
    for (const int side : {-1, 1})
        painter.drawPolyline(QPolygonF({{3.0 * side, -3.5}, {6.5 * side, 0}, {3.0 * side, 3.5}}));
}

void Divider::mousePressEvent(QMouseEvent *event)
{
    m_grip = event->position().x() - reach;
}

void Divider::mouseMoveEvent(QMouseEvent *event)
{
    setShare((x() + event->position().x() - m_grip - m_bounds.left()) / std::max(1, m_bounds.width()));
}

void Divider::keyPressEvent(QKeyEvent *event)
{
    constexpr double step = 0.05;
    if (const double direction = arrowOf(*event).x(); direction != 0)
        setShare(m_share + direction * step);
    else
        event->ignore();
}

} // namespace calotype
