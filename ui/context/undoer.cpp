#include "ui/context/undoer.h"

#include "pipeline/library/document.h"
#include "ui/context/actions.h"

#include <QAction>
#include <QScopedValueRollback>

namespace calotype {

Undoer::Undoer(Document &document, const Actions &actions) : m_document(document), m_actions(actions)
{
    connect(actions[Command::Undo], &QAction::triggered, this, &Undoer::undo);
    connect(actions[Command::Redo], &QAction::triggered, this, &Undoer::redo);
    connect(actions[Command::Compress], &QAction::triggered, &document, &Document::compress);
    connect(&document, &Document::userEdited, this, &Undoer::noteEdit);
    connect(&document, &Document::photoChanged, this, &Undoer::restart);
    connect(&document, &Document::changed, this, &Undoer::refresh);
    refresh();
}

void Undoer::record(UndoCommand deed)
{
    // What the deed did to the open photo has been counted as the user's steps.
    if (!m_done.empty())
        m_done.back().steps = std::max(0, m_done.back().steps - m_lastMove);
    constexpr std::size_t mostDeeds = 1000;
    if (m_done.size() == mostDeeds)
        m_done.erase(m_done.begin());
    m_done.push_back({std::move(deed)});
    m_undone.clear();
    refresh();
}

void Undoer::clear()
{
    m_done.clear();
    m_undone.clear();
    refresh();
}

void Undoer::setPhotoShown(bool shown)
{
    if (std::exchange(m_isPhotoShown, shown) != shown)
        forgetUnseen();
}

void Undoer::undo()
{
    const bool canStep = m_isPhotoShown && m_document.history().canUndo();
    if (!m_done.empty() && (!canStep || m_done.back().steps <= 0)) {
        pass(m_done, m_undone, &UndoCommand::undo);
    } else if (canStep) {
        const QScopedValueRollback stepping(m_doing, Doing::Step);
        m_document.undo();
    }
}

void Undoer::redo()
{
    const bool canStep = m_isPhotoShown && m_document.history().canRedo();
    if (!m_undone.empty() && (!canStep || m_undone.back().steps <= 0)) {
        pass(m_undone, m_done, &UndoCommand::redo);
    } else if (canStep) {
        const QScopedValueRollback stepping(m_doing, Doing::Step);
        m_document.redo();
    }
}

void Undoer::pass(std::vector<Entry> &from, std::vector<Entry> &to, std::function<void()> UndoCommand::*act)
{
    const UndoCommand deed = from.back().deed;
    from.pop_back();
    to.push_back({deed});
    const QScopedValueRollback acting(m_doing, Doing::UndoCommand);
    (deed.*act)();
    refresh();
}

void Undoer::noteEdit(const History &before)
{
    if (m_doing == Doing::UndoCommand)
        return;
    const int move = m_document.history().cursor() - before.cursor();
    if (m_doing == Doing::Nothing) {
        m_undone.clear();
        m_lastMove = move;
        QMetaObject::invokeMethod(this, [this] { m_lastMove = 0; }, Qt::QueuedConnection);
    }
    if (!m_done.empty())
        m_done.back().steps = std::max(0, m_done.back().steps + move);
    if (!m_undone.empty())
        m_undone.back().steps = std::max(0, m_undone.back().steps - move);
}

void Undoer::restart()
{
    const auto builtOn =
        std::find_if(m_done.rbegin(), m_done.rend(), [](const Entry &entry) { return entry.steps > 0; }).base();
    m_done.erase(std::remove_if(m_done.begin(), builtOn, [](const Entry &entry) { return !entry.deed.photos.empty(); }),
                 builtOn);
    for (std::vector<Entry> *entries : {&m_done, &m_undone})
        for (Entry &entry : *entries)
            entry.steps = 0;
    forgetUnseen();
}

void Undoer::forgetUnseen()
{
    const auto isUnseen = [this](const Entry &entry) {
        const std::vector<Photo> &photos = entry.deed.photos;
        return m_isPhotoShown && !photos.empty() && std::ranges::count(photos, m_document.photo()) == 0;
    };
    std::erase_if(m_done, isUnseen);
    std::erase_if(m_undone, isUnseen);
    refresh();
}

void Undoer::refresh() const
{
    const History &history = m_document.history();
    m_actions[Command::Undo]->setEnabled(!m_done.empty() || (m_isPhotoShown && history.canUndo()));
    m_actions[Command::Redo]->setEnabled(!m_undone.empty() || (m_isPhotoShown && history.canRedo()));
    m_actions[Command::Compress]->setEnabled(m_isPhotoShown && !history.steps().empty());
}

} // namespace calotype
