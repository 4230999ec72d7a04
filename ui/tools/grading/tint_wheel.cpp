#include "ui/tools/grading/tint_wheel.h"

#include "ui/widgets/plain_label.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace calotype {

TintWheel::TintWheel(const QString &title) : m_title(title)
{
    setAccessibleName(title);
    setToolTip(plainTip(tr("Drag towards a colour to tint these tones. Double-click for none")));
    setFixedHeight(94 + fontMetrics().height());
    setCursor(Qt::CrossCursor);
}

void TintWheel::present(double hue, double strength)
{
    m_hue = hue;
    m_strength = strength;
    update();
}

QRectF TintWheel::disc() const
{
    const double room = height() - fontMetrics().height();
    const double side = std::min<double>(width(), room) - 10;
    return {(width() - side) / 2, (room - side) / 2, side, side};
}

void TintWheel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::small(font()));
    painter.setPen(theme::muted);
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, m_title);

    const double radius = disc().width() / 2;
    QConicalGradient hues(disc().center(), 0);
    for (int hue = 0; hue <= 360; hue += 60)
        hues.setColorAt(hue / 360.0, QColor::fromHsv(hue % 360, 150, 170));
    QRadialGradient fade(disc().center(), radius);
    fade.setColorAt(0, theme::faint);
    fade.setColorAt(1, QColor(theme::faint.red(), theme::faint.green(), theme::faint.blue(), 0));
    painter.setPen(Qt::NoPen);
    for (const QBrush &brush : {QBrush(hues), QBrush(fade)}) {
        painter.setBrush(brush);
        painter.drawEllipse(disc());
    }

    const QLineF arm = QLineF::fromPolar(radius * m_strength / 100, m_hue).translated(disc().center());
    painter.setPen(theme::well);
    painter.setBrush(theme::bright);
    painter.drawLine(arm);
    painter.drawEllipse(arm.p2(), 4, 4);
}

void TintWheel::mousePressEvent(QMouseEvent *event)
{
    m_gesture = Gesture::Begins;
    mouseMoveEvent(event);
}

void TintWheel::mouseMoveEvent(QMouseEvent *event)
{
    const QLineF arm(disc().center(), event->position());
    if (event->buttons().testFlag(Qt::LeftButton))
        request(std::round(arm.angle()), std::round(std::min(200 * arm.length() / disc().width(), 100.0)));
}

// It goes on with the gesture of its first click.
void TintWheel::mouseDoubleClickEvent(QMouseEvent *)
{
    request(m_hue, 0);
}

void TintWheel::request(double hue, double strength)
{
    if (hue != m_hue || strength != m_strength)
        emit edited(hue, strength, std::exchange(m_gesture, Gesture::Continues));
}

} // namespace calotype
