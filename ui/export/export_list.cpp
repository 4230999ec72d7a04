#include "ui/export/export_list.h"

#include "ui/export/export_queue.h"
#include "ui/widgets/plain_label.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeView>
#include <QUrl>
#include <QVBoxLayout>

namespace calotype {

ExportList::ExportList(ExportQueue &queue, QWidget *parent)
    : QDialog(parent), m_queue(queue), m_view(new QTreeView), m_summary(new PlainLabel({}, "heading")),
      m_folder(new QPushButton(tr("Open &folder"))), m_cancel(new QPushButton(tr("C&ancel all"))),
      m_clear(new QPushButton(tr("C&lear list")))
{
    setObjectName("exportList");
    setWindowTitle(tr("Exports"));
    resize(820, 420);
    m_summary->setObjectName("summary");
    m_cancel->setObjectName("cancel");
    m_clear->setObjectName("clear");
    m_view->setObjectName("exportResults");
    m_view->setAccessibleName(windowTitle());
    m_view->setModel(&queue);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->header()->setSectionsMovable(false);
    m_view->setColumnWidth(ExportQueue::PhotoColumn, 170);
    m_view->setColumnWidth(ExportQueue::OutcomeColumn, 120);

    auto *closeButton = new QPushButton(tr("Close"));
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_folder, m_clear, m_cancel, closeButton}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    buttons->insertStretch(2);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->addWidget(m_summary);
    column->addWidget(m_view);
    column->addLayout(buttons);

    connect(m_folder, &QPushButton::clicked, this, &ExportList::showFolder);
    connect(m_view, &QTreeView::activated, this, &ExportList::showFolder);
    connect(m_cancel, &QPushButton::clicked, &queue, &ExportQueue::cancel);
    connect(m_clear, &QPushButton::clicked, &queue, &ExportQueue::clear);
    connect(closeButton, &QPushButton::clicked, this, &QDialog::close);
    connect(&queue, &ExportQueue::progressed, this, &ExportList::refresh);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &ExportList::refresh);
}

void ExportList::present()
{
    show();
    raise();
    activateWindow();
    int row = m_queue.rowCount() - 1;
    if (const QModelIndex failure = m_queue.first(ExportResult::Outcome::Failed); failure.isValid())
        row = failure.row();
    else if (m_queue.isBusy())
        row -= m_queue.progress().total - m_queue.progress().finished;
    m_view->setCurrentIndex(m_queue.index(std::max(row, 0), 0));
    refresh();
}

QString ExportList::chosenFile() const
{
    return m_view->currentIndex().data(ExportQueue::pathRole).toString();
}

void ExportList::showFolder() const
{
    if (!chosenFile().isEmpty())
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(chosenFile()).path()));
}

void ExportList::refresh()
{
    if (!isVisible())
        return;
    const bool isEmpty = m_queue.rowCount() == 0;
    m_summary->setText(isEmpty            ? tr("No exports yet")
                       : m_queue.isBusy() ? m_queue.progress().text()
                                          : m_queue.tally().text());
    m_folder->setEnabled(!chosenFile().isEmpty());
    m_cancel->setEnabled(m_queue.isBusy());
    m_clear->setEnabled(!isEmpty && !m_queue.isBusy());
}

} // namespace calotype
