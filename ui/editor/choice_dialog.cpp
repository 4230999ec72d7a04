#include "ui/editor/choice_dialog.h"

#include "pipeline/core/error.h"
#include "pipeline/edit/mask_edits.h"
#include "ui/editor/tool_groups.h"
#include "ui/editor/tool_ticks.h"
#include "ui/tools/values.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/question.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace calotype {
namespace {

bool belongsToOnePhoto(const QString &id, ChoiceDialog::Purpose purpose)
{
    const Scope scope = findOperatorType(id)->scope;
    // A copy mostly goes to photos of the same shoot, and a preset does not.
    return scope == Scope::OnePhoto || (scope == Scope::SameShoot && purpose == ChoiceDialog::Purpose::Preset);
}

// It selects a sky or a subject, and nothing in it was placed by hand.
bool suitsAnyPhoto(const Edit &edit, const Mask &mask)
{
    using Shape = MaskPart::Shape;
    Mask whole;
    const auto isSelected = [](const MaskPart &part) {
        return part.shape == Shape::Sky || part.shape == Shape::Subject;
    };
    const auto isPlaced = [&](const MaskPart &part) {
        return !isSelected(part) && !part.isRange() && part.shape != Shape::Group;
    };
    return failureOf([&] { whole = edit.resolved(mask); }).isEmpty() && whole.hasPart(isSelected) &&
           !whole.hasPart(isPlaced);
}

std::vector<Settings> changesIn(const History &history, const SourceInfo &source)
{
    const Edit edit = history.edit();
    std::vector<Instance> all;
    for (const Settings &settings : edit.all())
        all.push_back(settings.instance);
    std::vector<Settings> changes = Preset::of(history, source, all).settings();
    std::ranges::sort(changes, {}, [](const Settings &settings) { return settings.instance.number; });
    return changes;
}

// Fills in the tool's settings, and which of them differ from `start`. `changed` is null if the edit leaves it alone.
void listSettings(ToolTicks::Tool &tool, const Settings *changed, const Settings &start)
{
    const OperatorType &type = *findOperatorType(tool.instance.id);
    tool.sets = settingSetsOf(type);
    const bool isWhole = changed && (hasMask(*changed) || !changed->enabled || isFromNewerVersion(*changed));
    // To switch on a film or a vignette is to choose all of it.
    const bool isAllNew = isWhole || (!start.enabled && !startsNeutral(type));
    for (const SettingSet &set : tool.sets)
        if (changed && (isAllNew || set.differs(*changed, start)))
            tool.changed += set.keys.front();
    if (isWhole || tool.sets.size() == 1)
        tool.sets.clear();
}

} // namespace

ChoiceDialog::ChoiceDialog(Purpose purpose, History history, SourceInfo source, QWidget *parent)
    : QDialog(parent), m_purpose(purpose), m_history(std::move(history)), m_source(std::move(source))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(purpose == Purpose::Copy ? tr("Copy settings") : tr("Save a preset"));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(12);
    if (purpose == Purpose::Preset) {
        m_name = new QLineEdit;
        m_name->setObjectName("name");
        m_name->setAccessibleName(tr("Name"));
        m_name->setPlaceholderText(tr("Name"));
        m_name->setMaxLength(longestName);
        connect(m_name, &QLineEdit::textChanged, this, &ChoiceDialog::check);
        column->addWidget(m_name);
    }

    auto *ticks = new QWidget;
    ticks->setLayout(makeTicks());
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(ticks);
    column->addWidget(area, 1);
    ticks->ensurePolished();
    area->setMinimumSize(ticks->sizeHint().boundedTo({1000, 480}) + QSize(12, 2));

    if (purpose == Purpose::Copy)
        column->addWidget(
            paragraph(tr("What is dimmed is unchanged here. If ticked, it is reset where you paste."), "quiet"));
    else if (m_ticks.empty())
        column->addWidget(paragraph(tr("Change this photo first: a preset holds what you have changed."), "quiet"));
    column->addLayout(makeButtons());
    check();
    (m_name ? static_cast<QWidget *>(m_name) : m_accept)->setFocus();
}

