#include "ui/shell/shell.h"

#include "ui/document/selection.h"
#include "ui/shell/about_dialog.h"
#include "ui/shell/preferences_dialog.h"
#include "ui/shell/shortcut_sheet.h"
#include "ui/window/actions.h"
#include "ui/window/studio.h"

#include <QAction>

namespace calotype {

Shell::Shell(const Studio &studio)
    : m_layout(studio.window, *studio.actions[Command::ShowPanels]), m_recent(*studio.actions.recentMenu()),
      m_deviceNotices(studio.engine, studio.notices)
{
    connect(&studio.selection, &Selection::folderChanged, this,
            [this, &studio] { m_recent.add(studio.selection.folder()); });
    // Opening a folder remakes the action that asked for it.
    connect(&m_recent, &RecentFolders::chosen, this, studio.open, Qt::QueuedConnection);

    const auto offer = [&](Command command, const std::function<QDialog *()> &make) {
        connect(studio.actions[command], &QAction::triggered, this, [make] {
            QDialog *dialog = make();
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        });
    };
    offer(Command::Shortcuts, [&studio] { return new ShortcutSheet(studio.actions, &studio.window); });
    offer(Command::About, [&studio] { return new AboutDialog(&studio.window); });
    offer(Command::Preferences, [this, &studio] { return new PreferencesDialog(studio, m_startedWith); });
}

} // namespace calotype
