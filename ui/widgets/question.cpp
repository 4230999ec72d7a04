#include "ui/widgets/question.h"

#include "pipeline/core/text.h"
#include "ui/widgets/theme.h"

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

} // namespace calotype
