#include "ui/window/shell.h"

#include "ui/browser/shoot_page.h"
#include "ui/context/actions.h"
#include "ui/context/app_context.h"
#include "ui/preferences/preferences_dialog.h"
#include "ui/window/about_dialog.h"
#include "ui/window/guide_window.h"
#include "ui/window/shortcut_sheet.h"

#include <QAction>

namespace calotype {

Shell::Shell(const AppContext &app, ShootPage &page)
    : m_layout(app.window, *app.actions[Command::ShowPanels]), m_recent(*app.actions.recentMenu()),
      m_lastView(app, page), m_deviceNotices(app.engine, app.notices)
{
    connect(&page, &ShootPage::folderShown, &m_recent, &RecentFolders::add);
    // Opening a folder remakes the action that asked for it.
    connect(&m_recent, &RecentFolders::chosen, this, app.open, Qt::QueuedConnection);

    connect(app.actions[Command::Guide], &QAction::triggered, this, [&app] { GuideWindow::showFor(&app.window); });
    const auto offer = [&](Command command, const std::function<QDialog *()> &make) {
        connect(app.actions[command], &QAction::triggered, this, [make] {
            QDialog *dialog = make();
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        });
    };
    offer(Command::Shortcuts, [&app] { return new ShortcutSheet(app.actions, &app.window); });
    offer(Command::About, [&app] { return new AboutDialog(&app.window); });
    offer(Command::Preferences, [this, &app] { return new PreferencesDialog(app, m_startedWith); });
}

} // namespace calotype
