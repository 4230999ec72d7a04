#pragma once

#include <QCoreApplication>

#include <map>
#include <vector>

class QAction;
class QMenu;
class QMenuBar;
class QWidget;

namespace calotype {

enum class Command {
    OpenFolder,
    Open,
    ImportPhotos,
    Export,
    ExportAgain,
    ShowExports,
    Print,
    EditIn,
    ChooseEditor,
    ImportPresets,
    ImportPresetFolder,
    ImportFilms,
    ImportFilmFolder,
    Close,
    Quit,

    Undo,
    Redo,
    CopySettings,
    CopyChosenSettings,
    PasteSettings,
    ResetEdit,
    KeepInStep,
    MatchExposure,
    ConvertLightroom,
    SavePreset,
    TakeSnapshot,
    Compress,
    SelectAll,
    FindTool,
    Preferences,

    Previous,
    Next,
    Stars0,
    Stars1,
    Stars2,
    Stars3,
    Stars4,
    Stars5,
    Reject,
    LabelRed,
    LabelYellow,
    LabelGreen,
    LabelBlue,
    LabelPurple,
    AutoAdvance,

    ShowFolders,
    ShowSubFolders,
    Favourite,
    SearchLibrary,
    SaveSearch,
    AddToCollection,
    RemoveFromCollection,
    ShowStacks,
    OpenStack,
    ShowJpegs,
    RenamePhotos,
    MovePhotos,
    ShiftTime,
    ShowInFileManager,
    VirtualCopy,
    Trash,

    AutoLight,
    Crop,
    Straighten,
    Masks,
    TurnLeft,
    TurnRight,
    FlipHorizontally,
    FlipVertically,
    Remove,
    ShowDust,
    HealDust,
    MergeHdr,
    MergeFocus,

    ShowGrid,
    ShowEditor,
    ShowComparison,
    Fit,
    ActualSize,
    ToggleZoom,
    ZoomIn,
    ZoomOut,
    Before,
    Split,
    Clipping,
    ShowHdr,
    SoftProof,
    GamutWarning,
    ShowInfo,
    ShowFilmstrip,
    ShowPanels,
    FullScreen,

    Shortcuts,
    About,
    Guide,
};

// The text, icon, shortcut and menu of every command. What a command does is up to whoever connects to it.
class Actions {
    Q_DECLARE_TR_FUNCTIONS(calotype::Actions)

public:
    struct Menu {
        QString title;
        std::vector<QAction *> actions;
    };

    // The shortcuts work anywhere in `window`, which owns the actions.
    explicit Actions(QWidget *window);

    QAction *operator[](Command command) const { return m_actions.at(command); }
    std::vector<Menu> menus() const;
    // It is in the File menu, for whoever knows the recent folders to fill.
    QMenu *recentMenu() const { return m_recent; }
    // The same in the Photo menu, for the presets.
    QMenu *presetMenu() const { return m_presets; }
    void fill(QMenuBar &bar) const;

    // Each enables or disables the commands that need it: a photo in the editor, a picture on a canvas, as also in a
    // comparison, chosen photos, or an open folder.
    void setHasPhoto(bool hasPhoto) const;
    void setHasCanvas(bool hasCanvas) const;
    void setHasSelection(bool hasSelection) const;
    void setHasFolder(bool hasFolder) const;

private:
    std::map<Command, QAction *> m_actions;
    QMenu *m_recent;
    QMenu *m_presets;
};

} // namespace calotype
