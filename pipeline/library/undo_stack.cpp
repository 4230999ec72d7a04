#include "pipeline/library/undo_stack.h"

#include "pipeline/library/document.h"

#include <QScopedValueRollback>

namespace calotype {

UndoStack::Transaction::Transaction(UndoStack &stack, QString name)
    : m_stack(stack), m_name(std::move(name)), m_cursor(stack.m_document.history().cursor()),
      m_outerState(std::exchange(stack.m_state, State::InCommand))
{
}

UndoStack::Transaction::~Transaction()
{
    m_stack.m_state = m_outerState;
    if (const int steps = m_stack.m_document.history().cursor() - m_cursor; steps != 0)
        m_stack.countSteps(steps);
    emit m_stack.changed();
}

void UndoStack::Transaction::commit(UndoCommand command, int earlierSteps)
{
    constexpr std::size_t mostCommands = 1000;
    constexpr std::size_t mostPhotos = 20'000; // A command may hold two histories for each.
    if (!m_stack.m_done.empty())
        m_stack.m_done.back().steps = std::max(0, m_stack.m_done.back().steps - earlierSteps);
    std::size_t photos = command.photos.size();
    const auto isTooOld = [&, commands = std::size_t(1)](const Item &item) mutable {
        photos += item.command.photos.size();
        return ++commands > mostCommands || photos > mostPhotos;
    };
    std::vector<Item> &done = m_stack.m_done;
    done.erase(done.begin(), std::find_if(done.rbegin(), done.rend(), isTooOld).base());
    done.push_back({m_name, std::move(command)});
    m_stack.m_undone.clear();
    m_cursor = m_stack.m_document.history().cursor();
}

void UndoStack::Transaction::amend()
{
    if (!m_stack.m_done.empty() && m_stack.m_done.back().name == m_name)
        m_stack.m_done.back().steps = 0;
    m_cursor = m_stack.m_document.history().cursor();
}

bool UndoStack::Transaction::withdraw()
{
    const bool isLast = !m_stack.m_done.empty() && m_stack.m_done.back().name == m_name;
    if (isLast)
        m_stack.m_done.pop_back();
    return isLast;
}

UndoStack::UndoStack(Document &document) : m_document(document)
{
    connect(&document, &Document::userEdited, this,
            [this](const History &before) { countSteps(m_document.history().cursor() - before.cursor()); });
    connect(&document, &Document::photoChanged, this, &UndoStack::startPhoto);
    connect(&document, &Document::changed, this, &UndoStack::changed);
}

bool UndoStack::canUndo() const
{
    return !m_done.empty() || (m_isPhotoShown && m_document.history().canUndo());
}

bool UndoStack::canRedo() const
{
    return !m_undone.empty() || (m_isPhotoShown && m_document.history().canRedo());
}

void UndoStack::undo()
{
    const bool canStep = m_isPhotoShown && m_document.history().canUndo();
    if (!m_done.empty() && (!canStep || m_done.back().steps == 0)) {
        const QString name = m_done.back().name;
        run(m_done, m_undone, &UndoCommand::undo);
        emit commandUndone(name);
    } else if (canStep) {
        const QScopedValueRollback stepping(m_state, State::Stepping);
        m_document.undo();
    }
}

void UndoStack::redo()
{
    const bool canStep = m_isPhotoShown && m_document.history().canRedo();
    if (!m_undone.empty() && (!canStep || m_undone.back().steps == 0)) {
        run(m_undone, m_done, &UndoCommand::redo);
    } else if (canStep) {
        const QScopedValueRollback stepping(m_state, State::Stepping);
        m_document.redo();
    }
}

void UndoStack::goToStep(int cursor)
{
    if (cursor == m_document.history().cursor())
        return;
    // Undo and Redo each put the other history in the place of this one, unless something else has changed that.
    const auto other = std::make_shared<History>(m_document.history());
    Transaction transaction(*this, tr("Going to a step of the history"));
    m_document.moveTo(cursor);
    const auto swap = [this, other, photo = m_document.photo()](const Edit &expected) {
        return [this, other, photo, expected] {
            if (m_document.photo() == photo && m_document.edit() == expected)
                m_document.setHistory(std::exchange(*other, m_document.history()));
        };
    };
    transaction.commit({swap(m_document.edit()), swap(other->edit()), {m_document.photo()}});
}

void UndoStack::clear()
{
    m_done.clear();
    m_undone.clear();
    emit changed();
}

void UndoStack::setPhotoShown(bool shown)
{
    if (std::exchange(m_isPhotoShown, shown) != shown)
        dropCommandsOfOtherPhotos();
}

void UndoStack::run(std::vector<Item> &from, std::vector<Item> &to, std::function<void()> UndoCommand::*action)
{
    // A copy, as the command may go to another photo, which changes both lists.
    const Item item{from.back().name, from.back().command};
    from.pop_back();
    to.push_back(item);
    const QScopedValueRollback running(m_state, State::InCommand);
    (item.command.*action)();
    emit changed();
}

void UndoStack::countSteps(int steps)
{
    if (m_state == State::InCommand)
        return;
    if (m_state == State::Idle)
        m_undone.clear();
    if (!m_done.empty())
        m_done.back().steps = std::max(0, m_done.back().steps + steps);
    if (!m_undone.empty())
        m_undone.back().steps = std::max(0, m_undone.back().steps - steps);
}

void UndoStack::startPhoto()
{
    const auto builtOn =
        std::find_if(m_done.rbegin(), m_done.rend(), [](const Item &item) { return item.steps > 0; }).base();
    m_done.erase(std::remove_if(m_done.begin(), builtOn, [](const Item &item) { return !item.command.photos.empty(); }),
                 builtOn);
    for (std::vector<Item> *items : {&m_done, &m_undone})
        for (Item &item : *items)
            item.steps = 0;
    dropCommandsOfOtherPhotos();
}

void UndoStack::dropCommandsOfOtherPhotos()
{
    const auto isForOthers = [this](const Item &item) {
        const std::vector<Photo> &photos = item.command.photos;
        return m_isPhotoShown && !photos.empty() && std::ranges::count(photos, m_document.photo()) == 0;
    };
    std::erase_if(m_done, isForOthers);
    std::erase_if(m_undone, isForOthers);
    emit changed();
}

} // namespace calotype
