#include "ui/export/finishing_form.h"

#include "ui/widgets/option_box.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace calotype {
namespace {

std::vector<Option> markOptions()
{
    return {{"none", FinishingForm::tr("None", "no watermark")}, {"text", FinishingForm::tr("Text")}};
}

} // namespace

FinishingForm::FinishingForm()
    : m_border(textField(tr("5mm or 3%"), tr("Its width. It lies inside the size"))),
      m_colour(textField("white", tr("An English name such as black, or #RRGGBB"))), m_pad(new QCheckBox),
      m_mark(new OptionBox(markOptions)), m_text(textField(tr("© Your name"))),
      m_position(new OptionBox(watermarkPositions)), m_size(numberField(1, 100, 1)), m_opacity(numberField(1, 100, 1))
{
    describe(m_colour, "borderColour", tr("Colour of the border"));
    describe(m_text, "watermarkText", tr("Text of the watermark"));
    describe(m_opacity, "watermarkOpacity", tr("Opacity"));
    m_colour->setFixedWidth(130);
    m_text->setFixedWidth(190);
    m_pad->setToolTip(tr("Widens the border until the export has just the size that is asked for"));
    m_mark->offerFiles(tr("Pictures (*.png *.tif *.tiff *.jpg *.jpeg *.webp *.PNG *.TIF *.JPG)"), QDir::rootPath());
    m_size->setSuffix(" %");
    m_opacity->setSuffix(" %");

    addRow(tr("&Border"), "border", m_border, {m_colour});
    addRow(tr("Pad to the size"), "pad", m_pad);
    addGap();
    addRow(tr("&Watermark"), "watermark", m_mark, {m_text});
    addRow(tr("Position"), "watermarkPosition", m_position);
    addRow(tr("Size"), "watermarkSize", m_size, {new QLabel(m_opacity->accessibleName()), m_opacity});

    const auto follow = [this] {
        refresh();
        if (!m_isSetting)
            emit edited();
    };
    for (const OptionBox *box : {m_mark, m_position})
        connect(box, &OptionBox::chosen, this, follow);
    for (const QLineEdit *field : {m_border, m_colour, m_text})
        connect(field, &QLineEdit::textChanged, this, follow);
    for (const QSpinBox *field : {m_size, m_opacity})
        connect(field, &QSpinBox::valueChanged, this, follow);
    connect(m_pad, &QCheckBox::toggled, this, follow);
    connect(m_mark, &OptionBox::chosen, this, [this] {
        if (m_text->isVisible())
            m_text->setFocus();
    });
    setSettings({});
}

void FinishingForm::addTo(ExportSettings &settings) const
{
    const QString mark = m_mark->value();
    const bool isFile = !keysOf(markOptions()).contains(mark);
    settings.set("border", m_border->text().trimmed());
    if (m_colour->isEnabled() && !m_colour->text().trimmed().isEmpty())
        settings.set("border-colour", m_colour->text().trimmed());
    settings.set("pad", toText(m_pad->isChecked()));
    settings.set("watermark", !isFile ? QString() : mark.startsWith("~/") ? mark : QDir::root().filePath(mark));
    settings.set("watermark-text", mark == "text" ? m_text->text().trimmed() : QString());
    settings.set("watermark-position", m_position->value());
    settings.set("watermark-size", QString::number(m_size->value()));
    settings.set("watermark-opacity", QString::number(m_opacity->value()));
}

void FinishingForm::setSettings(const ExportSettings &settings)
{
    const QScopedValueRollback setting(m_isSetting, true);
    const QString file = settings.value("watermark");
    m_border->setText(settings.value("border"));
    m_colour->setText(settings.value("border-colour"));
    m_pad->setChecked(settings.value("pad") == "true");
    m_text->setText(settings.value("watermark-text"));
    if (file.isEmpty())
        m_mark->setValue(m_text->text().isEmpty() ? QString("none") : QString("text"));
    else
        m_mark->setValue(file.startsWith("~/") ? file : QFileInfo(file).absoluteFilePath());
    const QString position = settings.value("watermark-position");
    const bool isKnown = keysOf(watermarkPositions()).contains(position);
    m_position->setValue(isKnown ? position : ExportSettings().value("watermark-position"));
    for (const auto &[field, key] : {std::pair(m_size, QString("watermark-size")), {m_opacity, "watermark-opacity"}}) {
        const int percent = settings.value(key).remove('%').toInt();
        field->setValue(percent > 0 ? percent : ExportSettings().value(key).toInt());
    }
    refresh();
}

void FinishingForm::refresh()
{
    m_colour->setEnabled(!m_border->text().trimmed().isEmpty() || m_pad->isChecked());
    m_text->setVisible(m_mark->value() == "text");
    for (QWidget *field : std::initializer_list<QWidget *>{m_position, m_size, m_opacity})
        field->setEnabled(m_mark->value() != "none");
}

} // namespace calotype
