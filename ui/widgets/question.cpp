#include "ui/widgets/question.h"

#include "pipeline/core/text.h"
#include "ui/widgets/theme.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace calotype {

bool confirmLoss(QWidget *parent, const QString &text, const QString &verb)
{
    QMessageBox box(parent);
    box.setWindowTitle(verb);
    box.setIconPixmap(theme::icon("warning").pixmap({32, 32}, parent->devicePixelRatioF()));
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    const QPushButton *proceed = box.addButton(verb, QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(Text::tr("Cancel"), QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == proceed;
}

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
