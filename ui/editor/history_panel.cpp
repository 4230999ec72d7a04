#include "ui/editor/history_panel.h"

#include "pipeline/library/document.h"
#include "pipeline/library/recipe.h"
#include "ui/context/actions.h"
#include "ui/tools/values.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/theme.h"

#include <QListWidget>

namespace calotype {
namespace {

// How many of the first steps the two have in common, and in the same groups.
int sharedSteps(const History &one, const History &other)
{
    int shared = int(std::ranges::mismatch(one.steps(), other.steps()).in1 - one.steps().begin());
    const auto [ours, theirs] = std::ranges::mismatch(one.groups(), other.groups());
    if (ours != one.groups().end())
        shared = std::min(shared, ours->first);
    return theirs == other.groups().end() ? shared : std::min(shared, theirs->first);
}

} // namespace

HistoryPanel::HistoryPanel(Document &document, const Actions &actions)
    : Section("history", tr("History")), m_document(document), m_list(new QListWidget)
{
    addButton("undo", actions[Command::Undo]);
    addButton("redo", actions[Command::Redo]);
    addButton("compress", actions[Command::Compress]);
    m_list->setObjectName("steps");
    m_list->setProperty("role", "looks");
    m_list->setAccessibleName(tr("History"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle); // A row starts with its tool and ends with its value.
    m_list->addItem(tr("Original"));
    m_list->setCurrentRow(0); // With none, the list would choose one on getting the focus, and so undo every step.
    setContent(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) { m_document.moveTo(cursorOf(row)); });
    connect(&document, &Document::photoChanged, this, [this] { m_listed = {}; });
    connect(&document, &Document::changed, this, &HistoryPanel::refresh);
    connect(this, &Section::foldChanged, this, &HistoryPanel::refresh);
}

void HistoryPanel::showEvent(QShowEvent *)
{
    refresh();
}

int HistoryPanel::cursorOf(int row) const
{
    return m_list->item(row)->data(Qt::UserRole).toInt();
}

void HistoryPanel::refresh()
{
    if (!isVisible() || !isUnfolded())
        return;
    const QSignalBlocker blocker(m_list);
    const History &history = m_document.history();
    const int kept = sharedSteps(std::exchange(m_listed, history), history);
    const auto listed = [this] { return cursorOf(m_list->count() - 1); };
    while (listed() > kept)
        delete m_list->takeItem(m_list->count() - 1);
    if (listed() < history.steps().size()) {
        Edit edit = history.editAt(listed());
        while (listed() < history.steps().size())
            addRow(listed(), edit);
    }

    int current = 0;
    while (cursorOf(current) < history.cursor())
        ++current;
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setForeground(row > current ? theme::faint : theme::text);
    m_list->setCurrentRow(current, QItemSelectionModel::ClearAndSelect);
    m_list->scrollToItem(m_list->currentItem());
}

void HistoryPanel::addRow(int firstStep, Edit &edit)
{
    const History::Group *group = m_listed.groupOf(firstStep);
    const int end = group ? group->end() : firstStep + 1;
    const QString title =
        group ? titleOfGroup(group->name) : describe(m_listed.steps()[firstStep], edit, m_document.source().get());
    QStringList tools;
    for (const Step &step : std::span(m_listed.steps()).subspan(firstStep, end - firstStep)) {
        step.applyTo(edit);
        if (group && step.hasInstance())
            tools += titleOf(step.instance);
    }

    auto *item = new QListWidgetItem(title, m_list);
    item->setData(Qt::UserRole, end);
    item->setToolTip(plainTip(group ? tr("%1 (%2)").arg(title, QLocale().createSeparatedList(tools)) : title));
}

} // namespace calotype
