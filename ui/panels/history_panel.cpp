#include "ui/panels/history_panel.h"

#include "ui/document/document.h"
#include "ui/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/window/actions.h"

#include <QBoxLayout>
#include <QListWidget>

namespace calotype {

HistoryPanel::HistoryPanel(Document &document, const Actions &actions, QWidget *parent)
    : QWidget(parent), m_document(document), m_list(new QListWidget)
{
    auto *header = new QHBoxLayout;
    header->setContentsMargins(8, 0, 0, 0);
    header->setSpacing(0);
    header->addWidget(new PlainLabel(tr("History"), "heading"), 1);
    for (const Command command : {Command::Undo, Command::Redo, Command::Compress})
        header->addWidget(actionButton(actions[command]));

    m_list->setObjectName("steps");
    m_list->setAccessibleName(tr("History"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->addItem(tr("Original"));
    m_list->setCurrentRow(0); // With none, the list would choose one on getting the focus, and so undo every step.

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(4);
    column->addLayout(header);
    column->addWidget(m_list);

    connect(m_list, &QListWidget::currentRowChanged, &document, &Document::moveTo);
    connect(&document, &Document::photoChanged, this, [this] { m_listed.clear(); });
    connect(&document, &Document::changed, this, &HistoryPanel::refresh);
}

void HistoryPanel::refresh()
{
    const QSignalBlocker blocker(m_list);
    const History &history = m_document.history();
    const int kept = int(std::ranges::mismatch(m_listed, history.steps()).in1 - m_listed.begin());
    m_listed = history.steps();

    while (m_list->count() > kept + 1)
        delete m_list->takeItem(m_list->count() - 1);
    for (int step = kept; step < std::ssize(m_listed); ++step) {
        auto *item = new QListWidgetItem(history.describe(step), m_list);
        item->setToolTip(plainTip(item->text()));
    }
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setForeground(row > history.cursor() ? theme::faint : theme::text);
    m_list->setCurrentRow(history.cursor(), QItemSelectionModel::ClearAndSelect);
}

} // namespace calotype
