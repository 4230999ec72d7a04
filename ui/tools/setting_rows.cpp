#include "ui/tools/setting_rows.h"

#include <QVBoxLayout>

namespace calotype {

SettingRows::SettingRows()
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
}

void SettingRows::add(const Parameter &parameter, const Getter &get, const Setter &set)
{
    Row &row = m_rows.emplace_back(Row{parameter, get});
    row.control = Control::create(row.parameter);
    connect(row.control, &Control::edited, this, set);
    layout()->addWidget(row.control);
}

void SettingRows::refresh()
{
    for (const Row &row : m_rows) {
        const std::optional<Value> value = row.get();
        if (value)
            row.control->present({*value, row.parameter.fallback});
        row.control->setVisible(value.has_value());
    }
}

Parameter SettingRows::percentage(const QString &key, const QString &label, const QString &tooltip)
{
    return {.key = key, .label = label, .tooltip = tooltip, .range = {0, 100}, .unit = Unit::Percent, .decimals = 0};
}

Parameter SettingRows::diameter(const QString &key, Range radii)
{
    return {.key = key,
            .label = tr("Size"),
            .tooltip = tr("The diameter, as a share of the photo's long edge. The keys [ and ] change it too"),
            .range = {200 * radii.low, 200 * radii.high},
            .unit = Unit::Percent,
            .travel = Parameter::Travel::Logarithmic};
}

} // namespace calotype
