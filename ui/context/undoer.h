#pragma once

#include "pipeline/sidecar/photo.h"

#include <QObject>

#include <functional>
#include <vector>

namespace calotype {

class Actions;
class Document;
class History;

// Carries out Undo and Redo, newest first: on the open photo's history, and on what was done to a selection of photos.
class Undoer : public QObject {
    Q_OBJECT

public:
    struct UndoCommand {
        std::function<void()> undo;
        std::function<void()> redo;
        // Those whose edits it changes. It is forgotten once the user works on another, or has built on it and moves
        // on, so that Undo never alters an edit unseen. Each photo's history can still take its part back.
        std::vector<Photo> photos{};
    };

    Undoer(Document &document, const Actions &actions);

    // Call it right after doing the deed. Whatever that did to the open photo is undone by the deed alone.
    void record(UndoCommand deed);
    // Forgets all deeds, as when their photos may be gone.
    void clear();
    // While the open photo is out of sight, its history is left alone.
    void setPhotoShown(bool shown);

private:
    enum class Doing { Nothing, Step, UndoCommand };
    struct Entry {
        UndoCommand deed;
        int steps = 0; // Done: how many steps the open photo has had since. Undone: how many were undone since.
    };

    void undo();
    void redo();
    void pass(std::vector<Entry> &from, std::vector<Entry> &to, std::function<void()> UndoCommand::*act);
    void noteEdit(const History &before);
    void restart();
    void forgetUnseen();
    void refresh() const;

    Document &m_document;
    const Actions &m_actions;
    std::vector<Entry> m_done;
    std::vector<Entry> m_undone;
    int m_lastMove = 0; // Of the history's cursor, in the event that is being handled.
    bool m_isPhotoShown = true;
    Doing m_doing = Doing::Nothing;
};

} // namespace calotype
