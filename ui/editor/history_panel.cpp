#include "ui/editor/history_panel.h"

#include "pipeline/library/document.h"
#include "pipeline/library/undo_stack.h"
#include "ui/context/actions.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/theme.h"

#include <QListWidget>
#include <QRegularExpression>
#include <QStyledItemDelegate>

namespace calotype {
namespace {

constexpr int countRole = Qt::UserRole;
constexpr int inOpenRunRole = Qt::UserRole + 1;
constexpr int arrowWidth = 16;

// How many of the first steps the two have in common, and in the same groups.
int sharedSteps(const History &one, const History &other)
{
    int shared = int(std::ranges::mismatch(one.steps(), other.steps()).in1 - one.steps().begin());
    const auto [ours, theirs] = std::ranges::mismatch(one.groups(), other.groups());
    if (ours != one.groups().end())
        shared = std::min(shared, ours->first);
    return theirs == other.groups().end() ? shared : std::min(shared, theirs->first);
}

// Wraps a row's text instead of cutting it, and gives a run its arrow and its count.
class RowDelegate : public QStyledItemDelegate {
public:
    explicit RowDelegate(QListWidget &list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRect row(0, 0, m_list.viewport()->width(), 10'000);
        const QRect text = option.fontMetrics.boundingRect(textArea(row, index), wrapping, textOf(index));
        return {row.width(), text.height() + 2 * padding};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        m_list.style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, &m_list);
        painter->save();
        painter->setPen(index.data(Qt::ForegroundRole).value<QBrush>().color());
        painter->drawText(textArea(option.rect, index), wrapping, textOf(index));
        const QRect line(option.rect.topLeft() + QPoint(0, padding),
                         QSize(option.rect.width() - padding, option.fontMetrics.height()));
        if (const QString count = countOf(index); !count.isEmpty()) {
            painter->setPen(theme::muted);
            painter->drawText(line, Qt::AlignRight, count);
            (index.data(inOpenRunRole).toBool() ? m_open : m_closed)
                .paint(painter, QRect(line.left() + 2, line.top(), arrowWidth - 4, line.height()));
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->setPen(theme::faint);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        }
        painter->restore();
    }

private:
    static constexpr int padding = 3;
    static constexpr int wrapping = Qt::TextWordWrap;

    // A number stays with its unit.
    static QString textOf(const QModelIndex &index)
    {
        static const QRegularExpression afterNumber(R"((?<=\d) )");
        return index.data().toString().replace(afterNumber, QChar(QChar::Nbsp));
    }

    static QString countOf(const QModelIndex &index)
    {
        const int count = index.data(countRole).toInt();
        return count > 0 ? QString(" ×%L1").arg(count) : QString();
    }

    QRect textArea(const QRect &row, const QModelIndex &index) const
    {
        const QString count = countOf(index);
        const int indent = count.isEmpty() && index.data(inOpenRunRole).toBool() ? 12 : 0;
        return row.adjusted(arrowWidth + indent, padding, -padding - m_list.fontMetrics().horizontalAdvance(count), 0);
    }

