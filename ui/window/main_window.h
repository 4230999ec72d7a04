#pragma once

#include "pipeline/library/batch_editor.h"
#include "pipeline/library/document.h"
#include "pipeline/library/file_watcher.h"
#include "pipeline/library/job_queue.h"
#include "pipeline/library/photo_loader.h"
#include "pipeline/library/selection.h"
#include "pipeline/library/undo_stack.h"
#include "ui/canvas/live_view.h"
#include "ui/context/actions.h"
#include "ui/context/app_context.h"
#include "ui/context/screen_colour.h"
#include "ui/window/quit_handler.h"
#include "ui/window/window_layout.h"

#include <QWidget>

class QStackedWidget;

namespace calotype {

class Exporting;
class Importing;
class MergeCommands;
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
    void openPhoto(const Photo &photo) { m_loader.open(photo); }
    // What was shown when the program last ended, if that is safe and still there.
    void openLastView();
    // From now on SIGTERM, SIGHUP and Ctrl+C save, close the window and end the event loop.
    void quitOnSignals() { m_quitHandler.quitOnSignals(); }
    const Document &document() const { return m_document; }
    const AppContext &app() const { return m_app; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectCommands();
    void connectUndo();
    void connectNotices();
    void finishTyping();
    void choose(bool wantsFolder);
    void openLibrary();
    void showPlace();
    void showActivity();

    JobQueue m_jobs;
    Document m_document;
    SidecarStore m_sidecars{m_jobs};
    PhotoLoader m_loader{m_jobs, m_document, m_sidecars};
    FileWatcher m_watcher{m_document};
    Selection m_selection;
    Actions m_actions{this};
    UndoStack m_undoStack{m_document};
    BatchEditor m_batchEditor;
    ScreenColour m_screen{*this};
    FullScreen m_fullScreen{*this, m_actions, this};
    LiveView m_liveView;
    TopBar *m_topBar;
    NoticeBar *m_notices;
    AppContext m_app;
    QuitHandler m_quitHandler{m_app};
    QStackedWidget *m_pages;
    Welcome *m_welcome;
    ShootPage *m_shootPage;
    std::unique_ptr<Exporting> m_exporting;
    std::unique_ptr<Importing> m_importing;
    std::unique_ptr<MergeCommands> m_merging;
    std::unique_ptr<Shell> m_shell;
};

} // namespace calotype
