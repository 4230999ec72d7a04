#include "ui/editor/tool_ticks.h"

#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QSettings>

namespace calotype {
namespace {

QCheckBox *makeBox(const QString &title, const QString &name, bool isChanged)
{
    auto *box = new QCheckBox(plainCaption(title));
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setProperty("unchanged", !isChanged);
    return box;
}

} // namespace

ToolTicks::ToolTicks(Tool tool, bool remembersSettings)
    : m_tool(std::move(tool)), m_remembersSettings(remembersSettings),
      m_box(makeBox(m_tool.title, m_tool.instance.name(), !m_tool.changed.isEmpty()))
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto *row = new QHBoxLayout;
    row->addWidget(m_box, 1);
    column->addLayout(row);

    if (m_tool.sets.empty()) {
        m_parts.push_back({{}, m_tool.memory + ".all", !m_tool.changed.isEmpty(), m_box});
    } else {
        addFoldButton(*row);
        // One that is ticked in part is cleared first: that cannot reset anything where it is pasted.
        connect(m_box, &QCheckBox::clicked, this, [this] {
            const bool hasAny = std::ranges::any_of(m_parts, [](const Part &part) { return part.box->isChecked(); });
            tick(hasAny ? Wanted::None : Wanted::All);
        });
    }
    auto *indented = new QVBoxLayout;
    indented->setContentsMargins(23, 0, 0, 0);
    column->addLayout(indented);
    for (const SettingSet &set : m_tool.sets) {
        const QString &key = set.keys.front();
        const bool isChanged = m_tool.changed.contains(key);
        m_parts.push_back({set.keys, m_tool.memory + '.' + key, isChanged,
                           makeBox(set.label, m_tool.instance.name() + '.' + key, isChanged)});
        indented->addWidget(m_parts.back().box);
    }

    const QSettings remembered;
    const bool isWanted = remembered.value(m_tool.memory, m_tool.isUsual).toBool();
    for (const Part &part : m_parts) {
        part.box->setChecked(isWanted && remembered.value(part.memory, part.isChanged).toBool());
        connect(part.box, &QCheckBox::clicked, this, &ToolTicks::showState);
    }
    showState();
    // What a tool that is ticked in part will carry is in sight. The rest is folded away.
    for (const Part &part : m_parts)
        if (part.box != m_box)
            part.box->setVisible(m_box->checkState() == Qt::PartiallyChecked &&
                                 (part.isChanged || part.box->isChecked()));
}

void ToolTicks::addFoldButton(QLayout &row)
{
    QToolButton *button = iconButton("folded", tr("All settings of %1").arg(m_tool.title));
    button->setObjectName(m_tool.instance.name() + "-fold");
    button->setFixedHeight(m_box->sizeHint().height());
    row.addWidget(button);
    connect(button, &QToolButton::clicked, this, [this, button] {
        const bool unfolds = std::ranges::any_of(m_parts, [](const Part &part) { return part.box->isHidden(); });
        button->setIcon(unfolds ? theme::icon("unfolded") : theme::icon("folded"));
        for (const Part &part : m_parts)
            part.box->setVisible(unfolds);
    });
}

void ToolTicks::tick(Wanted wanted)
{
    m_startsAfresh = m_startsAfresh || wanted == Wanted::Changed;
    for (const Part &part : m_parts)
        part.box->setChecked(wanted == Wanted::All || (wanted == Wanted::Changed && part.isChanged && m_tool.isUsual));
    showState();
}

void ToolTicks::showState()
{
    const auto ticked = std::ranges::count_if(m_parts, [](const Part &part) { return part.box->isChecked(); });
    m_box->setCheckState(ticked == 0                     ? Qt::Unchecked
                         : ticked == std::ssize(m_parts) ? Qt::Checked
                                                         : Qt::PartiallyChecked);
    emit toggled();
}

std::optional<Preset::Choice> ToolTicks::choice() const
{
    if (m_box->checkState() != Qt::PartiallyChecked)
        return m_box->isChecked() ? std::optional(Preset::Choice{m_tool.instance}) : std::nullopt;
    QStringList keys;
    for (const Part &part : m_parts)
        if (part.box->isChecked())
            keys += part.keys;
    return Preset::Choice{m_tool.instance, keys};
}

// A tick that only follows what is changed on this photo says nothing about the next one.
void ToolTicks::remember() const
{
    QSettings remembered;
    const bool isWanted = m_box->isChecked();
    if (isWanted || !m_tool.changed.isEmpty())
        remembered.setValue(m_tool.memory, isWanted);
    else if (!m_tool.isUsual || m_startsAfresh)
        remembered.remove(m_tool.memory);
    if (!m_remembersSettings)
        return;
    const bool resetsRest = m_box->checkState() == Qt::Checked && !std::ranges::all_of(m_parts, &Part::isChanged);
    for (const Part &part : m_parts) {
        const bool isTicked = part.box->isChecked();
        if (isWanted && (resetsRest || isTicked != part.isChanged))
            remembered.setValue(part.memory, isTicked);
        else if (m_startsAfresh || remembered.value(part.memory, isTicked).toBool() != isTicked)
            remembered.remove(part.memory);
    }
}

} // namespace calotype
