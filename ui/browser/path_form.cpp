#include "ui/browser/path_form.h"

#include "ui/context/token_button.h"
#include "ui/widgets/buttons.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>

namespace calotype {

PathForm::PathForm()
{
    setHorizontalSpacing(16);
    setVerticalSpacing(8);
}

void PathForm::addField(const QString &label, const QString &name, QWidget *field, QWidget *button)
{
    auto *caption = new QLabel(label);
    caption->setBuddy(field);
    // The underline of an accelerator undoes kerning, which the hint allows for: "To" would be cut.
    caption->setMinimumWidth(caption->sizeHint().width() + 4);
    field->setObjectName(name);
    field->setAccessibleName(QString(label).remove('&'));
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(field, button ? 1 : 0);
    if (button) {
        button->setObjectName(name + "Button");
        row->addWidget(button);
    } else {
        row->addStretch();
    }
    addRow(caption, row);
}

void PathForm::addFolder(const QString &label, const QString &name, QLineEdit *line, QWidget *field)
{
    QToolButton *button = iconButton("open", tr("Choose the folder"));
    line->setObjectName(name);
    addField(label, field ? name + "Box" : name, field ? field : line, button);
    button->setObjectName(name + "Button");
    connect(button, &QToolButton::clicked, line, [line] {
        askFolder(line->window(), tr("Choose the folder"), typedFolder(*line),
                  [line](const QString &folder) { line->setText(folder); });
    });
}

void PathForm::addPattern(const QString &label, const QString &name, QLineEdit *line)
{
    addField(label, name, line, tokenButton(line, {"copy"})); // Virtual copies have no files to name.
}

QString typedFolder(const QLineEdit &line)
{
    QString text = line.text();
    // A card's name may end in a space.
    if (!QFileInfo::exists(text))
        text = text.trimmed();
    if (text == "~" || text.startsWith("~/"))
        text[0] = '.';
    return text.isEmpty() ? text : QDir::cleanPath(QDir::home().filePath(text));
}

void askFolder(QWidget *parent, const QString &title, const QString &start,
               const std::function<void(const QString &)> &receiver)
{
    auto *dialog = new QFileDialog(parent, title, start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, receiver);
    dialog->open();
}

} // namespace calotype
