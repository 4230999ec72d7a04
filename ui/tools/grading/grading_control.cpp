#include "ui/tools/grading/grading_control.h"

#include "pipeline/library/document.h"
#include "ui/tools/values.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/theme.h"

#include <QGridLayout>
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

// A double click continues the gesture of its first click, so that it is one undo step.
void TintWheel::mouseDoubleClickEvent(QMouseEvent *)
{
    request(m_hue, 0);
}

void TintWheel::request(double hue, double strength)
{
    if (hue != m_hue || strength != m_strength)
        emit edited(hue, strength, std::exchange(m_gesture, Gesture::Continues));
}

GradingControl::GradingControl(Document &document, const Instance &instance, const Parameter &balance)
    : m_document(document), m_instance(instance), m_balance(Control::create(balance))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (const QString &range : QStringList{"shadows", "midtones", "highlights"}) {
        auto *wheel = new TintWheel(findOperatorType(instance.id)->parameter(range + "_hue")->group);
        wheel->setObjectName(range);
        connect(wheel, &TintWheel::edited, this,
                [this, &document, range](double hue, double strength, Gesture gesture) {
                    document.setValues(m_instance, {{range + "_hue", hue}, {range + "_strength", strength}}, gesture);
                });
        grid->addWidget(wheel, 0, int(m_wheels.size()));
        m_wheels.push_back(wheel);
    }
    grid->addWidget(m_balance, 1, 0, 1, -1);
    connect(m_balance, &Control::edited, this, &Control::edited);
}

void GradingControl::present(const State &state)
{
    m_balance->present(state);
    const Settings settings = m_document.settings(m_instance);
    for (TintWheel *wheel : m_wheels)
        wheel->present(numberIn(settings, wheel->objectName() + "_hue"),
                       numberIn(settings, wheel->objectName() + "_strength"));
}

} // namespace calotype
