#include "ui/tools/masks/mask_control.h"

#include "ui/tools/masks/part_row.h"
#include "ui/tools/setting_rows.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QBoxLayout>
#include <QMenu>

namespace calotype {

using Shape = MaskPart::Shape;

MaskControl::MaskControl(const PanelContext &context, const Instance &instance)
    : m_tool(context, instance), m_list(new QVBoxLayout), m_settings(new SettingRows),
      m_sharing(paragraph({}, "quiet")), m_hint(paragraph({}, "quiet"))
{
    setObjectName("mask");
    setAccessibleName(tr("Mask"));
    m_hint->setObjectName("hint");
    m_sharing->setObjectName("sharing");
    for (QLabel *label : {m_sharing, m_hint}) {
        label->setMinimumWidth(1); // A long name must not widen the column.
        label->setContentsMargins(Slider::inset, 3, Slider::inset, 3);
    }
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_sharing);
    column->addLayout(makeButtons());
    column->addLayout(m_list);
    column->addWidget(m_hint);
    column->addWidget(m_settings);
    addPartSettings();
    addBrushSettings();
    addMaskSettings();
    connect(&m_tool, &MaskTool::stateChanged, this, &MaskControl::refresh);
}

QBoxLayout *MaskControl::makeButtons()
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins(Slider::inset, 2, 0, 2);
    //: Before the buttons that add a part to a mask.
    row->addWidget(new PlainLabel(tr("Add"), "quiet"), 1);
    for (const Shape shape : {Shape::Linear, Shape::Radial, Shape::Brush, Shape::Luminance, Shape::Colour}) {
        const auto [icon, label, hint] = namesOf(shape);
        QAbstractButton *add = iconButton(icon, tr("Add to the mask: %1").arg(label));
        add->setObjectName(icon);
        add->setToolTip(plainTip(tr("%1: %2").arg(label, hint)));
        connect(add, &QAbstractButton::clicked, this, [this, shape] { m_tool.add(shape); });
        row->addWidget(add);
    }
    if (m_tool.isForAllMasks())
        row->addWidget(makeMoreButton());
    m_overlay = iconButton("overlay", tr("Show the mask on the photo (O)"));
    m_overlay->setObjectName("overlay");
    m_overlay->setCheckable(true);
    connect(m_overlay, &QAbstractButton::clicked, &m_tool, &MaskTool::setShowsOverlay);
    row->addSpacing(12);
    row->addWidget(m_overlay);
    return row;
}

QAbstractButton *MaskControl::makeMoreButton()
{
    QToolButton *more = iconButton("add", tr("Add a selection, or another mask"));
    auto *menu = new QMenu(more);
    more->setObjectName("more");
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const Shape shape : {Shape::Sky, Shape::Subject, Shape::Object})
            menu->addAction(namesOf(shape).label, this, [this, shape] { m_tool.add(shape); });
        menu->addSeparator();
        for (const NamedMask &other : m_tool.edit().masks())
            if (other.id != m_tool.maskId() && !other.name.isEmpty())
                menu->addAction(plainCaption(tr("Mask “%1”").arg(other.name)), this,
                                [this, id = other.id] { m_tool.append({.shape = Shape::Mask, .mask = id}); });
    });
    return more;
}

std::optional<MaskPart> MaskControl::editedPart(std::initializer_list<Shape> shapes) const
{
    const MaskPart *part = m_tool.selectedPart();
    if (m_tool.isActive() && part && std::ranges::count(shapes, part->shape) > 0)
        return *part;
    return {};
}

