#pragma once

#include "ui/canvas/live_view.h"
#include "ui/document/document.h"
#include "ui/document/file_watcher.h"
#include "ui/document/library.h"
#include "ui/window/actions.h"

#include <QWidget>

class QStackedWidget;

namespace calotype {

class EditPage;
class ExportDialog;
class NoticeBar;
class TopBar;
class Welcome;

// Puts the parts together. The engine must outlive it.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Engine &engine);
    ~MainWindow() override;

    // A photo, or a folder's first.
    void open(const QString &path);
    const Document &document() const { return m_document; }

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectCommands();
    void connectNotices();
    void finishTyping();
    void choosePhoto();
    void showPhoto();
    void showHistory();
    void showActivity();

    Document m_document;
    Library m_library{m_document};
    FileWatcher m_watcher{m_document};
    LiveView m_liveView;
    Actions m_actions{this};
    TopBar *m_topBar;
    NoticeBar *m_notices;
    QStackedWidget *m_pages;
    Welcome *m_welcome;
    EditPage *m_editPage;
    ExportDialog *m_exportDialog;
};

} // namespace calotype