QLayout *ChoiceDialog::makeTicks()
{
    const std::vector<Settings> changed = changesIn(m_history, m_source);
    std::vector<QWidget *> groups;
    for (const ToolGroup &group : toolGroups())
        if (QWidget *ticks = makeGroup(group, changed))
            groups.push_back(ticks);

    auto *row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(28);
    const std::size_t columns = std::min<std::size_t>(3, (groups.size() + 1) / 2);
    for (std::size_t place = 0; place < columns; ++place) {
        auto *column = new QVBoxLayout;
        column->setSpacing(14);
        for (std::size_t index = place * groups.size() / columns; index < (place + 1) * groups.size() / columns;
             ++index)
            column->addWidget(groups[index]);
        column->addStretch();
        row->addLayout(column);
    }
    return row;
}

// Null if it would be empty.
QWidget *ChoiceDialog::makeGroup(const ToolGroup &group, const std::vector<Settings> &changed)
{
    auto box = std::make_unique<QWidget>();
    auto *column = new QVBoxLayout(box.get());
    column->setContentsMargins({});
    column->setSpacing(2);
    auto *heading = new QLabel(group.title);
    heading->setProperty("role", "heading");
    column->addWidget(heading);
    for (const QString &id : group.operators) {
        if (m_purpose == Purpose::Copy && std::ranges::count(changed, Instance{id}, &Settings::instance) == 0)
            column->addWidget(makeTick({id}, nullptr));
        for (const Settings &settings : changed)
            if (settings.instance.id == id)
                column->addWidget(makeTick(settings.instance, &settings));
    }
    return column->count() > 1 ? box.release() : nullptr;
}

ToolTicks *ChoiceDialog::makeTick(const Instance &instance, const Settings *changed)
{
    const bool isMasked = changed && hasMask(*changed);
    const Edit edit = isMasked ? m_history.edit() : Edit();
    const NamedMask *mask = edit.maskOf(instance);
    QString title = isMasked ? tr("%1, with its mask").arg(titleOf(instance)) : titleOf(instance);
    QString remembered = instance.name() + (isMasked ? QString("-masked") : QString());
    const bool travels = mask && suitsAnyPhoto(edit, mask->mask);
    if (belongsToMask(edit, instance)) {
        title = tr("%1, %2").arg(mask->name, titleOf({instance.id}));
        remembered = instance.id + (travels ? QString("-selected") : QString("-placed"));
    }
    const QString folder = m_purpose == Purpose::Copy ? QString("looks/copy/") : QString("looks/preset/");
    ToolTicks::Tool tool{instance, title, folder + remembered,
                         (!isMasked || travels) && !belongsToOnePhoto(instance.id, m_purpose)};
    listSettings(tool, changed, m_history.base().settingsFor(instance, m_source));
    auto *ticks = new ToolTicks(std::move(tool), m_purpose == Purpose::Copy);
    connect(ticks, &ToolTicks::toggled, this, &ChoiceDialog::check);
    m_ticks.push_back(ticks);
    return ticks;
}

QLayout *ChoiceDialog::makeButtons()
{
    auto *row = new QHBoxLayout;
    const auto addChoice = [&](const QString &name, const QString &text, ToolTicks::Wanted wanted) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, wanted] {
            for (ToolTicks *ticks : m_ticks)
                ticks->tick(wanted);
        });
        row->addWidget(button);
    };
    addChoice("all", tr("All", "ticks every tool"), ToolTicks::Wanted::All);
    addChoice("none", tr("None", "ticks no tool"), ToolTicks::Wanted::None);
    addChoice("changed", tr("Changed", "ticks the tools that are changed"), ToolTicks::Wanted::Changed);
    row->addSpacing(24);

    auto *buttons = new QDialogButtonBox;
    addCancelButton(*buttons);
    m_accept = buttons->addButton(m_purpose == Purpose::Copy ? tr("Copy") : tr("Save"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("accept");
    m_accept->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ChoiceDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ChoiceDialog::reject);
    row->addWidget(buttons, 1);
    return row;
}

std::vector<Preset::Choice> ChoiceDialog::choices() const
{
    std::vector<Preset::Choice> chosen;
    for (const ToolTicks *ticks : m_ticks)
        if (std::optional<Preset::Choice> choice = ticks->choice())
            chosen.push_back(*std::move(choice));
    return chosen;
}

void ChoiceDialog::check()
{
    m_accept->setEnabled(hasTicks() && (!m_name || !m_name->text().trimmed().isEmpty()));
}

void ChoiceDialog::accept()
{
    // A copy that has not asked has nothing to learn.
    if (isVisible())
        for (const ToolTicks *ticks : m_ticks)
            ticks->remember();
    hide();
    emit chosen(Preset::ofChoices(m_history, m_source, choices()), m_name ? m_name->text().simplified() : QString());
    QDialog::accept();
}

} // namespace calotype
