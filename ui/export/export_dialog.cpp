#include "ui/export/export_dialog.h"

#include "pipeline/core/error.h"
#include "pipeline/export/destinations.h"
#include "ui/export/export_form.h"
#include "ui/export/settings_picker.h"
#include "ui/widgets/plain_label.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QPushButton>
#include <QVBoxLayout>

namespace calotype {

ExportDialog::ExportDialog(QWidget *parent)
    : QDialog(parent), m_picker(new SettingsPicker), m_form(new ExportForm(tr("&Settings"), m_picker)),
      m_heading(new PlainLabel({}, "heading")), m_message(paragraph())
{
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    m_form->setMinimumWidth(540);
    m_heading->setObjectName("heading");
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_message->setObjectName("message");

    auto *buttons = new QDialogButtonBox;
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setObjectName("cancel");
    m_start = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("start");
    m_start->setDefault(true);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->setSizeConstraint(QLayout::SetFixedSize);
    for (QWidget *part : std::initializer_list<QWidget *>{m_heading, m_form, m_message, buttons})
        column->addWidget(part);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_form, &ExportForm::edited, this, &ExportDialog::refresh);
    connect(m_picker, &SettingsPicker::chosen, this, &ExportDialog::showSettings);
    connect(m_picker, &SettingsPicker::failed, this, &ExportDialog::complain);
}

void ExportDialog::openFor(const std::vector<Photo> &photos, QSize pictureSize, const ExportSettings &settings)
{
    m_photos = photos;
    m_annotations = {};
    m_heading->setText(photos.size() == 1 ? photos.front().name() : tr("%n photo(s)", nullptr, int(photos.size())));
    m_form->setPhoto(photos.front());
    m_form->setPictureSize(pictureSize);
    open();
    showSettings(settings);
    m_picker->setFocus();
}

void ExportDialog::setAnnotations(const Photo &photo, const Annotations &annotations)
{
    if (!isVisible() || photo != m_photos.front())
        return;
    m_annotations = annotations;
    refresh();
}

ExportSettings ExportDialog::settings() const
{
    return m_form->settings();
}

void ExportDialog::showSettings(const ExportSettings &settings)
{
    m_form->setSettings(settings);
    refresh();
}

void ExportDialog::complain(const QString &error)
{
    m_message->setText(error);
    m_message->setVisible(!error.isEmpty());
}

void ExportDialog::refresh()
{
    const ExportSettings chosen = settings();
    m_picker->follow(chosen);
    Batch first{.photos = {{m_photos.front(), m_annotations}}};
    const QString wrongName = failureOf([&] { NamePattern{chosen.value("name")}; });
    const QString wrong = !wrongName.isEmpty() ? wrongName : failureOf([&] {
        first.target = chosen.target();
        first.options = chosen.options();
    });
    m_start->setEnabled(wrong.isEmpty());
    if (!wrong.isEmpty()) {
        m_form->showExample(wrongName, true);
        complain(wrongName.isEmpty() ? wrong : QString());
        return;
    }

    const Destinations destinations(first);
    m_form->showExample(QDir::toNativeSeparators(destinations.pathOf(0)), false);
    // Only a warning, as the other photos may not have this problem.
    complain(failureOf([&] { destinations.admit(0); }));
}

} // namespace calotype
