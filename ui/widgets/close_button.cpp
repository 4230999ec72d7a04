#include "ui/widgets/close_button.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace calotype {

QWidget *closeButtonFor(QDialog &dialog)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

} // namespace calotype
