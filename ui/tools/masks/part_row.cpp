#include "ui/tools/masks/part_row.h"

#include "ui/tools/masks/mask_tool.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/option_box.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QHBoxLayout>

namespace calotype {
namespace {

std::vector<Option> modes()
{
    return {{"0", PartRow::tr("Add")}, {"1", PartRow::tr("Subtract")}, {"2", PartRow::tr("Intersect")}};
}

} // namespace

ShapeNames namesOf(MaskPart::Shape shape)
{
    const std::array<ShapeNames, 11> names{
        {{"linear", PartRow::tr("Linear"), PartRow::tr("A gradient. Drag from full effect to none")},
         {"radial", PartRow::tr("Radial"), PartRow::tr("An ellipse. Drag from its centre; Shift keeps its shape")},
         {"brush", PartRow::tr("Brush"), PartRow::tr("Paint on the picture. Shift erases, and Ctrl pans")},
         {"luminance", PartRow::tr("Luminance"), PartRow::tr("A range of tones. Click one in the picture")},
         {"pick-colour", PartRow::tr("Colour"), PartRow::tr("A range of colours. Click one in the picture")},
         {"picture", PartRow::tr("Picture"), PartRow::tr("A grey picture that is stored with the edit")},
         {"sky", PartRow::tr("Sky"), PartRow::tr("The sky, also between twigs")},
         {"subject", PartRow::tr("Subject"), PartRow::tr("The main person, animal or thing")},
         {"object", PartRow::tr("Object"),
          PartRow::tr("Click a thing. More clicks add to it, and with Shift take away")},
         {"masks", PartRow::tr("Mask"), PartRow::tr("Another mask, which this one follows")},
         {"masks", PartRow::tr("Copy of a mask"), PartRow::tr("What was another mask, until that was deleted")}}};
    return names[int(shape)];
}

PartRow::PartRow(MaskTool &tool, int index)
    : m_tool(tool), m_index(index), m_name(panelButton("linear", {})), m_mode(new OptionBox(modes)),
      m_again(iconButton("reset", tr("Select it again, as the photo is now"))),
      m_invert(iconButton("invert", tr("Invert this part")))
{
    setObjectName("part" + QString::number(index + 1));
    QAbstractButton *remove = iconButton("close", tr("Remove this part"));
    m_name->setObjectName("select");
    m_name->setCheckable(true);
    m_mode->setAccessibleName(tr("How it combines with the parts above"));
    m_mode->setToolTip(m_mode->accessibleName());
    m_invert->setObjectName("invert");
    m_invert->setCheckable(true);
    remove->setObjectName("discard");

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(Slider::inset, 1, 0, 1);
    row->setSpacing(2);
    for (QWidget *wide : std::initializer_list<QWidget *>{m_name, m_mode}) {
        wide->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(wide, 1);
    }
    row->addWidget(m_again);
    row->addWidget(m_invert);
    row->addWidget(remove);

    connect(m_name, &QAbstractButton::clicked, this, [this](bool on) {
        if (on || m_tool.isForAllMasks())
            m_tool.select(m_index);
        else
            m_tool.setActive(false);
    });
    connect(m_mode, &OptionBox::chosen, this, [this](const QString &mode) {
        MaskPart part = m_tool.mask().parts[m_index];
        part.mode = MaskPart::Mode(mode.toInt());
        m_tool.setPart(m_index, part);
    });
    connect(m_invert, &QAbstractButton::clicked, this, [this](bool on) {
        MaskPart part = m_tool.mask().parts[m_index];
        part.invert = on;
        m_tool.setPart(m_index, part);
    });
    m_again->setObjectName("again");
    connect(m_again, &QAbstractButton::clicked, this, [this] { m_tool.selectAgain(m_index); });
    connect(remove, &QAbstractButton::clicked, this, [this] { m_tool.remove(m_index); });
}

void PartRow::refresh()
{
    const std::vector<MaskPart> &parts = m_tool.mask().parts;
    setVisible(m_index < std::ssize(parts));
    if (m_index >= std::ssize(parts))
        return;
    const MaskPart &part = parts[m_index];
    auto [icon, label, hint] = namesOf(part.shape);
    if (const NamedMask *other = m_tool.edit().mask(part.mask))
        label = other->title();
    if (m_name->accessibleName() != label) {
        m_name->setIcon(theme::icon(icon));
        m_name->setText(' ' + plainCaption(label));
        m_name->setAccessibleName(label);
        m_name->setToolTip(plainTip(hint));
    }
    m_name->setChecked(m_tool.isActive() && m_tool.selected() == m_index);
    m_mode->setValue(QString::number(int(part.mode)));
    m_invert->setChecked(part.invert);
    m_again->setVisible(part.isSelection());
}

} // namespace calotype
