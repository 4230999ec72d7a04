#include "ui/export/export_form.h"

#include "pipeline/engine/raster.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/plain_label.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace calotype {
namespace {

const Format *formatOfName(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix();
    for (const Format &format : writableFormats())
        if (format.suffixes.contains(suffix, Qt::CaseInsensitive))
            return &format;
    return nullptr;
}

QString withEnding(const QString &path, const Format &format)
{
    const Format *named = formatOfName(path);
    if (named == &format)
        return path;
    return (named ? path.left(path.lastIndexOf('.')) : path) + '.' + format.suffixes.front();
}

std::vector<Option> formatOptions()
{
    std::vector<Option> options;
    for (const Format &format : writableFormats())
        options.push_back({format.name, format.label});
    return options;
}

QString keyOf(const Depth &depth)
{
    return QString::number(depth.bits);
}

std::vector<Option> depthOptions(const Format &format)
{
    std::vector<Option> options;
    for (const Depth &depth : format.depths) {
        const QString label =
            depth.sample == Sample::Float32 ? ExportForm::tr("%1-bit float") : ExportForm::tr("%1-bit");
        options.push_back({keyOf(depth), label.arg(depth.bits)});
    }
    return options;
}

std::vector<Option> profileOptions()
{
    std::vector<Option> options;
    for (const QString &name : Profile::names())
        options.push_back({name, Profile::label(name)});
    return options;
}

std::vector<Option> sizeOptions()
{
    return {{"full", ExportForm::tr("Full size")}, {"edge", ExportForm::tr("Long edge")}};
}

QSpinBox *numberField(int low, int high, int value)
{
    auto *field = new QSpinBox;
    field->setButtonSymbols(QSpinBox::NoButtons);
    field->setCorrectionMode(QSpinBox::CorrectToNearestValue);
    field->setRange(low, high);
    field->setValue(value);
    return field;
}

} // namespace

ExportForm::ExportForm(QWidget *parent)
    : QWidget(parent), m_layout(new QFormLayout(this)), m_destination(new QLineEdit),
      m_format(new OptionBox(formatOptions)), m_depth(new OptionBox([this] { return depthOptions(format()); })),
      m_dither(new QCheckBox), m_quality(numberField(1, 100, ExportOptions().quality)),
      m_profile(new OptionBox(profileOptions)), m_size(new OptionBox(sizeOptions)),
      m_longEdge(numberField(1, 99999, 2048)), m_result(new PlainLabel({}, "quiet")),
      m_sharpening(new OptionBox(sharpeningOptions)), m_metadata(new OptionBox(metadataOptions))
{
    m_format->setValue(ExportOptions().format);
    m_depth->setValue(keyOf(format().depths.front()));
    m_dither->setToolTip(tr("Hides the steps that 8 bits leave in smooth tones"));
    m_dither->setChecked(ExportOptions().dithers);
    m_quality->setToolTip(tr("At 100, WebP and JPEG XL are lossless"));
    m_sharpening->setValue("none");
    m_sharpening->setToolTip(tr("Restores the crispness that scaling down takes away. The canvas does not show it"));
    m_metadata->setValue("all");
    // Relative to the root, a chosen profile stays right for a photo in any folder.
    m_profile->offerFiles(tr("ICC profiles (*.icc *.icm)"), QDir::rootPath());
    m_profile->setValue("srgb");
    m_size->setValue("full");
    m_longEdge->setSuffix(' ' + symbolOf(Unit::Pixels));
    m_longEdge->setObjectName("longEdge");
    m_longEdge->setAccessibleName(tr("Long edge"));

    QToolButton *browseButton = iconButton("open", tr("Choose where to save"));
    m_layout->setContentsMargins({});
    m_layout->setHorizontalSpacing(16);
    m_layout->setVerticalSpacing(10);
    addRow(tr("Save &as"), "destination", m_destination, browseButton);
    addRow(tr("&Format"), "format", m_format);
    addRow(tr("&Depth"), "depth", m_depth);
    addRow(tr("Di&ther"), "dither", m_dither);
    addRow(tr("&Quality"), "quality", m_quality);
    addRow(tr("Colour &profile"), "profile", m_profile);
    addRow(tr("&Size"), "size", m_size, m_longEdge);
    m_layout->addRow(QString(), m_result);
    addRow(tr("S&harpening"), "sharpening", m_sharpening);
    addRow(tr("&Metadata"), "metadata", m_metadata);
    setFocusProxy(m_destination);

    connect(browseButton, &QToolButton::clicked, this, &ExportForm::browse);
    connect(m_destination, &QLineEdit::textChanged, this, &ExportForm::followDestination);
    connect(m_format, &OptionBox::chosen, this, &ExportForm::followFormat);
    connect(m_depth, &OptionBox::chosen, this, &ExportForm::refresh);
    connect(m_size, &OptionBox::chosen, this, &ExportForm::refresh);
    connect(m_longEdge, &QSpinBox::valueChanged, this, &ExportForm::refresh);
}

