#include "ui/window/actions.h"

#include "ui/theme.h"

#include <QMenuBar>

namespace calotype {
namespace {

struct Entry {
    Command command;
    QString text;
    QString shortcuts{}; // In portable text, separated by "; ".
    QString icon{};
    bool needsPhoto = true;
};

struct Menu {
    QString title;
    std::vector<std::vector<Entry>> groups;
};

std::vector<Menu> menus()
{
    using enum Command;
    return {
        {Actions::tr("&File"),
         {{{Open, Actions::tr("&Open…"), "Ctrl+O", "open", false}, {Export, Actions::tr("&Export…"), "Ctrl+E"}},
          {{ImportFilms, Actions::tr("&Import film profiles…"), {}, {}, false},
           {ImportFilmFolder, Actions::tr("Import a &folder of film profiles…"), {}, {}, false}},
          {{Close, Actions::tr("&Close photo"), "Ctrl+W"}, {Quit, Actions::tr("&Quit"), "Ctrl+Q", {}, false}}}},
        {Actions::tr("&Edit"),
         {{{Undo, Actions::tr("&Undo"), "Ctrl+Z", "undo"},
           {Redo, Actions::tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", "redo"}},
          {{Compress, Actions::tr("&Compress history"), {}, "compress"}}}},
        {Actions::tr("&Photo"),
         {{{Crop, Actions::tr("&Crop"), "C", "crop"}, {Straighten, Actions::tr("&Straighten"), "S", "straighten"}},
          {{TurnLeft, Actions::tr("Turn &left"), "Ctrl+[", "turn-left"},
           {TurnRight, Actions::tr("Turn &right"), "Ctrl+]", "turn-right"},
           {FlipHorizontally, Actions::tr("Flip &horizontally"), {}, "flip-horizontally"},
           {FlipVertically, Actions::tr("Flip &vertically"), {}, "flip-vertically"}}}},
        {Actions::tr("&View"),
         {{{Fit, Actions::tr("&Fit"), "Ctrl+0"},
           {ActualSize, Actions::tr("&100%"), "Ctrl+1"},
           {ToggleZoom, Actions::tr("&Switch between fit and 100%"), "Z"}},
          {{ZoomIn, Actions::tr("Zoom &in"), "Ctrl++; Ctrl+=", "zoom-in"},
           {ZoomOut, Actions::tr("Zoom &out"), "Ctrl+-", "zoom-out"}},
          {{ShowPanels, Actions::tr("Show &panels"), "F9"}}}},
    };
}

std::vector<Entry> entries()
{
    std::vector<Entry> all;
    for (const Menu &menu : menus())
        for (const auto &group : menu.groups)
            all.insert(all.end(), group.begin(), group.end());
    return all;
}

} // namespace

Actions::Actions(QWidget *window)
{
    for (const Entry &entry : entries()) {
        auto *action = new QAction(entry.text, window);
        if (!entry.icon.isEmpty())
            action->setIcon(theme::icon(entry.icon));
        action->setIconVisibleInMenu(false);
        if (!entry.shortcuts.isEmpty()) {
            action->setShortcuts(QKeySequence::listFromString(entry.shortcuts));
            action->setToolTip(
                tr("%1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
        }
        window->addAction(action);
        m_actions[entry.command] = action;
    }
}

void Actions::fill(QMenuBar &bar) const
{
    for (const auto &[title, groups] : menus()) {
        QMenu *menu = bar.addMenu(title);
        for (const auto &group : groups) {
            if (!menu->isEmpty())
                menu->addSeparator();
            for (const Entry &entry : group)
                menu->addAction(m_actions.at(entry.command));
        }
    }
}

void Actions::setHasPhoto(bool hasPhoto) const
{
    for (const Entry &entry : entries())
        m_actions.at(entry.command)->setEnabled(hasPhoto || !entry.needsPhoto);
}

} // namespace calotype
