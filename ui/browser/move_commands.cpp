#include "ui/browser/move_commands.h"

#include "pipeline/library/shoot.h"
#include "pipeline/library/sidecar_store.h"
#include "ui/browser/path_form.h"
#include "ui/browser/remembered.h"
#include "ui/browser/rename_dialog.h"
#include "ui/context/actions.h"
#include "ui/context/app_context.h"
#include "ui/context/notice_bar.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QProgressBar>
#include <QProgressDialog>
#include <QUrl>

namespace calotype {

using namespace std::chrono_literals;

MoveCommands::MoveCommands(const AppContext &app, Shoot &shoot)
    : m_app(app), m_shoot(shoot), m_mover(app.jobs, app.sidecars, app.undoStack)
{
    connect(app.actions[Command::RenamePhotos], &QAction::triggered, this, &MoveCommands::askForNames);
    connect(app.actions[Command::MovePhotos], &QAction::triggered, this, &MoveCommands::askForFolder);
    connect(app.actions[Command::ShowInFileManager], &QAction::triggered, this, &MoveCommands::showInFileManager);
    connect(&m_mover, &PhotoMover::started, this, [this] { m_progressTimer.start(500ms); });
    connect(&m_mover, &PhotoMover::finished, this, &MoveCommands::report);
    connect(&m_progressTimer, &QTimer::timeout, this, &MoveCommands::showProgress);
    connect(&shoot, &Shoot::folderChanged, this, [this] {
        if (m_app.notices.text(NoticeBar::Topic::Files) == m_notice)
            m_app.notices.post(NoticeBar::Topic::Files, {});
    });
    if (const QStringList &errors = app.sidecars.unsettledMoves(); !errors.isEmpty())
        app.notices.post(NoticeBar::Topic::Files, firstAndCount(errors));
}

void MoveCommands::move(const std::vector<Photo> &photos, const QString &folder)
{
    m_app.finishTyping();
    if (!photos.empty())
        m_mover.move(photos, folder);
}

void MoveCommands::askForNames()
{
    m_app.finishTyping();
    m_app.sidecars.saveNow();
    if (m_shoot.selected().empty())
        return;
    auto *dialog = new RenameDialog(m_shoot.selected(), &m_app.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &RenameDialog::chosen, &m_mover, &PhotoMover::rename);
    dialog->open();
}

void MoveCommands::askForFolder()
{
    m_app.finishTyping();
    std::vector<PhotoHandle> handles;
    for (const Photo &photo : m_shoot.selected())
        handles.push_back(m_app.sidecars.handleOf(photo));
    if (handles.empty())
        return;
    const QString last = remembered("moveFolder", {}).toString();
    askFolder(&m_app.window, tr("Move to a folder"),
              QFileInfo(last).isDir() ? last : folderOf(handles.front().photo().path),
              [this, handles](const QString &folder) {
                  remember("moveFolder", folder);
                  std::vector<Photo> photos;
                  for (const PhotoHandle &handle : handles)
                      if (!handle.isLost())
                          photos.push_back(handle.photo());
                  move(photos, folder);
              });
}

void MoveCommands::showInFileManager()
{
    const std::vector<Photo> &selected = m_shoot.selected();
    if (selected.empty())
        return;
    const auto current = std::ranges::find(selected, m_shoot.current().value_or(Photo()));
    const QString folder = folderOf((current == selected.end() ? selected.front() : *current).path);
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
        m_app.notices.post(NoticeBar::Topic::Files, m_notice = tr("No file manager was found to show %1").arg(folder));
}

// It blocks the window, as no edit can be read or saved while files move.
void MoveCommands::showProgress()
{
    if (!m_progress) {
        m_progress = new QProgressDialog(tr("Moving photos…"), tr("Cancel"), 0, 0, &m_app.window);
        m_progress->setObjectName("moveProgress");
        m_progress->setWindowTitle(tr("Moving photos…"));
        m_progress->setWindowModality(Qt::WindowModal);
        connect(m_progress, &QProgressDialog::canceled, &m_mover, &PhotoMover::cancel);
        m_progress->show();
        m_progressTimer.start(100ms);
    }
    // The bar is set directly, as the dialog's own setValue() handles events.
    auto *bar = m_progress->findChild<QProgressBar *>();
    bar->setTextVisible(false);
    bar->setRange(0, m_mover.progress().total);
    bar->setValue(m_mover.progress().done);
}

void MoveCommands::report(const PhotoMover::Paths &paths, const QString &news, const QStringList &warnings)
{
    m_progressTimer.stop();
    delete m_progress;
    m_shoot.rescan();
    QString notice = firstAndCount(warnings);
    if (paths.empty() && !notice.isEmpty())
        notice.prepend(tr("Nothing was moved") + ". ");
    // An import's warning stays until it is dismissed.
    if (!notice.isEmpty() || m_app.notices.text(NoticeBar::Topic::Files) == m_notice)
        m_app.notices.post(NoticeBar::Topic::Files, m_notice = notice);
    if (!news.isEmpty())
        m_app.announce(news);
    if (!paths.empty())
        emit moved(paths);
}

} // namespace calotype
