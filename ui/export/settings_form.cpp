#include "ui/export/settings_form.h"

#include "ui/widgets/option_box.h"
#include "ui/widgets/plain_label.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace calotype {

SettingsForm::SettingsForm() : m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setHorizontalSpacing(16);
    m_layout->setVerticalSpacing(8);
}

void SettingsForm::addRow(const QString &label, const QString &name, QWidget *field, const QWidgetList &companions)
{
    auto *caption = new QLabel(label);
    caption->setBuddy(field);
    describe(field, name, QString(label).remove('&'));
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(field, 1);
    for (QWidget *companion : companions)
        row->addWidget(companion);
    m_layout->addRow(caption, row);
}

void SettingsForm::addGap()
{
    m_layout->addItem(new QSpacerItem(0, 6));
}

void SettingsForm::describe(QWidget *field, const QString &name, const QString &label)
{
    field->setObjectName(name);
    field->setAccessibleName(label);
}

QSpinBox *SettingsForm::numberField(int low, int high, int value)
{
    auto *field = new QSpinBox;
    // The theme hides its buttons. Under a style sheet, Qt 6.12 leaves the text of a box with NoButtons one pixel of
    // width, and ignores the padding at the sides.
    field->findChild<QLineEdit *>()->setTextMargins(6, 0, 6, 0);
    field->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    field->setRange(low, high);
    field->setValue(value);
    return field;
}

QLineEdit *SettingsForm::textField(const QString &placeholder, const QString &tip)
{
    auto *field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    if (!tip.isEmpty())
        field->setToolTip(plainTip(tip));
    return field;
}

void SettingsForm::choose(OptionBox &box, const QString &key, const std::vector<Option> &options)
{
    box.setValue(keysOf(options).contains(key) ? key : options.front().key);
    box.refill();
}

} // namespace calotype
