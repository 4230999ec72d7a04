#pragma once

#include <QCoreApplication>

#include <map>

class QAction;
class QMenuBar;
class QWidget;

namespace calotype {

enum class Command {
    Open,
    Export,
    ImportFilms,
    ImportFilmFolder,
    Close,
    Quit,
    Undo,
    Redo,
    Compress,
    Crop,
    Straighten,
    TurnLeft,
    TurnRight,
    FlipHorizontally,
    FlipVertically,
    Fit,
    ActualSize,
    ToggleZoom,
    ZoomIn,
    ZoomOut,
    ShowPanels,
};

// The text, icon, shortcut and menu of every command. What a command does is up to whoever connects to it.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(calotype::Actions)

public:
    // The shortcuts work anywhere in `window`, which owns the actions.
    explicit Actions(QWidget *window);

    QAction *operator[](Command command) const { return m_actions.at(command); }
    void fill(QMenuBar &bar) const;
    // Enables or disables the commands that need a photo.
    void setHasPhoto(bool hasPhoto) const;

private:
    std::map<Command, QAction *> m_actions;
};

} // namespace calotype