void ExportForm::addRow(const QString &label, const QString &name, QWidget *field, QWidget *companion)
{
    auto *caption = new QLabel(label);
    caption->setBuddy(field);
    field->setObjectName(name);
    field->setAccessibleName(QString(label).remove('&'));
    auto *row = new QHBoxLayout;
    row->addWidget(field, 1);
    if (companion)
        row->addWidget(companion);
    m_layout->addRow(caption, row);
}

void ExportForm::setPhoto(const QString &path, QSize pictureSize)
{
    m_pictureSize = pictureSize;
    if (path != m_photo) {
        const QFileInfo photo(path);
        const QString lastFolder = QFileInfo(destination()).path();
        const bool wentElsewhere = !destination().isEmpty() && lastFolder != QFileInfo(m_photo).path();
        const QString stem = photo.completeBaseName();
        const QString name = formatOfName(path) ? tr("%1-edited").arg(stem) : stem;
        const QDir folder(wentElsewhere ? lastFolder : photo.path());
        m_photo = path;
        m_destination->setText(QDir::toNativeSeparators(folder.filePath(name + '.' + format().suffixes.front())));
    }
    refresh();
}

QString ExportForm::destination() const
{
    const QString typed = QDir::fromNativeSeparators(m_destination->text().trimmed());
    if (QFileInfo(typed).fileName().isEmpty())
        return {};
    return QDir::cleanPath(QFileInfo(m_photo).dir().absoluteFilePath(withEnding(typed, format())));
}

ExportOptions ExportForm::options() const
{
    const QString profile = m_profile->value();
    return {.format = format().name,
            .sample = depth().sample,
            .bits = depth().bits,
            .quality = m_quality->value(),
            .profile = Profile::named(Profile::names().contains(profile) ? profile : QDir::root().filePath(profile)),
            .longEdge = m_size->value() == "edge" ? m_longEdge->value() : 0,
            .sharpening = OutputSharpening(m_sharpening->currentIndex()),
            .dithers = m_dither->isChecked(),
            .metadata = KeptMetadata(m_metadata->currentIndex())};
}

const Format &ExportForm::format() const
{
    return findFormat(m_format->value());
}

const Depth &ExportForm::depth() const
{
    return *std::ranges::find(format().depths, m_depth->value(), keyOf);
}

void ExportForm::browse()
{
    // Whether to overwrite is asked once, when the export starts.
    const QString path = QFileDialog::getSaveFileName(this, tr("Save as"), destination(), {}, nullptr,
                                                      QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        m_destination->setText(QDir::toNativeSeparators(path));
}

void ExportForm::followDestination()
{
    if (const Format *named = formatOfName(m_destination->text().trimmed()); named && named != &format()) {
        m_format->setValue(named->name);
        followFormat();
    }
}

void ExportForm::followFormat()
{
    m_depth->setValue(keyOf(format().depths.front()));
    m_depth->refill();
    if (const QString typed = m_destination->text().trimmed(); !typed.isEmpty() && formatOfName(typed) != &format())
        m_destination->setText(withEnding(typed, format()));
    refresh();
}

void ExportForm::refresh()
{
    const bool isScaled = m_size->value() == "edge";
    m_depth->setEnabled(format().depths.size() > 1);
    m_dither->setEnabled(depth().sample == Sample::UInt8);
    m_quality->setEnabled(format().hasQuality);
    m_longEdge->setVisible(isScaled);
    const QSize size = isScaled ? Raster::fitting(m_pictureSize, m_longEdge->value()).size() : m_pictureSize;
    m_result->setText(tr("%1 × %2 pixels").arg(size.width()).arg(size.height()));
}

} // namespace calotype
