#include "ui/tools/crop/crop_control.h"

#include "pipeline/library/document.h"
#include "pipeline/operators/crop/framing.h"
#include "ui/tools/crop/crop_edits.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolTip>

namespace calotype {

RatioPicker::RatioPicker(Document &document, const Parameter &ratio)
    : m_document(document), m_list(new OptionBox([this] { return options(); })), m_field(new QLineEdit)
{
    setObjectName(ratio.key);
    setAccessibleName(ratio.label);
    m_list->setObjectName("ratios");
    m_list->setAccessibleName(tr("Ratio"));
    m_field->setObjectName("custom");
    m_field->setAccessibleName(tr("Custom ratio"));
    m_field->setPlaceholderText(tr("Such as 11:14"));
    QToolButton *swap = iconButton("swap", tr("Swap landscape and portrait"));
    swap->setObjectName("swap");

    auto *picker = new QHBoxLayout;
    picker->setSpacing(2);
    picker->addWidget(m_list, 1);
    picker->addWidget(m_field, 1);
    picker->addWidget(swap);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(Slider::inset, 3, Slider::inset, 3);
    row->addWidget(new PlainLabel(ratio.label, "quiet"), 2);
    row->addLayout(picker, 3);

    connect(m_list, &OptionBox::chosen, this, &RatioPicker::choose);
    connect(m_field, &QLineEdit::returnPressed, this, [this] { choose(m_field->text().remove(' ')); });
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *left) {
        if (left == m_field && m_field->isVisible())
            refresh();
    });
    connect(swap, &QAbstractButton::clicked, this,
            [this] { m_document.setValues(CropEdits::instance(), CropEdits(m_document).swapped(), Gesture::Begins); });
    connect(&document, &Document::changed, this, &RatioPicker::refresh);
    refresh();
}

// The ratios are listed in the crop's orientation, landscape or portrait.
std::vector<Option> RatioPicker::options() const
{
    const CropEdits edits(m_document);
    const bool isPortrait = edits.framing().rect().height() > edits.framing().rect().width();
    std::vector<Option> all = findOperatorType(CropEdits::instance().id)->parameter("ratio")->options();
    for (Option &option : all)
        if (const std::optional<QSizeF> sides = crop::sidesOf(option.key); sides && isPortrait)
            option.key = option.label = crop::ratioOf(sides->transposed());
    if (std::ranges::count(all, edits.ratio(), &Option::key) == 0)
        all.push_back({edits.ratio(), edits.ratio()});
    all.push_back({"", tr("Custom…")});
    return all;
}

void RatioPicker::choose(const QString &ratio)
{
    if (ratio.isEmpty()) {
        m_field->show();
        m_field->setFocus();
        m_list->hide();
    } else if (const QString fault = crop::ratioError(ratio); !fault.isEmpty()) {
        QToolTip::showText(m_field->mapToGlobal(QPoint()), plainTip(fault), m_field);
    } else {
        m_document.setValues(CropEdits::instance(), CropEdits(m_document).withRatio(ratio), Gesture::Begins);
        refresh();
    }
}

void RatioPicker::refresh()
{
    m_list->show();
    m_field->hide();
    m_field->clear();
    if (m_document.isOpen())
        m_list->setValue(CropEdits(m_document).ratio());
}

} // namespace calotype
