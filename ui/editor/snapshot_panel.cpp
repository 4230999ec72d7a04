#include "ui/editor/snapshot_panel.h"

#include "pipeline/library/document.h"
#include "pipeline/library/recipe.h"
#include "pipeline/library/sidecar_store.h"
#include "pipeline/library/undo_stack.h"
#include "ui/context/actions.h"
#include "ui/editor/preview_list.h"
#include "ui/widgets/question.h"

#include <QAction>
#include <QVBoxLayout>

namespace calotype {
namespace {

// Doing it twice does no more than doing it once, as a change may meet a record that has it already.
Record::Change adding(const Snapshot &snapshot, std::size_t place)
{
    return [snapshot, place](Record &record) {
        std::vector<Snapshot> &all = record.snapshots;
        if (std::ranges::count(all, snapshot) == 0)
            all.insert(all.begin() + std::ptrdiff_t(std::min(place, all.size())), snapshot);
    };
}

} // namespace

SnapshotPanel::SnapshotPanel(const AppContext &app)
    : Section("snapshots", tr("Snapshots")), m_app(app), m_list(new PreviewList(tr("Snapshots")))
{
    addButton("add", app.actions[Command::TakeSnapshot]);
    auto *content = new QWidget;
    auto *column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(m_list);
    setContent(content);
    m_list->hide();

    Document &document = app.document;
    connect(m_list->addCommand(tr("Rename…"), Qt::Key_F2), &QAction::triggered, this, &SnapshotPanel::rename);
    connect(m_list->addCommand(tr("Delete"), Qt::Key_Delete), &QAction::triggered, this, &SnapshotPanel::remove);
    connect(m_list, &PreviewList::tried, this,
            [this, &document](int row) { document.preview(m_snapshots.at(row).edit); });
    connect(m_list, &PreviewList::tryEnded, this, [&document] { document.preview({}); });
    connect(m_list, &PreviewList::chosen, this, [this, &document](int row) {
        const Snapshot &snapshot = m_snapshots.at(row);
        document.restore(snapshot.edit, snapshotGroup(snapshot.name));
    });
    connect(app.actions[Command::TakeSnapshot], &QAction::triggered, this, &SnapshotPanel::take);
    connect(&document, &Document::photoChanged, this, &SnapshotPanel::load);
    connect(&app.sidecars, &SidecarStore::changed, this, [this, &document](const Photo &photo, const Record &record) {
        if (photo == document.photo())
            list(record.snapshots);
    });
}

void SnapshotPanel::load()
{
    list({});
    if (!m_app.document.isOpen())
        return;
    const Photo photo = m_app.document.photo();
    m_app.sidecars.load(photo, [this, photo](const Record &record) {
        if (photo == m_app.document.photo())
            list(record.snapshots);
    });
}

void SnapshotPanel::list(const std::vector<Snapshot> &snapshots)
{
    if (snapshots == m_snapshots)
        return;
    const int current = m_list->currentRow();
    m_list->clear();
    m_snapshots = snapshots;
    for (const Snapshot &snapshot : snapshots)
        m_list->addRow(snapshot.name, snapshot.name);
    m_list->setVisible(!snapshots.empty());
    if (snapshots.empty())
        return;
    constexpr int mostRows = 4;
    m_list->setCurrentRow(std::clamp(current, 0, m_list->count() - 1));
    m_list->setFixedHeight(std::min(m_list->count(), mostRows) * m_list->sizeHintForRow(0) + 4);
}

void SnapshotPanel::take()
{
    m_app.finishTyping();
    QString name;
    for (auto number = m_snapshots.size() + 1;
         name.isEmpty() || std::ranges::count(m_snapshots, name, &Snapshot::name) > 0; ++number)
        name = tr("Snapshot %L1").arg(number);
    askName(this, tr("Take a snapshot"), name,
            [this, photo = m_app.sidecars.handleOf(m_app.document.photo()),
             edit = m_app.document.edit()](const QString &chosen) {
                change(photo, adding({chosen, edit}, m_snapshots.size()));
                unfold();
                m_list->scrollToBottom();
            });
}

void SnapshotPanel::rename()
{
    const Snapshot old = m_snapshots.at(m_list->currentRow());
    askName(this, tr("Rename the snapshot"), old.name,
            [this, old, photo = m_app.sidecars.handleOf(m_app.document.photo())](const QString &name) {
                change(photo, [old, name](Record &record) {
                    std::ranges::replace(record.snapshots, old, Snapshot{name, old.edit});
                });
            });
}

void SnapshotPanel::remove()
{
    const PhotoHandle photo = m_app.sidecars.handleOf(m_app.document.photo());
    const Snapshot snapshot = m_snapshots.at(m_list->currentRow());
    const UndoCommand command{
        .undo = [this, photo, add = adding(snapshot, m_list->currentRow())] { change(photo, add); },
        .redo = [this, photo,
                 snapshot] { change(photo, [snapshot](Record &record) { std::erase(record.snapshots, snapshot); }); },
        .photos = {photo.photo()}};
    UndoStack::Transaction transaction(m_app.undoStack, tr("Delete snapshot"));
    command.redo();
    transaction.commit(command);
}

// The list does not wait for the disk.
void SnapshotPanel::change(const PhotoHandle &photo, const Record::Change &change)
{
    m_app.sidecars.change(photo, change);
    if (photo.isLost() || photo.photo() != m_app.document.photo())
        return;
    Record record{.snapshots = m_snapshots};
    change(record);
    list(record.snapshots);
}

} // namespace calotype
