#pragma once

#include "pipeline/sidecar/photo.h"

#include <QObject>

#include <functional>
#include <vector>

namespace calotype {

class Document;

// A change that is more than steps in the open photo's history, such as a rating or a paste on many photos.
struct UndoCommand {
    std::function<void()> undo;
    std::function<void()> redo;
    // The photos whose edits it changes. So that Undo never alters an edit that is out of sight, the command is dropped
    // when the user edits another photo, or adds steps after it and then moves on. The photos' histories remain.
    std::vector<Photo> photos{};
};

// One Undo and Redo, newest first, for the steps of the open photo's history and for commands.
class UndoStack : public QObject {
    Q_OBJECT

    enum class State { Idle, Stepping, InCommand };

public:
    // Says what one Undo takes back: make the change while it lives, and commit the command that reverts it. Steps that
    // the document gets meanwhile are the command's to revert. Without a commit they are ordinary steps.
    class Transaction {
    public:
        Transaction(UndoStack &stack, QString name);
        ~Transaction();
        Q_DISABLE_COPY_MOVE(Transaction)

        // It may also revert the last `earlierSteps` that the document had got before.
        void commit(UndoCommand command, int earlierSteps = 0);
        // In place of a commit: the change is part of the last command, as while a drag goes on.
        void amend();
        // The same, if that command has come to change nothing. False if it is no longer the last, and so stays.
        bool withdraw();

    private:
        UndoStack &m_stack;
        QString m_name;
        int m_cursor; // Of the history, at the start or the commit.
        State m_outerState;
    };

    explicit UndoStack(Document &document);

    bool canUndo() const;
    bool canRedo() const;
    void undo();
    void redo();
    // Moves the open photo's cursor as a command, so that the steps which the next change drops can be had back.
    void goToStep(int cursor);
    // Drops all commands, as when their photos may be gone.
    void clear();
    // While the open photo is not shown, its history is left alone.
    void setPhotoShown(bool shown);
    bool isPhotoShown() const { return m_isPhotoShown; }

signals:
    void changed();
    void commandUndone(const QString &name);

private:
    struct Item {
        QString name;
        UndoCommand command;
        int steps = 0; // Done: the steps that the open photo has had since. Undone: the steps undone since.
    };

    void run(std::vector<Item> &from, std::vector<Item> &to, std::function<void()> UndoCommand::*action);
    void countSteps(int steps);
    void startPhoto();
    void dropCommandsOfOtherPhotos();

    Document &m_document;
    std::vector<Item> m_done;
    std::vector<Item> m_undone;
    bool m_isPhotoShown = true;
    State m_state = State::Idle;
};

} // namespace calotype