void MaskControl::addPartSettings()
{
    using Binding = SettingRows::Binding<MaskPart>;
    const auto keep = [this](MaskPart part, Gesture gesture) {
        // Either end of a range pushes the other along.
        if (part.high != m_tool.selectedPart()->high)
            part.low = std::min(part.low, part.high);
        m_tool.setPart(m_tool.selected(), part, gesture);
    };
    const Binding tones{[this] { return editedPart({Shape::Luminance}); }, keep};
    m_settings->add(tones, &MaskPart::low,
                    SettingRows::percentage("part_low", tr("From"), tr("The darkest tone covered")));
    m_settings->add(tones, &MaskPart::high,
                    SettingRows::percentage("part_high", tr("To"), tr("The lightest tone covered")));
    m_settings->add(Binding{[this] { return editedPart({Shape::Colour}); }, keep}, &MaskPart::tolerance,
                    {.key = "part_tolerance",
                     .label = tr("Tolerance"),
                     .tooltip = tr("How unlike the chosen colour others may be"),
                     .range = {1, 100},
                     .decimals = 0});
    m_settings->add(Binding{[this] { return editedPart({Shape::Radial, Shape::Luminance, Shape::Colour}); }, keep},
                    &MaskPart::softness,
                    SettingRows::percentage("part_softness", tr("Softness"), tr("How gradually the part fades out")),
                    100);
    m_settings->add(Binding{[this] { return editedPart({Shape::Luminance, Shape::Colour}); }, keep}, &MaskPart::refine,
                    {.key = "part_refine",
                     .label = tr("Clean edges"),
                     .tooltip = tr("Leaves no outline around twigs and hair, and no speckle of noise")});
}

void MaskControl::addBrushSettings()
{
    const SettingRows::Binding<Stroke> brush{
        [this] { return editedPart({Shape::Brush}) ? std::optional(m_tool.brush()) : std::nullopt; },
        [this](const Stroke &stroke, Gesture) { m_tool.setBrush(stroke); }};
    m_settings->add(brush, &Stroke::radius, SettingRows::diameter("brush_size", Stroke::usualRadii), 200);
    m_settings->add(brush, &Stroke::hardness,
                    SettingRows::percentage("brush_hardness", tr("Hardness"), tr("How much of the brush is solid")),
                    100);
    m_settings->add(brush, &Stroke::strength,
                    SettingRows::percentage("brush_strength", tr("Strength"), tr("How much one stroke covers")), 100);
    m_settings->add(brush, &Stroke::edges,
                    {.key = "brush_edges",
                     .label = tr("Keep to edges"),
                     .tooltip = tr("Paints only what is like the colour under the middle of the brush")});
    m_settings->add(brush, &Stroke::erase,
                    {.key = "brush_erase", .label = tr("Eraser"), .tooltip = tr("Takes paint away. So does Shift")});
}

void MaskControl::addMaskSettings()
{
    const SettingRows::Binding<Mask> whole{
        [this] { return m_tool.selectedPart() ? std::optional(m_tool.mask()) : std::nullopt; },
        [this](const Mask &mask, Gesture gesture) { m_tool.setMask(mask, gesture); }};
    m_settings->add(whole, &Mask::feather,
                    SettingRows::percentage("mask_feather", tr("Feather to edges"),
                                            tr("Softens the mask, and lets it settle on the picture's own edges")),
                    100 / Mask::widestFeather);
    // The list of masks has a button that inverts the parts, so there this shows only while it is on.
    const SettingRows::Binding<Mask> flagged{
        [this, whole] { return m_tool.isForAllMasks() && !m_tool.mask().invert ? std::nullopt : whole.subject(); },
        whole.keep};
    m_settings->add(
        flagged, &Mask::invert,
        {.key = "mask_invert", .label = tr("Invert the mask"), .tooltip = tr("Takes effect everywhere else")});
}

void MaskControl::refresh()
{
    while (m_parts.size() < m_tool.mask().parts.size())
        m_list->addWidget(m_parts.emplace_back(new PartRow(m_tool, int(m_parts.size()))));
    for (PartRow *row : m_parts)
        row->refresh();
    m_sharing->setText(m_tool.sharing());
    m_sharing->setVisible(!m_sharing->text().isEmpty());
    const MaskPart *part = m_tool.selectedPart();
    m_hint->setText(part ? namesOf(part->shape).hint
                         : tr("Add a gradient, a brush or a range to limit this tool to a part of the picture"));
    m_hint->setVisible(!part || (m_tool.isActive() && part->shape != Shape::Sky && part->shape != Shape::Subject));
    m_overlay->setEnabled(part != nullptr);
    m_overlay->setChecked(m_tool.isActive() && m_tool.showsOverlay());
    m_settings->refresh();
}

} // namespace calotype
