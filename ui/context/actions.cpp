#include "ui/context/actions.h"

#include "ui/widgets/theme.h"

#include <QMenu>
#include <QMenuBar>

namespace calotype {
namespace {

// What must be there for a command to be enabled. `Own` leaves that to whoever carries it out.
enum class Need { Nothing, Folder, Selection, Canvas, Photo, Own };

struct Entry {
    Command command;
    Need need;
    QString text;
    QString shortcuts{}; // In portable text, separated by "; ".
    QString icon{};
};

struct Layout {
    QString title;
    std::vector<std::vector<Entry>> groups;
};

using enum Command;
using enum Need;

Layout fileMenu()
{
    return {Actions::tr("&File"),
            {{{OpenFolder, Nothing, Actions::tr("Open &folder…"), "Ctrl+Shift+O", "open"},
              {Open, Nothing, Actions::tr("&Open photo…"), "Ctrl+O"}},
             {{ImportPhotos, Nothing, Actions::tr("Import from a car&d…"), "Ctrl+Shift+I"}},
             {{Export, Selection, Actions::tr("&Export…"), "Ctrl+E"},
              {ExportAgain, Selection, Actions::tr("Export &as last time"), "Ctrl+Shift+E"},
              {ShowExports, Nothing, Actions::tr("Show e&xports")},
              {Print, Selection, Actions::tr("Pri&nt…"), "Ctrl+P"}},
             {{EditIn, Selection, Actions::tr("Edit in another pro&gram"), "Ctrl+G"},
              {ChooseEditor, Nothing, Actions::tr("C&hoose the other program…")}},
             {{ImportPresets, Nothing, Actions::tr("Import &presets…")},
              {ImportPresetFolder, Nothing, Actions::tr("Import a folder of prese&ts…")},
              {ImportFilms, Nothing, Actions::tr("&Import film profiles…")},
              {ImportFilmFolder, Nothing, Actions::tr("Import a folder of fi&lm profiles…")}},
             {{Close, Folder, Actions::tr("&Close"), "Ctrl+W"}, {Quit, Nothing, Actions::tr("&Quit"), "Ctrl+Q"}}}};
}

Layout editMenu()
{
    return {Actions::tr("&Edit"),
            {{{Undo, Own, Actions::tr("&Undo"), "Ctrl+Z", "undo"},
              {Redo, Own, Actions::tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", "redo"}},
             {{CopySettings, Selection, Actions::tr("&Copy settings"), "Ctrl+C"},
              {CopyChosenSettings, Selection, Actions::tr("Copy c&hosen settings…"), "Ctrl+Shift+C"},
              {PasteSettings, Own, Actions::tr("&Paste settings"), "Ctrl+V"},
              {ResetEdit, Selection, Actions::tr("R&eset the edit"), "Ctrl+Shift+R"}},
             {{KeepInStep, Nothing, Actions::tr("&Keep the selection in step"), "Ctrl+Shift+S"},
              {MatchExposure, Own, Actions::tr("Match e&xposure"), "Ctrl+Shift+M"},
              {ConvertLightroom, Selection, Actions::tr("Convert &Lightroom's edits")}},
             {{SavePreset, Photo, Actions::tr("&Save as preset…"), "Ctrl+Shift+N"},
              {TakeSnapshot, Photo, Actions::tr("Take a s&napshot"), "Ctrl+N"},
              {Compress, Own, Actions::tr("Co&mpress history…"), {}, "compress"}},
             {{SelectAll, Folder, Actions::tr("Select &all"), "Ctrl+A"},
              {FindTool, Photo, Actions::tr("&Find a tool"), "Ctrl+F"}},
             {{Preferences, Nothing, Actions::tr("Preferences…"), "Ctrl+,"}}}};
}

Layout cullMenu()
{
    return {Actions::tr("&Cull"),
            {{{Previous, Folder, Actions::tr("&Previous photo"), "Left; Ctrl+Left", "previous"},
              {Next, Folder, Actions::tr("&Next photo"), "Right; Ctrl+Right", "next"}},
             {{Stars0, Selection, Actions::tr("No stars"), "0"},
              {Stars1, Selection, Actions::tr("1 star"), "1"},
              {Stars2, Selection, Actions::tr("2 stars"), "2"},
              {Stars3, Selection, Actions::tr("3 stars"), "3"},
              {Stars4, Selection, Actions::tr("4 stars"), "4"},
              {Stars5, Selection, Actions::tr("5 stars"), "5"},
              {Reject, Selection, Actions::tr("&Reject"), "X"}},
             {{LabelRed, Selection, Actions::tr("Red label"), "6"},
              {LabelYellow, Selection, Actions::tr("Yellow label"), "7"},
              {LabelGreen, Selection, Actions::tr("Green label"), "8"},
              {LabelBlue, Selection, Actions::tr("Blue label"), "9"},
              {LabelPurple, Selection, Actions::tr("Purple label"), "V"}},
             {{AutoAdvance, Nothing, Actions::tr("&Advance after rating"), "Shift+A", "advance"}}}};
}

Layout libraryMenu()
{
    return {Actions::tr("&Library"),
            {{{ShowFolders, Nothing, Actions::tr("Show &folders"), "F7", "sidebar"},
              {ShowSubFolders, Folder, Actions::tr("Show photos in s&ub-folders"), "Ctrl+U", "sub-folders"},
              {Favourite, Own, Actions::tr("This folder is a f&avourite")}},
             {{SearchLibrary, Nothing, Actions::tr("&Search the library"), "Ctrl+Shift+F"},
              {SaveSearch, Folder, Actions::tr("Save t&he search…")}},
             {{AddToCollection, Selection, Actions::tr("Add to a &collection…"), "Ctrl+B"},
              {RemoveFromCollection, Own, Actions::tr("R&emove from this collection")}},
             {{ShowStacks, Folder, Actions::tr("Stack &bursts and brackets"), "Shift+K", "stack"},
              {OpenStack, Own, Actions::tr("&Open or close the stack"), "K"},
              {ShowJpegs, Folder, Actions::tr("Show the &JPEG of each pair"), "Shift+J"}},
             {{RenamePhotos, Selection, Actions::tr("&Rename…"), "F2"},
              {MovePhotos, Selection, Actions::tr("&Move to a folder…"), "Ctrl+M"},
              {ShiftTime, Selection, Actions::tr("Shift the ca&pture time…")},
              {ShowInFileManager, Selection, Actions::tr("Show &in the file manager")}},
             {{VirtualCopy, Selection, Actions::tr("Make a &virtual copy"), "Ctrl+D"},
              {Trash, Selection, Actions::tr("Move to &trash"), "Del"}}}};
}

Layout photoMenu()
{
    return {Actions::tr("&Photo"),
            {{{AutoLight, Selection, Actions::tr("&Auto light"), "Shift+U"}},
             {{Crop, Photo, Actions::tr("&Crop"), "C", "crop"},
              {Straighten, Photo, Actions::tr("&Straighten"), "S", "straighten"}},
             {{Masks, Photo, Actions::tr("&Masks"), "M", "masks"}},
             {{TurnLeft, Selection, Actions::tr("Turn &left"), "Ctrl+[", "turn-left"},
              {TurnRight, Selection, Actions::tr("Turn &right"), "Ctrl+]", "turn-right"},
              {FlipHorizontally, Selection, Actions::tr("Flip &horizontally"), {}, "flip-horizontally"},
              {FlipVertically, Selection, Actions::tr("Flip &vertically"), {}, "flip-vertically"}},
             {{Remove, Photo, Actions::tr("R&emove"), "Q", "remove"},
              {ShowDust, Photo, Actions::tr("Show &dust"), "Shift+Q"},
              {HealDust, Photo, Actions::tr("Heal d&ust")}},
             {{MergeHdr, Own, Actions::tr("Merge a &bracket to HDR"), "Ctrl+H"},
              {MergeFocus, Own, Actions::tr("Merge a &focus stack")}}}};
}

Layout viewMenu()
{
    return {Actions::tr("&View"),
            {{{ShowGrid, Folder, Actions::tr("&Grid"), "G", "grid"},
              {ShowEditor, Selection, Actions::tr("&Editor"), "E", "edited"},
              {ShowComparison, Selection, Actions::tr("C&ompare"), "N", "compare"}},
             {{Fit, Canvas, Actions::tr("&Fit"), "Ctrl+0"},
              {ActualSize, Canvas, Actions::tr("&100%"), "Ctrl+1"},
              {ToggleZoom, Canvas, Actions::tr("&Switch between fit and 100%"), "Z"},
              {ZoomIn, Canvas, Actions::tr("Zoom &in"), "Ctrl++; Ctrl+=", "zoom-in"},
              {ZoomOut, Canvas, Actions::tr("Zoom ou&t"), "Ctrl+-", "zoom-out"}},
             {{Before, Photo, Actions::tr("&Before"), "B; \\"},
              {Split, Photo, Actions::tr("Before &and after"), "Y", "split"},
              {Clipping, Photo, Actions::tr("&Clipping warnings"), "J", "clipping"},
              {ShowHdr, Photo, Actions::tr("&HDR, dimmed to fit"), "Shift+H"},
              {SoftProof, Photo, Actions::tr("Soft p&roof"), "P"},
              {GamutWarning, Photo, Actions::tr("Gamut &warning"), "Shift+P"}},
             {{ShowInfo, Folder, Actions::tr("Show i&nformation"), "I", "information"},
              {ShowFilmstrip, Folder, Actions::tr("Show fil&mstrip"), "F8"},
              {ShowPanels, Photo, Actions::tr("Show &panels"), "F9"},
              {FullScreen, Nothing, Actions::tr("F&ull screen"), "F11; F", "full-screen"}}}};
}

Layout helpMenu()
{
    return {Actions::tr("&Help"),
            {{{Guide, Nothing, Actions::tr("&Guide"), "F1"},
              {Shortcuts, Nothing, Actions::tr("&Keyboard shortcuts"), "Shift+F1; ?"},
              {About, Nothing, Actions::tr("&About Calotype")}}}};
}

std::vector<Layout> layouts()
{
    return {fileMenu(), editMenu(), libraryMenu(), cullMenu(), photoMenu(), viewMenu(), helpMenu()};
}

void enable(const std::map<Command, QAction *> &actions, Need need, bool enabled)
{
    for (const auto &[command, action] : actions)
        if (action->data().toInt() == int(need))
            action->setEnabled(enabled);
}

QAction *actionFor(const Entry &entry, QWidget *window)
{
    auto *action = new QAction(entry.text, window);
    action->setData(int(entry.need));
    action->setEnabled(entry.need == Nothing);
    if (!entry.icon.isEmpty())
        action->setIcon(theme::icon(entry.icon));
    action->setIconVisibleInMenu(false);
    if (!entry.shortcuts.isEmpty()) {
        action->setShortcuts(QKeySequence::listFromString(entry.shortcuts));
        action->setToolTip(
            Actions::tr("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    window->addAction(action);
    return action;
}

} // namespace

Actions::Actions(QWidget *window)
    : m_recent(new QMenu(tr("&Recent folders"), window)), m_presets(new QMenu(tr("Presets"), window))
{
    for (const Layout &layout : layouts())
        for (const auto &group : layout.groups)
            for (const Entry &entry : group)
                m_actions[entry.command] = actionFor(entry, window);
}

std::vector<Actions::Menu> Actions::menus() const
{
    std::vector<Menu> menus;
    for (const auto &[title, groups] : layouts()) {
        Menu &menu = menus.emplace_back(Menu{title, {}});
        for (const auto &group : groups)
            for (const Entry &entry : group)
                menu.actions.push_back(m_actions.at(entry.command));
    }
    return menus;
}

void Actions::fill(QMenuBar &bar) const
{
    for (const auto &[title, groups] : layouts()) {
        QMenu *menu = bar.addMenu(title);
        for (const auto &group : groups) {
            if (!menu->isEmpty())
                menu->addSeparator();
            for (const Entry &entry : group)
                menu->addAction(m_actions.at(entry.command));
            if (group.back().command == Open)
                menu->addMenu(m_recent);
            if (group.back().command == AutoLight)
                menu->addMenu(m_presets);
        }
    }
}

void Actions::setHasPhoto(bool hasPhoto) const
{
    enable(m_actions, Photo, hasPhoto);
}

void Actions::setHasCanvas(bool hasCanvas) const
{
    enable(m_actions, Canvas, hasCanvas);
}

void Actions::setHasSelection(bool hasSelection) const
{
    enable(m_actions, Selection, hasSelection);
}

void Actions::setHasFolder(bool hasFolder) const
{
    enable(m_actions, Folder, hasFolder);
}

} // namespace calotype