    const QListWidget &m_list;
    QIcon m_open = theme::icon("unfolded");
    QIcon m_closed = theme::icon("folded");
};

} // namespace

HistoryPanel::HistoryPanel(Document &document, UndoStack &undoStack, const Actions &actions)
    : Section("history", tr("History")), m_document(document), m_list(new QListWidget), m_entries{{tr("Original")}},
      m_rows(1)
{
    addButton("undo", actions[Command::Undo]);
    addButton("redo", actions[Command::Redo]);
    addButton("compress", actions[Command::Compress]);
    m_list->setObjectName("steps");
    m_list->setAccessibleName(tr("History"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setWordWrap(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setItemDelegate(new RowDelegate(*m_list));
    m_list->installEventFilter(this);
    m_list->viewport()->installEventFilter(this);
    showRow(0);
    m_list->setCurrentRow(0); // With none, the list would choose one on getting the focus, and so undo every step.
    setContent(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this,
            [this, &undoStack](int row) { undoStack.goToStep(m_entries[m_rows.at(row).entry].end); });
    connect(&document, &Document::photoChanged, this, [this] {
        m_listed = {};
        m_openRuns.clear();
    });
    connect(&document, &Document::changed, this, &HistoryPanel::refresh);
    connect(this, &Section::foldChanged, this, &HistoryPanel::refresh);
}

void HistoryPanel::showEvent(QShowEvent *)
{
    refresh();
}

bool HistoryPanel::eventFilter(QObject *watched, QEvent *event)
{
    // The list may get its size after its rows, as at a start, or lose some to the snapshots.
    if (watched == m_list && event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, [this] { m_list->scrollToItem(m_list->currentItem()); }, Qt::QueuedConnection);

    // A click on its arrow or its count opens a run and leaves the edit as it is. So does Enter.
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        return (key == Qt::Key_Return || key == Qt::Key_Enter) && toggleRunAt(m_list->currentRow());
    }
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (watched != m_list->viewport() || (!isPress && event->type() != QEvent::MouseMove))
        return false;
    // Rows come and go under a button that is held, and the list would choose whichever it then finds there.
    if (!isPress)
        return static_cast<QMouseEvent *>(event)->buttons() != Qt::NoButton;
    const QPoint place = static_cast<QMouseEvent *>(event)->position().toPoint();
    const int index = m_list->indexAt(place).row();
    if (index < 0 || m_rows[index].count == 0)
        return false;
    const bool isOnText = place.x() > arrowWidth && place.x() < m_list->viewport()->width() - 2 * arrowWidth;
    return (!isOnText || m_rows[index].isOpen || index == m_list->currentRow()) && toggleRunAt(index);
}

bool HistoryPanel::toggleRunAt(int index)
{
    const int run = m_rows.at(index).run;
    if (run < 0)
        return false;
    if (m_openRuns.erase(run) == 0)
        m_openRuns.insert(run);
    refresh();
    return true;
}

void HistoryPanel::readEntries()
{
    const History &history = m_document.history();
    const int kept = sharedSteps(std::exchange(m_listed, history), history);
    while (m_entries.back().end > kept)
        m_entries.pop_back();
    m_openRuns.erase(m_openRuns.lower_bound(int(m_entries.size())), m_openRuns.end());
    if (m_entries.back().end == history.steps().size())
        return;
    Edit edit = history.editAt(m_entries.back().end);
    while (m_entries.back().end < history.steps().size())
        m_entries.push_back(historyEntry(history, m_entries.back().end, edit, *m_document.source()));
}

// A run opens if its row does not stand for the entry that is to be revealed.
std::vector<HistoryPanel::Row> HistoryPanel::rows(int revealed)
{
    std::vector<Row> rows(1);
    for (int first = 1, last = 1; first < std::ssize(m_entries); first = ++last) {
        while (last + 1 < std::ssize(m_entries) && m_entries[last + 1].kind == m_entries[first].kind)
            ++last;
        if (first == last) {
            rows.push_back({first});
            continue;
        }
        if (revealed >= first && revealed < last)
            m_openRuns.insert(first);
        const bool isOpen = m_openRuns.contains(first);
        rows.push_back({last, first, last - first + 1, isOpen});
        for (int entry = first; isOpen && entry <= last; ++entry)
            rows.push_back({entry, first, 0, true});
    }
    return rows;
}

void HistoryPanel::refresh()
{
    if (!isVisible() || !isUnfolded())
        return;
    const QSignalBlocker blocker(m_list);
    const bool hasChanged = m_listed != m_document.history();
    readEntries();
    const auto entry =
        int(std::ranges::lower_bound(m_entries, m_listed.cursor(), {}, &HistoryEntry::end) - m_entries.begin());
    m_rows = rows(hasChanged ? entry : -1);
    while (m_list->count() > std::ssize(m_rows))
        delete m_list->takeItem(m_list->count() - 1);

    const auto current =
        int(std::ranges::find_if(m_rows, [entry](const Row &row) { return row.entry >= entry && !row.isHeading(); }) -
            m_rows.begin());
    for (int index = 0; index < std::ssize(m_rows); ++index)
        showRow(index);
    m_list->setAutoScroll(hasChanged);
    m_list->setCurrentRow(current, QItemSelectionModel::ClearAndSelect);
    m_list->setAutoScroll(true);
    if (hasChanged)
        m_list->scrollToItem(m_list->currentItem());
}

void HistoryPanel::showRow(int index)
{
    const Row &row = m_rows[index];
    const HistoryEntry &entry = m_entries[row.entry];
    const int first = row.count > 0 ? row.run : row.entry;
    const bool isUndone = first > 0 && m_entries[first - 1].end >= m_listed.cursor();
    const QString run =
        row.count > 0 ? tr("The last of %1 like steps. The arrow or Enter shows them all").arg(row.count) : QString();
    QListWidgetItem *item = index < m_list->count() ? m_list->item(index) : new QListWidgetItem(m_list);
    if (item->text() != entry.title || item->data(countRole) != row.count || item->data(inOpenRunRole) != row.isOpen) {
        item->setText(entry.title);
        item->setData(countRole, row.count);
        item->setData(inOpenRunRole, row.isOpen);
        emit m_list->itemDelegate()->sizeHintChanged(m_list->indexFromItem(item));
    }
    item->setToolTip(plainTip((entry.title + '\n' + (run + '\n' + entry.details).trimmed()).trimmed()));
    item->setData(Qt::AccessibleDescriptionRole, run);
    item->setForeground(isUndone ? theme::faint : row.isHeading() ? theme::muted : theme::text);
    // The arrow keys pass over a heading, or Up would lead back to the run's end.
    item->setFlags(row.isHeading() ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable);
}

} // namespace calotype
