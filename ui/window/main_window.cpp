#include "ui/window/main_window.h"

#include "ui/browser/importing.h"
#include "ui/browser/merge_commands.h"
#include "ui/browser/shoot_page.h"
#include "ui/context/notice_bar.h"
#include "ui/export/exporting.h"
#include "ui/preferences/device_names.h"
#include "ui/tools/film/film_importer.h"
#include "ui/widgets/question.h"
#include "ui/window/save_status.h"
#include "ui/window/shell.h"
#include "ui/window/top_bar.h"
#include "ui/window/welcome.h"

#include <QAction>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace calotype {
namespace {

using Topic = NoticeBar::Topic;

QString droppedFile(const QDropEvent &event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Engine &engine)
    : m_batchEditor(engine, m_jobs, m_document, m_sidecars, m_undoStack), m_liveView(engine, m_document),
      m_topBar(new TopBar(m_actions)), m_notices(new NoticeBar(*this, m_topBar->noticePlace())),
      m_app{.window = *this,
            .engine = engine,
            .jobs = m_jobs,
            .document = m_document,
            .sidecars = m_sidecars,
            .selection = m_selection,
            .undoStack = m_undoStack,
            .batchEditor = m_batchEditor,
            .screen = m_screen,
            .actions = m_actions,
            .notices = *m_notices,
            .open = [this](const QString &path) { open(path); },
            .announce = [this](const QString &text) { m_topBar->announce(text); },
            .finishTyping = [this] { finishTyping(); }},
      m_pages(new QStackedWidget), m_welcome(new Welcome(m_actions)),
      m_shootPage(new ShootPage(m_app, m_liveView, m_loader)), m_exporting(std::make_unique<Exporting>(m_app)),
      m_merging(std::make_unique<MergeCommands>(m_app, m_shootPage->shoot()))
{
    connect(m_notices, &NoticeBar::emptinessChanged, m_topBar, &TopBar::setNoNotices);
    m_topBar->setNoNotices(m_notices->isEmpty()); // The parts may have posted some as they were made.
    m_topBar->addStatus(new SaveStatus(m_sidecars));
    m_topBar->addStatus(m_exporting->status());
    m_importing = std::make_unique<Importing>(m_app);
    m_topBar->addStatus(m_importing.get());
    m_topBar->addStatus(m_merging->status());
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(m_shootPage);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_topBar);
    column->addWidget(m_pages, 1);
    m_notices->raise();
    setAcceptDrops(true);
    resize(QSize(1680, 1050).boundedTo(screen()->availableSize() * 0.94));

    connectCommands();
    connectUndo();
    connectNotices();
    connect(m_shootPage, &ShootPage::changed, this, &MainWindow::showPlace);
    connect(m_shootPage, &ShootPage::busyChanged, this, &MainWindow::showActivity);
    showPlace();
    m_shell = std::make_unique<Shell>(m_app, *m_shootPage);
}

// The widgets refer to our members, and would otherwise outlive them.
MainWindow::~MainWindow()
{
    m_shell.reset();
    delete m_shootPage;
}

void MainWindow::connectCommands()
{
    const auto on = [this](Command command, const std::function<void()> &act) {
        connect(m_actions[command], &QAction::triggered, this, act);
    };
    on(Command::OpenFolder, [this] { choose(true); });
    on(Command::Open, [this] { choose(false); });
    on(Command::Close, [this] { m_shootPage->closeFolder(); });
    on(Command::Quit, [this] { close(); });
    connect(m_welcome, &Welcome::libraryWanted, this, &MainWindow::openLibrary);
}

void MainWindow::connectUndo()
{
    connect(m_actions[Command::Undo], &QAction::triggered, &m_undoStack, &UndoStack::undo);
    connect(m_actions[Command::Redo], &QAction::triggered, this, [this] {
        m_topBar->announce({}); // It may still say that this was undone.
        m_undoStack.redo();
    });
    connect(m_actions[Command::Compress], &QAction::triggered, this, [this] {
        if (confirmLoss(this,
                        tr("Keep only one step for each tool, and none of those that you have undone? This is final."),
                        tr("Compress")))
            m_document.compress();
    });
    connect(&m_undoStack, &UndoStack::commandUndone, this,
            [this](const QString &name) { m_topBar->announce(tr("Undone: %1").arg(name)); });
    const auto enable = [this] {
        m_actions[Command::Undo]->setEnabled(m_undoStack.canUndo());
        m_actions[Command::Redo]->setEnabled(m_undoStack.canRedo());
        m_actions[Command::Compress]->setEnabled(m_undoStack.isPhotoShown() && !m_document.history().steps().empty());
    };
    connect(&m_undoStack, &UndoStack::changed, this, enable);
    enable();
}

