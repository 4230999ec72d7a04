#include "ui/widgets/busy_indicator.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace calotype {

BusyIndicator::BusyIndicator(QWidget *parent) : QWidget(parent)
{
    setFixedSize(16, 16);
    setAccessibleName(tr("Activity"));
    m_ticker.setInterval(50);
    connect(&m_ticker, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void BusyIndicator::setBusy(bool busy)
{
    if (busy == isBusy())
        return;
    if (busy) {
        m_clock.start();
        m_ticker.start();
    } else {
        m_ticker.stop();
    }
    setAccessibleDescription(busy ? tr("Working") : QString());
    update();
}

void BusyIndicator::paintEvent(QPaintEvent *)
{
    constexpr int patience = 400;
    constexpr int period = 1200;
    constexpr int fullTurn = 360 * 16;
    if (!isBusy() || m_clock.elapsed() < patience)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::muted, 1.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(rect().adjusted(2, 2, -2, -2), -int(m_clock.elapsed() % period) * fullTurn / period,
                    fullTurn * 2 / 3);
}

} // namespace calotype
