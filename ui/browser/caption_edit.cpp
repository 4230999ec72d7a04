#include "ui/browser/caption_edit.h"

namespace calotype {

CaptionEdit::CaptionEdit()
{
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize CaptionEdit::sizeHint() const
{
    constexpr int lines = 3;
    const int margins = 2 * int(document()->documentMargin()) + 6;
    return {0, lines * fontMetrics().lineSpacing() + margins};
}

void CaptionEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QPlainTextEdit::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        insertPlainText("\n");
    } else {
        emit editingFinished();
        emit returnPressed();
    }
}

void CaptionEdit::focusOutEvent(QFocusEvent *event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        emit editingFinished();
}

QString CaptionEdit::text() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

} // namespace calotype
