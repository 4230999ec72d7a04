#pragma once

#include "pipeline/library/shoot.h"
#include "pipeline/library/shoot_previews.h"
#include "ui/browser/file_commands.h"
#include "ui/browser/library_commands.h"
#include "ui/browser/move_commands.h"
#include "ui/browser/rating_commands.h"
#include "ui/browser/shoot_view.h"

#include <QWidget>

class QStackedWidget;

namespace calotype {

class SideBySide;
class EditorStage;
class FolderPanel;
class InfoPanel;
class LiveView;
class PhotoView;

// All that the window shows of an open folder: the grid, the editor or a comparison, with the filmstrip, the
// information and the bar around them. The document is open only while the editor is shown.
class ShootPage : public QWidget {
    Q_OBJECT

public:
    enum class Mode { Grid, Editor, SideBySide };

    ShootPage(const AppContext &app, LiveView &liveView, PhotoLoader &loader);
    ~ShootPage() override;

    // A folder in the grid, or a photo in the editor. A photo that cannot be opened leaves all as it is.
    void open(const QString &path);
    void closeFolder();
    // A comparison counts as its current photo in the editor.
    ShootView view() const;
    void open(const ShootView &view);
    LibraryCommands &library() { return m_library; }

    Mode mode() const { return m_mode; }
    // As a path: the photo in the editor, or else the folder. Empty if none is open.
    QString place() const;
    // What the window is called after: the last part of that, or a collection or a search.
    QString title() const;
    Shoot &shoot() { return m_shoot; }
    MoveCommands &moveCommands() { return m_moveCommands; }
    ShootPreviews &previews() { return m_previews; }
    // Whether a picture that the user is waiting for is still to come.
    bool isBusy() const;

signals:
    void busyChanged();
    void changed();                          // The folder, the mode or the current photo.
    void folderShown(const QString &folder); // As itself, and not as a part of the library or a collection.

private:
    void layOut();
    void connectCommands();
    void connectLibrary();
    void connectView(PhotoView &view);
    void setMode(Mode mode);
    void follow();
    void editAwaited();
    void showStacks();
    void prepare();
    void showPanels();
    void showState();
    void showActivity();
    std::optional<Photo> following(int direction) const;
    QString infoSetting() const;

    const AppContext &m_app;
    LiveView &m_liveView;
    PhotoLoader &m_loader;
    Shoot m_shoot;
    ShootPreviews m_previews;
    RatingCommands m_ratings;
    FileCommands m_fileCommands;
    LibraryCommands m_library;
    MoveCommands m_moveCommands{m_app, m_shoot};
    Mode m_mode = Mode::Grid;
    bool m_isOpening = false; // Until the library commands know what they have opened.
    QString m_shownFolder;
    std::optional<Photo> m_awaited; // It goes into the editor if it is in the first listing.
    QTimer m_prepareTimer;
    QStackedWidget *m_pages;
    QWidget *m_gridPage;
    FolderPanel *m_folders;
    PhotoView *m_grid;
    EditorStage *m_editor;
    SideBySide *m_pair = nullptr; // Only while it is shown.
    InfoPanel *m_info;
    PhotoView *m_strip;
};

} // namespace calotype
