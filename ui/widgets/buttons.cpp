#include "ui/widgets/buttons.h"

#include "pipeline/core/text.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>

namespace calotype {

QToolButton *iconButton(const QString &icon, const QString &name)
{
    auto *button = new QToolButton;
    button->setIcon(theme::icon(icon));
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

QToolButton *actionButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    return button;
}

QPushButton *panelButton(const QString &icon, const QString &text)
{
    auto *button = new QPushButton(theme::icon(icon), ' ' + text);
    button->setAccessibleName(text);
    button->setProperty("role", "panel");
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QCheckBox *switchButton(const QString &name)
{
    auto *button = new QCheckBox;
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void addToButtonRow(QBoxLayout &row, QPushButton *button)
{
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.addWidget(button, button->sizeHint().width());
}

void addCancelButton(QDialogButtonBox &buttons)
{
    QPushButton *cancel = buttons.addButton(Text::tr("Cancel"), QDialogButtonBox::RejectRole);
    cancel->setObjectName("cancel");
    cancel->setAutoDefault(false);
}

QWidget *closeButtonFor(QDialog &dialog)
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

} // namespace calotype
