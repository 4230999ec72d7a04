#include "ui/widgets/value_editor.h"

#include "ui/widgets/keys.h"
#include "ui/widgets/slider_scale.h"

#include <QKeyEvent>

namespace calotype {

ValueEditor::ValueEditor(const SliderScale &scale, QWidget *slider) : QLineEdit(slider), m_scale(scale)
{
    setObjectName("typedValue");
    setAlignment(Qt::AlignRight);
    hide();
}

void ValueEditor::begin(double value, const QRect &place)
{
    setAccessibleName(parentWidget()->accessibleName());
    setGeometry(place);
    setText(m_scale.number(value));
    selectAll();
    show();
    setFocus();
}

void ValueEditor::abandon()
{
    setModified(false);
    if (hasFocus() && !leaveKeysToPage(*this))
        parentWidget()->setFocus();
    hide();
}

void ValueEditor::accept()
{
    // Text that was left alone would only round the value.
    const std::optional<double> value = isModified() ? m_scale.parse(text()) : std::nullopt;
    abandon();
    if (value)
        emit entered(*value);
}

void ValueEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        abandon();
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        emit nudged(event->key() == Qt::Key_Up ? 1 : -1, event->modifiers());
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QLineEdit::keyPressEvent(event);
    else if (m_scale.parse(text()))
        accept();
    else
        selectAll();
    event->accept(); // Or the slider underneath would act on it too.
}

void ValueEditor::focusOutEvent(QFocusEvent *event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        accept();
}

} // namespace calotype