void MainWindow::connectNotices()
{
    connect(&m_document, &Document::photoChanged, this, [this] {
        m_notices->post(Topic::Warnings, {});
        const QStringList notices = m_document.isOpen() ? m_document.source()->notices : QStringList();
        m_notices->post(Topic::Photo,
                        notices.isEmpty() ? QString() : m_document.photo().name() + ": " + notices.join(' '));
    });
    connect(&m_document, &Document::refused, this, [this](const QString &reason) {
        m_notices->post(Topic::Warnings, tr("That cannot be set: %1").arg(reason));
    });
    connect(&m_sidecars, &SidecarStore::problemsChanged, this,
            [this] { m_notices->post(Topic::Sidecar, m_sidecars.warning()); });
    connect(&m_sidecars, &SidecarStore::followed, this, [this](const FileChanges &changes) {
        if (const QString news = changes.news(); !news.isEmpty())
            m_topBar->announce(news);
        if (const QString warning = changes.warning(); !warning.isEmpty())
            m_notices->post(Topic::Moved, warning);
    });
    connect(&m_liveView, &LiveView::failureChanged, this, [this](const QString &failure) {
        m_notices->post(Topic::Rendering, withPlainDeviceName(failure, m_app.engine));
    });
    connect(&m_liveView, &LiveView::previewReady, this,
            [this](const Frame &frame) { m_notices->post(Topic::Warnings, frame.notes.warnings.join('\n')); });
    connect(new FilmImporter(m_actions, this), &FilmImporter::finished, this,
            [this](int count, const QString &refusals) {
                m_topBar->announce(tr("Imported %n film profile(s)", nullptr, count));
                m_notices->post(Topic::Importing, refusals);
                m_document.noticeFiles();
            });
}

void MainWindow::open(const QString &path)
{
    m_notices->post(Topic::Opening, {});
    m_shootPage->open(path);
}

void MainWindow::openLastView()
{
    m_shell->lastView().restore();
}

void MainWindow::openLibrary()
{
    if (!Places::library().isEmpty()) {
        m_shootPage->library().openLibrary();
        return;
    }
    auto *dialog = new QFileDialog(this, tr("Choose the folder that holds all your photos"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &folder) {
        m_shootPage->library().places().setFavourite(folder, true);
        m_shootPage->library().openLibrary();
    });
    dialog->open();
}

// A field commits its text when it loses the focus.
void MainWindow::finishTyping()
{
    m_pages->currentWidget()->setFocus();
}

void MainWindow::choose(bool wantsFolder)
{
    auto *dialog = new QFileDialog(this, wantsFolder ? tr("Open a folder") : tr("Open a photo"), m_selection.folder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(wantsFolder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    // Cameras write their endings in capitals, and some desktops' dialogs mind.
    const QString patterns = photoPatterns().join(' ');
    if (!wantsFolder)
        dialog->setNameFilters({tr("Photos (%1)").arg(patterns + ' ' + patterns.toUpper()), tr("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, &MainWindow::open);
    dialog->open();
}

void MainWindow::showPlace()
{
    const QString place = m_shootPage->place();
    setWindowTitle(m_shootPage->title().replace("[*]", "[*][*]")); // Alone, it is a placeholder to Qt.
    m_topBar->setPlace(m_shootPage->title(), place);
    QWidget *page = place.isEmpty() ? static_cast<QWidget *>(m_welcome) : m_shootPage;
    if (page != m_pages->currentWidget()) {
        m_pages->setCurrentWidget(page);
        page->setFocus();
    }
}

void MainWindow::showActivity()
{
    m_topBar->setBusy(m_shootPage->isBusy());
    m_welcome->setOpening(m_loader.isOpening());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    finishTyping();
    event->setAccepted(m_quitHandler.isForced() || (m_importing->mayQuit() && m_exporting->mayQuit() &&
                                                    m_merging->mayQuit() && m_quitHandler.mayQuit()));
}

// Escape comes here only if nothing in the window had a use for it.
void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Cancel) && isFullScreen())
        m_actions[Command::FullScreen]->trigger();
    else
        QWidget::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // Never a move: the program that it comes from would delete the photo.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedFile(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(droppedFile(*event));
}

} // namespace calotype
