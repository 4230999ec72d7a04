#include "ui/widgets/slider.h"

#include "ui/widgets/keys.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/value_editor.h"

#include <QAccessible>
#include <QAccessibleWidget>
#include <QMouseEvent>
#include <QPainter>

namespace calotype {
namespace {

constexpr double handleRadius = 5;
constexpr double fineRatio = 0.1;
constexpr std::chrono::milliseconds nudgePause{1000};

// A sidecar of another version may hold anything.
double numberIn(const Value &value, double otherwise)
{
    const auto *number = std::get_if<double>(&value);
    return number ? *number : otherwise;
}

bool startsNumber(const QString &text)
{
    return text.size() == 1 && (text.front().isDigit() || QStringView(u"+-.,").contains(text));
}

class AccessibleSlider : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    explicit AccessibleSlider(Slider *slider) : QAccessibleWidget(slider, QAccessible::Slider) {}

    static QAccessibleInterface *create(const QString &, QObject *object)
    {
        auto *slider = qobject_cast<Slider *>(object);
        return slider ? new AccessibleSlider(slider) : nullptr;
    }

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Value ? slider().valueText() : QAccessibleWidget::text(kind);
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface *>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    QVariant currentValue() const override { return slider().value(); }
    QVariant minimumValue() const override { return slider().scale().limits().low; }
    QVariant maximumValue() const override { return slider().scale().limits().high; }
    QVariant minimumStepSize() const override { return slider().scale().stepAt(slider().value(), false); }
    void setCurrentValue(const QVariant &value) override { slider().enter(slider().scale().rounded(value.toDouble())); }

private:
    Slider &slider() const { return *static_cast<Slider *>(widget()); }
};

} // namespace

Slider::Slider(const Parameter &parameter)
    : m_label(parameter.label), m_scale(parameter), m_trackColours(parameter.trackColours),
      m_editor(new ValueEditor(m_scale, this))
{
    makeSlidersAccessible();
    setAccessibleName(m_label);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    keepKeys(*this, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Backspace, Qt::Key_Delete,
                     Qt::Key_Return, Qt::Key_Enter});
    connect(m_editor, &ValueEditor::entered, this, &Slider::enter);
    connect(m_editor, &ValueEditor::nudged, this, [this](int steps, Qt::KeyboardModifiers modifiers) {
        const QRect place = m_editor->geometry();
        nudge(steps, modifiers);
        m_editor->begin(m_value, place);
    });
}

void Slider::enter(double value)
{
    endGesture();
    request(value);
}

void Slider::present(const State &state)
{
    const double before = m_value;
    m_standard = numberIn(state.standard, 0);
    m_value = numberIn(state.value, m_standard);
    m_isActive = state.isActive;
    if (m_value != before) {
        m_editor->abandon();
        QAccessibleValueChangeEvent change(this, m_value);
        QAccessible::updateAccessibility(&change);
    }
    update();
}

void Slider::setMarked(bool marked)
{
    if (std::exchange(m_isMarked, marked) != marked)
        update();
}

QSize Slider::sizeHint() const
{
    return {160, textRow().height() + 14};
}

QRectF Slider::track() const
{
    return {inset, textRow().height() + 5.0, width() - 2.0 * inset, 2};
}

QRect Slider::textRow() const
{
    return {inset, 0, width() - 2 * inset, fontMetrics().height() + 6};
}

QRect Slider::numberBox() const
{
    QRect box = textRow();
    box.setLeft(box.right() - fontMetrics().horizontalAdvance(valueText()) - 12);
    return box;
}

QPointF Slider::pointOf(double value) const
{
    return {track().left() + m_scale.positionOf(value) * track().width(), track().center().y()};
}

bool Slider::event(QEvent *event)
{
    if (offersPlainKey(*event) && startsNumber(static_cast<QKeyEvent *>(event)->text())) {
        event->accept();
        return true;
    }
    return Control::event(event);
}

void Slider::paintTrack(QPainter &painter) const
{
    const QPointF home = pointOf(m_standard);
    painter.fillRect(track(), theme::line);
    painter.fillRect(QRectF(std::round(home.x()), home.y() - 3, 1, 6), theme::faint);
    if (m_trackColours.size() < 2) {
        painter.fillRect(QRectF(home - QPointF(0, 1), handle() + QPointF(0, 1)).normalized(),
                         m_isActive ? theme::accent : theme::faint);
        return;
    }
    // Thin and greyed, so that a column of them does not sway the eye's sense of the photo's colours.
    QLinearGradient colours(track().topLeft(), track().topRight());
    for (std::size_t index = 0; index < m_trackColours.size(); ++index)
        colours.setColorAt(double(index) / double(m_trackColours.size() - 1), QColor::fromRgb(m_trackColours[index]));
    painter.setOpacity(m_isActive ? 0.8 : 0.6);
    painter.fillRect(track(), colours);
    painter.setOpacity(1);
}

