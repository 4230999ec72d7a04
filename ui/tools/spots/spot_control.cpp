#include "ui/tools/spots/spot_control.h"

#include "ui/tools/setting_rows.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QBoxLayout>

namespace calotype {

using local::Spot;

SpotControl::SpotControl(const PanelContext &context, const Instance &instance)
    : m_tool(context, instance), m_retouch(panelButton("radial", tr("Retouch on the picture"))),
      m_remove(iconButton("close", tr("Remove the selected spot (Delete)"))), m_settings(new SettingRows)
{
    setObjectName("circles");
    setAccessibleName(tr("Spots"));
    m_retouch->setObjectName("retouch");
    m_retouch->setCheckable(true);
    m_retouch->setToolTip(plainTip(tr("Click a blemish to cover it. Drag its circle, its source or the handle for its "
                                      "size. Ctrl pans, and Escape ends")));
    m_remove->setObjectName("discard");

    auto *row = new QHBoxLayout;
    row->setContentsMargins(Slider::inset, 3, 0, 3);
    row->addWidget(m_retouch, 1);
    row->addWidget(m_remove);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(m_settings);
    addSettings();

    connect(m_retouch, &QAbstractButton::clicked, &m_tool, &SpotTool::setActive);
    connect(m_remove, &QAbstractButton::clicked, &m_tool, &SpotTool::removeSelected);
    connect(&m_tool, &SpotTool::stateChanged, this, &SpotControl::refresh);
}

void SpotControl::addSettings()
{
    m_settings->add(
        {.key = "spot_mode",
         .label = tr("Mode"),
         .tooltip = tr("Heal matches the copy to its new surroundings. Clone copies it as it is"),
         .options = [] { return std::vector<Option>{{"heal", tr("Heal")}, {"clone", tr("Clone")}}; },
         .kind = Parameter::Kind::Choice,
         .fallback = QString("heal")},
        [this] { return Value(m_tool.current().mode == Spot::Mode::Heal ? QString("heal") : QString("clone")); },
        [this](const Value &value, Gesture gesture) {
            Spot spot = m_tool.current();
            spot.mode = toText(value) == "heal" ? Spot::Mode::Heal : Spot::Mode::Clone;
            m_tool.setCurrent(spot, gesture);
        });
    const SettingRows::Binding<Spot> current{
        [this] { return m_tool.current(); },
        [this](const Spot &spot, Gesture gesture) { m_tool.setCurrent(spot, gesture); }};
    m_settings->add(current, &Spot::radius, SettingRows::diameter("spot_size", Spot::radii), 200);
    m_settings->add(current, &Spot::softness,
                    SettingRows::percentage("spot_softness", tr("Softness"), tr("How gradually the copy fades out")),
                    100);
    m_settings->add(current, &Spot::opacity,
                    SettingRows::percentage("spot_opacity", tr("Opacity"), tr("How much of the copy shows")), 100);
}

void SpotControl::refresh()
{
    m_retouch->setChecked(m_tool.isActive());
    m_remove->setEnabled(m_tool.hasSelection());
    m_settings->refresh();
}

} // namespace calotype
