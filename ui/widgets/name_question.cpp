#include "ui/widgets/name_question.h"

#include "pipeline/core/text.h"

#include <QInputDialog>
#include <QLineEdit>

namespace calotype {

void askName(QWidget *parent, const QString &title, const QString &suggestion,
             const std::function<void(const QString &)> &receiver)
{
    auto *dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(Text::tr("Name"));
    dialog->setTextValue(suggestion);
    auto *field = dialog->findChild<QLineEdit *>();
    field->setMaxLength(longestName);
    field->setAccessibleName(Text::tr("Name"));
    field->setMinimumWidth(16 * field->fontMetrics().height());
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [receiver](const QString &text) {
        if (const QString name = text.simplified(); !name.isEmpty())
            receiver(name);
    });
    dialog->open();
}

} // namespace calotype
