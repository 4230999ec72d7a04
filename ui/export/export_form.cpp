#include "ui/export/export_form.h"

#include "pipeline/core/error.h"
#include "pipeline/engine/headroom.h"
#include "pipeline/export/saved_settings.h"
#include "ui/browser/path_form.h"
#include "ui/context/token_button.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/plain_label.h"

#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QStyle>

namespace calotype {
namespace {

// "Report a failure" is offered only on the command line.
std::vector<Option> existingOptions()
{
    std::vector<Option> options = collisionOptions();
    options.erase(options.begin() + int(Collision::Fail));
    return options;
}

std::vector<Option> formatOptions()
{
    std::vector<Option> options;
    for (const Format &format : writableFormats())
        options.push_back({format.name, format.label});
    return options;
}

// The default has no key.
std::vector<Option> depthOptions(const Format &format)
{
    std::vector<Option> options;
    for (const Depth &depth : format.depths) {
        const QString label =
            depth.sample == Sample::Float32 ? ExportForm::tr("%1-bit float") : ExportForm::tr("%1-bit");
        options.push_back({options.empty() ? QString() : QString::number(depth.bits), label.arg(depth.bits)});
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
    return {{"full", ExportForm::tr("Full size")},
            {"edge", ExportForm::tr("Long edge")},
            {"box", ExportForm::tr("Within a box")},
            {"paper", ExportForm::tr("On paper")}};
}

// Nothing unless the field can take it as it is.
std::optional<int> numberFor(const QSpinBox &field, const QString &text)
{
    const int number = text.toInt();
    return number >= field.minimum() && number <= field.maximum() ? std::optional(number) : std::nullopt;
}

} // namespace

ExportForm::ExportForm(const QString &topLabel, QWidget *top)
    : m_also(new QPushButton), m_folder(new QLineEdit), m_name(new QLineEdit), m_example(new PlainLabel({}, "quiet")),
      m_existing(new OptionBox(existingOptions)), m_format(new OptionBox(formatOptions)),
      m_depth(new OptionBox([this] { return depthOptions(format()); })), m_quality(numberField(1, 100, 1)),
      m_maxSize(textField(tr("No limit"), tr("Such as 500kB or 2MB. The quality is lowered until the file fits"))),
      m_profile(new OptionBox(profileOptions)), m_size(new OptionBox(sizeOptions)),
      m_longEdge(numberField(1, ExportSettings::longestEdge, 2048)), m_box(textField("1920x1080")),
      m_paper(textField("15x10cm")),
      m_ppi(textField(QString::number(Sizing::usualPpi), tr("Pixels for each inch on paper"))),
      m_enlarge(new QCheckBox), m_sharpening(new OptionBox(sharpeningOptions)),
      m_metadata(new OptionBox(metadataOptions)), m_dither(new QCheckBox), m_hdr(new QCheckBox),
      m_headroom(numberField(1, int(Headroom::mostStops), 1))
{
    m_folder->setPlaceholderText(tr("Beside the photos"));
    m_folder->setToolTip(tr("A plain name is a folder inside each photo's own"));
    m_example->setObjectName("example");
    m_example->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_depth->setObjectName("depth");
    m_depth->setAccessibleName(tr("Depth"));
    m_depth->setMinimumContentsLength(12);
    m_dither->setToolTip(tr("Hides the steps that 8 bits leave in smooth tones"));
    m_hdr->setToolTip(tr("Highlights are brighter than white on an HDR screen. For JPEG, AVIF and JPEG XL"));
    describe(m_headroom, "headroom", tr("Headroom"));
    m_headroom->setToolTip(tr("How many stops above white the highlights may reach"));
    m_headroom->setSuffix(' ' + symbolOf(Unit::Stops));
    m_quality->setToolTip(tr("At 100, WebP and JPEG XL are lossless"));
    m_sharpening->setToolTip(tr("Restores the crispness that scaling down takes away. The canvas does not show it"));
    m_profile->offerFiles(tr("ICC profiles (*.icc *.icm *.ICC *.ICM)"), QDir::rootPath());
    m_longEdge->setSuffix(' ' + symbolOf(Unit::Pixels));
    m_longEdge->setObjectName("longEdge");
    m_longEdge->setAccessibleName(tr("Long edge"));
    describe(m_box, "box", tr("Within a box"));
    describe(m_paper, "paper", tr("On paper"));
    describe(m_ppi, "ppi", tr("Pixels for each inch"));
    describe(m_maxSize, "maxSize", tr("Largest file"));
    for (QLineEdit *field : {m_box, m_paper}) {
        field->setText(field->placeholderText());
        field->setToolTip(plainTip(tr("Such as 1920x1080, 15x10cm or 6x4in. It is turned to suit each photo")));
    }
    for (QWidget *field : std::initializer_list<QWidget *>{m_maxSize, m_longEdge, m_box, m_paper, m_ppi})
        field->setFixedWidth(130);
    m_enlarge->setToolTip(tr("Lets an export have more pixels than its photo"));
    m_also->setToolTip(tr("Exports the photos with other saved settings too"));
    m_also->setProperty("role", "panel");
    m_also->setAutoDefault(false);
    m_also->setMenu(new QMenu(m_also));
    QToolButton *browseButton = iconButton("open", tr("Choose the folder"));
    browseButton->setObjectName("browse");

    addRow(topLabel, top->objectName(), top);
    addRow(tr("&Also as"), "also", m_also);
    addGap();
    addRow(tr("F&older"), "folder", m_folder, {browseButton});
    addRow(tr("File &name"), "name", m_name, {tokenButton(m_name)});
    form()->addRow(QString(), m_example);
    addRow(tr("&If it exists"), "existing", m_existing);
    addGap();
    addRow(tr("&Format"), "format", m_format, {m_depth});
    addRow(tr("&Quality"), "quality", m_quality, {new QLabel(m_maxSize->accessibleName()), m_maxSize});
    addRow(tr("Si&ze"), "size", m_size, {m_longEdge, m_box, m_paper});
    addRow(tr("En&large"), "enlarge", m_enlarge, {new QLabel(m_ppi->accessibleName()), m_ppi});
    addRow(tr("S&harpening"), "sharpening", m_sharpening);
    addRow(tr("Colour &profile"), "profile", m_profile);
    addRow(tr("HD&R"), "hdr", m_hdr, {m_headroom});
    addRow(tr("&Metadata"), "metadata", m_metadata);
    addRow(tr("Di&ther"), "dither", m_dither);

    const auto follow = [this] {
        refresh();
        if (!m_isSetting)
            emit edited();
    };
    connect(browseButton, &QToolButton::clicked, this, &ExportForm::browse);
    connect(m_format, &OptionBox::chosen, this, [this] { choose(*m_depth, {}, depthOptions(format())); });
    for (const OptionBox *box : {m_existing, m_format, m_depth, m_profile, m_size, m_sharpening, m_metadata})
        connect(box, &OptionBox::chosen, this, follow);
    for (const QLineEdit *field : {m_folder, m_name, m_maxSize, m_box, m_paper, m_ppi})
        connect(field, &QLineEdit::textChanged, this, follow);
    for (const QSpinBox *field : {m_quality, m_longEdge, m_headroom})
        connect(field, &QSpinBox::valueChanged, this, follow);
    for (const QCheckBox *box : {m_enlarge, m_dither, m_hdr})
        connect(box, &QCheckBox::toggled, this, follow);
    connect(m_also->menu(), &QMenu::aboutToShow, this, &ExportForm::listOthers);
    setSettings({});
}

ExportSettings ExportForm::settings() const
{
    const QString profile = m_profile->value();
    ExportSettings settings;
    settings.set("folder", QDir::fromNativeSeparators(m_folder->text().trimmed()));
    settings.set("name", m_name->text().trimmed());
    settings.set("existing", m_existing->value());
    settings.set("format", m_format->value());
    settings.set("depth", m_depth->value());
    settings.set("quality", QString::number(m_quality->value()));
    settings.set("profile", Profile::names().contains(profile) ? profile : QDir::root().filePath(profile));
    std::map<QString, QString> sizes{{"edge", QString::number(m_longEdge->value())},
                                     {"box", m_box->text().trimmed()},
                                     {"paper", m_paper->text().trimmed()}};
    // Without a unit it would count pixels.
    if (QString &paper = sizes["paper"]; !paper.isEmpty() && paper.back().isDigit())
        paper += "cm";
    settings.set("size", sizes[m_size->value()]);
    settings.set("ppi", m_ppi->text().trimmed());
    settings.set("enlarge", toText(m_enlarge->isChecked()));
    settings.set("max-size", format().hasQuality ? m_maxSize->text().trimmed() : QString());
    settings.set("sharpen", m_sharpening->value());
    settings.set("metadata", m_metadata->value());
    settings.set("dither", toText(m_dither->isChecked()));
    settings.set("hdr", toText(m_hdr->isChecked() && format().hdr != HdrForm::None));
    settings.set("headroom", QString::number(m_headroom->value()));
    return settings;
}

void ExportForm::setSettings(const ExportSettings &settings)
{
    const QScopedValueRollback setting(m_isSetting, true);
    QString formatName; // It may have been given by its ending.
    failureOf([&] { formatName = findFormat(settings.value("format")).name; });
    choose(*m_format, formatName, formatOptions());
    choose(*m_depth, settings.value("depth"), depthOptions(format()));
    choose(*m_existing, settings.value("existing"), existingOptions());
    choose(*m_sharpening, settings.value("sharpen"), sharpeningOptions());
    // Not the first in the list, which would give away the location.
    const bool isKnown = keysOf(metadataOptions()).contains(settings.value("metadata"));
    choose(*m_metadata, (isKnown ? settings : ExportSettings()).value("metadata"), metadataOptions());
    m_profile->setValue(settings.value("profile"));
    const QString size = settings.value("size");
    SizeLimit limit;
    failureOf([&] { limit = SizeLimit::parse(size); });
    if (limit.longer == 0) {
        m_size->setValue("full");
    } else if (!limit.isOnPaper && !size.contains('x') && limit.longer == limit.shorter) {
        m_size->setValue("edge");
        m_longEdge->setValue(int(limit.longer));
    } else {
        m_size->setValue(limit.isOnPaper ? QString("paper") : QString("box"));
        (limit.isOnPaper ? m_paper : m_box)->setText(size);
    }
    m_ppi->setText(settings.value("ppi"));
    m_enlarge->setChecked(settings.value("enlarge") == "true");
    m_maxSize->setText(settings.value("max-size"));
    m_folder->setText(QDir::toNativeSeparators(settings.value("folder")));
    m_name->setText(settings.value("name"));
    m_quality->setValue(numberFor(*m_quality, settings.value("quality")).value_or(ExportOptions().quality));
    m_dither->setChecked(settings.value("dither") != "false");
    m_hdr->setChecked(settings.value("hdr") == "true");
    m_headroom->setValue(numberFor(*m_headroom, settings.value("headroom")).value_or(int(Headroom::usualStops)));
    refresh();
}

void ExportForm::showExample(const QString &text, bool isError)
{
    // The end of a path is the part to keep in sight.
    m_example->setText(isError ? text : m_example->fontMetrics().elidedText(text, Qt::ElideLeft, m_example->width()));
    m_example->setToolTip(plainTip(text));
    m_example->setProperty("wrong", isError);
    style()->polish(m_example);
}

void ExportForm::setOthers(const QStringList &names)
{
    m_others = names;
    QStringList labels;
    for (const Option &saved : savedSettings::list())
        if (names.contains(saved.key))
            labels += saved.label;
    const QString text = labels.isEmpty() ? tr("Nothing else") : labels.join(", ");
    // The style gives a button with a menu no padding at the left.
    m_also->setText("  " + plainCaption(fontMetrics().elidedText(text, Qt::ElideRight, 320)));
}

void ExportForm::listOthers()
{
    m_also->menu()->clear();
    for (const Option &saved : savedSettings::list()) {
        QAction *action = m_also->menu()->addAction(plainCaption(saved.label));
        action->setCheckable(true);
        action->setChecked(m_others.contains(saved.key));
        connect(action, &QAction::triggered, this, [this, name = saved.key](bool isOn) {
            QStringList names = m_others;
            names.removeAll(name);
            setOthers(isOn ? names << name : names);
            emit edited();
        });
    }
}

const Format &ExportForm::format() const
{
    return findFormat(m_format->value());
}

void ExportForm::browse()
{
    QString start;
    failureOf([&] { start = settings().target().folderFor(m_photo); });
    askFolder(this, tr("Choose the folder"), QFileInfo(start).isDir() ? start : QFileInfo(m_photo.path).path(),
              [this](const QString &folder) { m_folder->setText(QDir::toNativeSeparators(folder)); });
}

void ExportForm::refresh()
{
    const bool isPq = m_hdr->isChecked() && format().hdr == HdrForm::Pq;
    m_hdr->setEnabled(format().hdr != HdrForm::None);
    m_headroom->setEnabled(m_hdr->isChecked() && format().hdr != HdrForm::None);
    m_profile->setEnabled(!isPq);
    m_depth->setEnabled(!isPq && format().depths.size() > 1);
    m_dither->setEnabled(!isPq && format().depths.at(m_depth->currentIndex()).sample == Sample::UInt8);
    m_quality->setEnabled(format().hasQuality);
    m_maxSize->setEnabled(format().hasQuality);
    m_longEdge->setVisible(m_size->value() == "edge");
    m_box->setVisible(m_size->value() == "box");
    m_paper->setVisible(m_size->value() == "paper");
    m_enlarge->setEnabled(m_size->value() != "full");
}

} // namespace calotype
