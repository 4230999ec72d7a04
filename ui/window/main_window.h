#pragma once

#include "ui/canvas/live_view.h"
#include "ui/document/document.h"
#include "ui/document/file_watcher.h"
#include "ui/document/library.h"
#include "ui/document/selection.h"
#include "ui/document/undoer.h"
#include "ui/view/full_screen.h"
#include "ui/view/screen_colour.h"
#include "ui/window/actions.h"
#include "ui/window/studio.h"

#include <QWidget>

class QStackedWidget;

namespace calotype {

class Exporting;
class Shell;
class ShootPage;
class TopBar;
class Welcome;

// Puts the parts together. The engine must outlive it.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Engine &engine);
    ~MainWindow() override;

    // A folder in the grid, or a photo in the editor.
    void open(const QString &path);
    const Document &document() const { return m_document; }
    const Studio &studio() const { return m_studio; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectCommands();
    void connectNotices();
    void finishTyping();
    void choose(bool wantsFolder);
    void showPlace();
    void showActivity();

    Document m_document;
    SidecarStore m_sidecars;
    Library m_library{m_document, m_sidecars};
    FileWatcher m_watcher{m_document};
    Selection m_selection;
    Actions m_actions{this};
    Undoer m_undoer{m_document, m_actions};
    ScreenColour m_screen{*this};
    FullScreen m_fullScreen{*this, m_actions, this};
    LiveView m_liveView;
    TopBar *m_topBar;
    NoticeBar *m_notices;
    Studio m_studio;
    QStackedWidget *m_pages;
    Welcome *m_welcome;
    ShootPage *m_shootPage;
    std::unique_ptr<Exporting> m_exporting;
    std::unique_ptr<Shell> m_shell;
};

} // namespace calotype
