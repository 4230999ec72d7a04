#include "ui/export/export_dialog.h"

#include "pipeline/core/error.h"
#include "pipeline/export/destinations.h"
#include "pipeline/export/saved_settings.h"
#include "ui/browser/bitmap_image.h"
#include "ui/context/app_context.h"
#include "ui/export/export_form.h"
#include "ui/export/finishing_form.h"
#include "ui/export/settings_picker.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace calotype {

ExportDialog::ExportDialog(const AppContext &app)
    : QDialog(&app.window), m_picker(new SettingsPicker), m_form(new ExportForm(tr("&Settings"), m_picker)),
      m_finishing(new FinishingForm), m_pane(new PreviewPane(app.screen, {420, 290})),
      m_pixels(new PlainLabel({}, "quiet")), m_heading(new PlainLabel({}, "heading")), m_message(paragraph()),
      m_pictures(app)
{
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    m_form->setMinimumWidth(540);
    m_finishing->setFixedWidth(m_pane->width());
    m_pixels->setObjectName("pixels");
    m_pixels->setAlignment(Qt::AlignCenter);
    m_pixels->setFixedWidth(m_pane->width());
    m_heading->setObjectName("heading");
    m_heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_message->setObjectName("message");

    auto *buttons = new QDialogButtonBox;
    addCancelButton(*buttons);
    m_start = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    m_start->setObjectName("start");
    m_start->setDefault(true);

    auto *right = new QVBoxLayout;
    right->setSpacing(8);
    right->addWidget(m_pane);
    right->addWidget(m_pixels);
    right->addStretch();
    right->addWidget(m_finishing);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(20, 16, 20, 16);
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(12);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->addWidget(m_heading, 0, 0, 1, 2);
    grid->addWidget(m_form, 1, 0);
    grid->addLayout(right, 1, 1);
    grid->addWidget(m_message, 2, 0, 1, 2);
    grid->addWidget(buttons, 3, 0, 1, 2);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_form, &ExportForm::edited, this, &ExportDialog::refresh);
    connect(m_finishing, &FinishingForm::edited, this, &ExportDialog::refresh);
    connect(&m_pictures, &PreviewPictures::changed, this, &ExportDialog::refresh);
    connect(m_picker, &SettingsPicker::chosen, this, &ExportDialog::showSettings);
    connect(m_picker, &SettingsPicker::failed, this, &ExportDialog::complain);
}

void ExportDialog::openFor(const std::vector<Photo> &photos, QSize pictureSize, const ExportSettings &settings,
                           const QStringList &others)
{
    m_photos = photos;
    m_pictureSize = pictureSize;
    m_heading->setText(photos.size() == 1 ? photos.front().name() : tr("%n photo(s)", nullptr, int(photos.size())));
    m_form->setPhoto(photos.front());
    m_form->setOthers(others);
    m_pane->setPicture({});
    m_pixels->clear();
    open();
    m_pictures.want({photos.front()}, 2 * m_pane->room().width());
    showSettings(settings);
    m_picker->setFocus();
}

void ExportDialog::done(int result)
{
    m_pictures.want({}, 0);
    QDialog::done(result);
}

ExportSettings ExportDialog::settings() const
{
    ExportSettings settings = m_form->settings();
    m_finishing->addTo(settings);
    return settings;
}

QStringList ExportDialog::others() const
{
    return m_form->others();
}

void ExportDialog::showSettings(const ExportSettings &settings)
{
    m_form->setSettings(settings);
    m_finishing->setSettings(settings);
    refresh();
}

void ExportDialog::complain(const QString &error)
{
    m_message->setText(error);
    m_message->setVisible(!error.isEmpty());
}

void ExportDialog::refresh()
{
    if (m_pictures.count() == 0)
        return;
    const ExportSettings chosen = settings();
    m_picker->follow(chosen);
    Batch first;
    const QString wrongName = failureOf([&] { NamePattern{chosen.value("name")}; });
    const std::vector<BatchPhoto> example{{m_photos.front(), m_pictures.at(0).annotations}};
    const QString wrong = !wrongName.isEmpty() ? wrongName : failureOf([&] {
        const std::vector<Batch> batches = savedSettings::batchesFor(chosen, others());
        refuseSharedFiles(batches, example);
        first = batches.front();
    });
    m_start->setEnabled(wrong.isEmpty());
    if (!wrong.isEmpty()) {
        m_form->showExample(wrongName, true);
        complain(wrongName.isEmpty() ? wrong : QString());
        return;
    }

    first.photos = example;
    const Destinations destinations(first);
    m_form->showExample(QDir::toNativeSeparators(destinations.pathOf(0)), false);
    // Only a warning, as the other photos may not have this problem.
    complain(failureOf([&] {
        preview(first);
        destinations.admit(0);
    }));
}

void ExportDialog::preview(const Batch &batch)
{
    const PreviewPictures::Picture &picture = m_pictures.at(0);
    const QSize full = picture.fullSize.isEmpty() ? m_pictureSize : picture.fullSize;
    m_pane->setPicture({}, picture.error);
    m_pixels->clear();
    if (full.isEmpty())
        return;
    const ExportLayout layout = batch.finishing.sizing.layoutFor(full);
    QStringList facts{tr("%1 × %2 pixels").arg(layout.size.width()).arg(layout.size.height())};
    if (layout.ppi) {
        const bool isInInches = settings().value("size").endsWith("in");
        const QSizeF size = QSizeF(layout.size) / *layout.ppi * (isInInches ? 1 : 2.54);
        facts += (isInInches ? tr("%1 × %2 in at %3 ppi") : tr("%1 × %2 cm at %3 ppi"))
                     .arg(locale().toString(size.width(), 'f', 1), locale().toString(size.height(), 'f', 1))
                     .arg(*layout.ppi);
    }
    m_pixels->setText(facts.join(", "));
    if (picture.pixels.isNull())
        return;

    // On a copy, which is on white if the format has no transparency.
    const Bitmap copy(picture.pixels.size(), 4, Sample::UInt8);
    QImage view(copy.row<uchar>(0), copy.size().width(), copy.size().height(), QImage::Format_RGBA8888);
    view.fill(findFormat(batch.options.format).keepsAlpha ? Qt::transparent : Qt::white);
    QPainter(&view).drawImage(0, 0, imageOf(picture.pixels));
    const QSize shown = layout.size.scaled(m_pane->room(), Qt::KeepAspectRatio);
    m_pane->setPicture(imageOf(batch.finishing.appliedTo(
        copy, {}, layout.scaledTo(std::max({shown.width(), shown.height(), 1})), Sample::UInt8, false)));
}

} // namespace calotype
