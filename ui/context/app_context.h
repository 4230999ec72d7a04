#pragma once

#include <functional>

class QString;
class QWidget;

namespace calotype {

class Actions;
class BatchEditor;
class Document;
class Engine;
class JobQueue;
class NoticeBar;
class ScreenColour;
class Selection;
class SidecarStore;
class UndoStack;

// What the window's features share. All of it must outlive them.
struct AppContext {
    QWidget &window;
    Engine &engine;
    JobQueue &jobs;
    Document &document;
    SidecarStore &sidecars;
    Selection &selection;
    UndoStack &undoStack;
    BatchEditor &batchEditor;
    ScreenColour &screen;
    const Actions &actions;
    NoticeBar &notices;
    std::function<void(const QString &path)> open;     // A photo or a folder.
    std::function<void(const QString &text)> announce; // Good news, for a few seconds.
    std::function<void()> finishTyping;                // Makes a field that is being typed in take effect.
};

} // namespace calotype
