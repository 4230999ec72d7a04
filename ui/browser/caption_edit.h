#pragma once

#include <QPlainTextEdit>

namespace calotype {

// A few lines of text that end as a QLineEdit's one does. Shift+Enter starts a new line.
class CaptionEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    CaptionEdit();

    // Unlike the plain text, it keeps no-break spaces.
    QString text() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void editingFinished();
    void returnPressed();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
};

} // namespace calotype
