#include "ui/shell/dialog_parts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>

namespace calotype {

QLabel *paragraph(const QString &text, const char *role)
{
    auto *label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("role", QString::fromLatin1(role));
    return label;
}

QWidget *closeButtonFor(QDialog &dialog)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

} // namespace calotype