void Slider::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const bool isLit = hasFocus() || underMouse();
    painter.setPen(hasFocus() || m_isMarked ? theme::accent : isLit ? theme::bright : theme::muted);
    painter.drawText(textRow(), Qt::AlignVCenter,
                     fontMetrics().elidedText(m_label, Qt::ElideRight, numberBox().left() - inset));
    painter.setPen(m_isActive ? theme::text : theme::muted);
    painter.drawText(textRow(), Qt::AlignVCenter | Qt::AlignRight, valueText());

    paintTrack(painter);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(hasFocus() || m_isMarked ? theme::accent : theme::panel, 1.5));
    painter.setBrush(isLit ? theme::bright : m_isActive ? theme::text : theme::muted);
    painter.drawEllipse(handle(), handleRadius, handleRadius);
}

void Slider::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    leaveKeysToPage(*this);
    endGesture();
    const QPointF point = event->position();
    m_drag = {point.x(), m_scale.positionOf(m_value)};
    // A press on the bare track fetches the handle. Anywhere else it takes hold of it where it is.
    const bool isOnBareTrack = point.y() > textRow().bottom() && std::abs(point.x() - handle().x()) > 2 * handleRadius;
    if (isOnBareTrack && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_drag = {point.x(), (point.x() - track().left()) / track().width(), true};
        request(m_scale.valueAt(m_drag->position));
    }
}

void Slider::mouseMoveEvent(QMouseEvent *event)
{
    constexpr double tremor = 2;
    if (!m_drag || (!m_drag->hasMoved && std::abs(event->position().x() - m_drag->x) < tremor))
        return;
    const double distance = (event->position().x() - m_drag->x) / track().width();
    const double ratio = event->modifiers().testFlag(Qt::ShiftModifier) ? fineRatio : 1;
    m_drag = {event->position().x(), m_drag->position + distance * ratio, true};
    request(m_scale.valueAt(m_drag->position));
}

void Slider::mouseReleaseEvent(QMouseEvent *event)
{
    if (m_drag && !m_drag->hasMoved && numberBox().contains(event->position().toPoint()))
        startTyping();
    m_drag.reset();
}

// It goes on with the gesture of its first click, which may have moved the handle.
void Slider::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        request(m_standard);
}

void Slider::wheelEvent(QWheelEvent *event)
{
    // The bare wheel always scrolls the panel, wherever the pointer and the focus happen to be.
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        event->ignore();
        return;
    }
    m_wheelAngle += event->angleDelta().y();
    nudge(m_wheelAngle / QWheelEvent::DefaultDeltasPerStep, event->modifiers());
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

void Slider::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Down:
        nudge(-1, event->modifiers());
        break;
    case Qt::Key_Right:
    case Qt::Key_Up:
        nudge(1, event->modifiers());
        break;
    case Qt::Key_Backspace:
    case Qt::Key_Delete:
        enter(m_standard);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        startTyping();
        break;
    default:
        if (startsNumber(event->text())) {
            startTyping();
            m_editor->insert(event->text());
        } else {
            event->ignore();
        }
    }
}

void Slider::startTyping()
{
    QRect place = textRow().adjusted(0, 1, 4, -1);
    place.setLeft(std::min(numberBox().left(), place.right() - 72));
    m_editor->begin(m_value, place);
}

void Slider::nudge(int steps, Qt::KeyboardModifiers modifiers)
{
    if (steps == 0)
        return;
    if (m_nudging.hasExpired())
        endGesture();
    m_nudging.setRemainingTime(nudgePause);
    request(m_scale.nudged(m_value, steps, modifiers.testFlag(Qt::ShiftModifier)));
}

void Slider::endGesture()
{
    m_gesture = Gesture::Begins;
    m_nudging = {};
}

void Slider::request(double value)
{
    if (value != m_value)
        emit edited(value, std::exchange(m_gesture, Gesture::Continues));
}

void makeSlidersAccessible()
{
    QAccessible::installFactory(&AccessibleSlider::create);
}

} // namespace calotype
