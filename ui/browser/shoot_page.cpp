#include "ui/browser/shoot_page.h"

#include "pipeline/library/document.h"
#include "pipeline/library/photo_loader.h"
#include "pipeline/library/selection.h"
#include "pipeline/library/undo_stack.h"
#include "ui/browser/editor_stage.h"
#include "ui/browser/filter_bar.h"
#include "ui/browser/folder_panel.h"
#include "ui/browser/info_panel.h"
#include "ui/browser/photo_view.h"
#include "ui/browser/remembered.h"
#include "ui/browser/search_bar.h"
#include "ui/browser/shift_time_dialog.h"
#include "ui/browser/shoot_bar.h"
#include "ui/browser/side_by_side.h"
#include "ui/canvas/live_view.h"
#include "ui/context/actions.h"
#include "ui/context/app_context.h"
#include "ui/context/notice_bar.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDir>

namespace calotype {
namespace {

using namespace std::chrono_literals;
using Mode = ShootPage::Mode;

constexpr std::array modeCommands{std::pair(Mode::Grid, Command::ShowGrid),
                                  std::pair(Mode::Editor, Command::ShowEditor),
                                  std::pair(Mode::SideBySide, Command::ShowComparison)};

template <typename Layout>
Layout *tightLayout(QWidget *parent, std::initializer_list<QWidget *> parts)
{
    auto *layout = new Layout;
    if (parent)
        parent->setLayout(layout);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget *part : parts)
        layout->addWidget(part);
    return layout;
}

} // namespace

ShootPage::ShootPage(const AppContext &app, LiveView &liveView, PhotoLoader &loader)
    : m_app(app), m_liveView(liveView), m_loader(loader), m_shoot(app.jobs, app.sidecars),
      m_previews(app.jobs, app.engine, m_shoot, loader), m_ratings(app, m_shoot, [this] { return following(1); }),
      m_fileCommands(app, m_shoot), m_library(app, m_shoot, m_ratings.editor()), m_pages(new QStackedWidget),
      m_gridPage(new QWidget), m_folders(new FolderPanel(app.jobs, m_shoot, m_library)),
      m_grid(new PhotoView(PhotoView::Shape::Grid, m_shoot, m_previews.thumbnails(), app.screen)),
      m_editor(new EditorStage(app, liveView, loader, m_previews)), m_info(new InfoPanel(m_shoot, m_ratings.editor())),
      m_strip(new PhotoView(PhotoView::Shape::Strip, m_shoot, m_previews.thumbnails(), app.screen))
{
    layOut();
    connectCommands();
    connectLibrary();
    connectView(*m_grid);
    connectView(*m_strip);
    connect(m_info, &InfoPanel::finished, this, qOverload<>(&QWidget::setFocus));

    m_prepareTimer.setSingleShot(true);
    connect(&m_prepareTimer, &QTimer::timeout, this, &ShootPage::prepare);
    connect(&m_shoot, &Shoot::folderChanged, &app.undoStack, &UndoStack::clear);
    connect(&m_shoot, &Shoot::folderChanged, this, [this] {
        m_awaited.reset();
        m_app.notices.leaveFolder();
    });
    connect(&m_shoot, &Shoot::incomplete, this,
            [this](const QString &notice) { m_app.notices.post(NoticeBar::Topic::Folder, notice); });
    connect(&m_shoot, &Shoot::changed, this, &ShootPage::editAwaited);
    connect(&m_shoot, &Shoot::selectionChanged, this, &ShootPage::showState);
    connect(&m_shoot, &Shoot::currentChanged, this,
            [this] { m_app.selection.setCurrent(m_shoot.current().value_or(Photo())); });
    connect(&m_shoot, &Shoot::currentChanged, this, &ShootPage::follow);
    connect(&m_shoot, &Shoot::renamed, this, &ShootPage::follow);
    connect(&m_shoot, &Shoot::changed, this, [this] {
        // Commands act on the selection, so the photo that is shown must be a part of it.
        if (const std::vector<Photo> &selected = m_shoot.selected();
            m_mode != Mode::Grid && !selected.empty() &&
            std::ranges::count(selected, m_shoot.current().value_or(Photo())) == 0)
            m_shoot.selectionModel().setCurrentIndex(m_shoot.shown().index(m_shoot.rowOf(selected.front()), 0),
                                                     QItemSelectionModel::NoUpdate);
        // The neighbours may be others now.
        if (m_pair)
            m_pair->follow();
        if (m_mode != Mode::Grid)
            prepare();
    });
    connect(&m_fileCommands, &FileCommands::openPhotoIsGoing, m_editor, &EditorStage::leave);
    connect(&m_fileCommands, &FileCommands::currentStays, this, &ShootPage::follow);
    connect(m_editor, &EditorStage::editableChanged, this, &ShootPage::showState);
    connect(&loader, &PhotoLoader::openingChanged, this, &ShootPage::showActivity);
    connect(&liveView, &LiveView::busyChanged, this, &ShootPage::showActivity);
    // A photo that was opened by name brings its folder along.
    connect(&app.document, &Document::photoChanged, this, [this] {
        const Photo photo = m_app.document.photo();
        if (m_app.document.isOpen() && (photo != m_shoot.current() || m_mode != Mode::Editor)) {
            m_shoot.setStacks(false);
            m_shoot.reveal(photo);
            setMode(Mode::Editor);
        }
    });
    setMode(Mode::Grid);
}

// The widgets refer to our members, and would otherwise outlive them.
ShootPage::~ShootPage()
{
    for (QObject *sender : std::initializer_list<QObject *>{&m_shoot, &m_liveView, &m_app.document, m_editor, m_info})
        sender->disconnect(this);
    blockSignals(true);
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

void ShootPage::layOut()
{
    auto *searchBar = new SearchBar(m_shoot);
    auto *filterBar = new FilterBar(m_app.actions, m_shoot, *m_grid, *searchBar);
    connect(searchBar, &SearchBar::saveWanted, &m_library, &LibraryCommands::saveSearch);
    connect(&m_library, &LibraryCommands::searchWanted, filterBar, &FilterBar::startSearch);
    tightLayout<QVBoxLayout>(m_gridPage, {filterBar, searchBar})
        ->addLayout(tightLayout<QHBoxLayout>(nullptr, {m_folders, m_grid}), 1);
    m_gridPage->setFocusProxy(m_grid);
    m_pages->addWidget(m_editor);
    m_pages->addWidget(m_gridPage);
    auto *column = tightLayout<QVBoxLayout>(this, {m_strip, new ShootBar(m_app.actions, m_shoot, m_ratings)});
    column->insertLayout(0, tightLayout<QHBoxLayout>(nullptr, {m_pages, m_info}), 1);
}

void ShootPage::connectCommands()
{
    const Actions &actions = m_app.actions;
    const auto on = [&](Command command, const std::function<void()> &act) {
        connect(actions[command], &QAction::triggered, this, act);
    };
    auto *modes = new QActionGroup(this);
    for (const auto &[mode, command] : modeCommands) {
        modes->addAction(actions[command])->setCheckable(true);
        on(command, [this, wanted = mode] { setMode(wanted); });
    }
    for (const auto &[command, step] : {std::pair(Command::Previous, -1), std::pair(Command::Next, 1)})
        on(command, [this, direction = step] {
            if (const std::optional<Photo> photo = following(direction))
                m_shoot.select(*photo);
        });
    on(Command::SelectAll, [this] { m_grid->selectAll(); });
    on(Command::ShiftTime, [this] { (new ShiftTimeDialog(m_shoot, m_ratings.editor(), this))->open(); });

    makeRememberedSwitch(*actions[Command::ShowFilmstrip], "filmstrip", true);
    connect(actions[Command::ShowFilmstrip], &QAction::toggled, this, &ShootPage::showPanels);
    actions[Command::ShowInfo]->setCheckable(true);
    on(Command::ShowInfo, [this] {
        remember(infoSetting(), m_info->isHidden());
        showPanels();
    });
}

void ShootPage::connectLibrary()
{
    const Actions &actions = m_app.actions;
    connect(&m_library, &LibraryCommands::aboutToOpen, this, [this] {
        m_isOpening = true;
        setMode(Mode::Grid);
    });
    connect(&m_library, &LibraryCommands::opened, this, [this] {
        m_isOpening = false;
        showState();
    });
    connect(&m_shoot, &Shoot::filterChanged, this, &ShootPage::changed);
    connect(m_folders, &FolderPanel::moveWanted, this,
            [this](const QString &folder) { m_moveCommands.move(m_shoot.selected(), folder); });
    connect(&m_moveCommands, &MoveCommands::moved, &m_library, &LibraryCommands::followMove);
    m_info->setKeywordSource([this] { return m_library.keywords(); });
    makeRememberedSwitch(*actions[Command::ShowFolders], "folders", true);
    connect(actions[Command::ShowFolders], &QAction::toggled, this, &ShootPage::showPanels);
    makeRememberedSwitch(*actions[Command::ShowStacks], "stacks", false);
    connect(actions[Command::ShowStacks], &QAction::toggled, this, &ShootPage::showStacks);
}

// Only the grid has them. Elsewhere each frame is there to be stepped to.
void ShootPage::showStacks()
{
    m_shoot.setStacks(m_mode == Mode::Grid && m_app.actions[Command::ShowStacks]->isChecked());
}

void ShootPage::connectView(PhotoView &view)
{
    connect(&view, &PhotoView::chosen, this, [this] { setMode(Mode::Editor); });
    connect(&view, &PhotoView::starClicked, &m_ratings, &RatingCommands::toggleRatingOf);
    connect(&view, &QWidget::customContextMenuRequested, this,
            [this, &view](QPoint place) { showPhotoMenu(m_app.actions, *this, view.viewport()->mapToGlobal(place)); });
}

void ShootPage::open(const QString &path)
{
    const QFileInfo file(path);
    const QString absolute = QDir::cleanPath(file.absoluteFilePath());
    if (file.isDir()) {
        m_library.openFolder(absolute);
        return;
    }
    m_loader.opener().forget(absolute);
    m_loader.open({absolute});
}

void ShootPage::closeFolder()
{
    setMode(Mode::Grid);
    m_shoot.open({});
    showState();
    prepare();
}

ShootView ShootPage::view() const
{
    using enum ShootView::Kind;
    if (m_shoot.folder().isEmpty())
        return {};
    const auto of = [this](ShootView::Kind kind, const QString &name) {
        return ShootView{kind, name, m_shoot.current().value_or(Photo()), m_mode != Mode::Grid};
    };
    if (const QString search = m_library.shownSearch(); !search.isEmpty())
        return of(Search, search);
    if (const QString &collection = m_shoot.shown().filter().collection; !collection.isEmpty())
        return of(Collection, collection);
    return m_library.showsLibrary() || m_shoot.scope().roots().size() > 1 ? of(Library, {})
                                                                          : of(Folder, m_shoot.folder());
}

void ShootPage::open(const ShootView &view)
{
    using enum ShootView::Kind;
    // It need not wait for the listing then, and brings its folder along.
    if (view.kind == Folder && view.isInEditor && folderOf(view.photo.path) == view.name &&
        !remembered("subFolders", false).toBool()) {
        m_loader.open(view.photo);
        return;
    }
    if (view.kind == Folder)
        m_library.openFolder(view.name);
    else if (view.kind == Search)
        m_library.openSearch(view.name);
    else if (view.kind == Collection)
        m_library.openCollection(view.name);
    else
        m_library.openLibrary();
    m_shoot.select(view.photo);
    if (view.isInEditor)
        m_awaited = view.photo;
}

void ShootPage::editAwaited()
{
    if (!m_awaited || !m_shoot.current())
        return;
    if (const Photo photo = *std::exchange(m_awaited, std::nullopt); m_shoot.rowOf(photo) >= 0)
        m_loader.open(photo);
}

QString ShootPage::place() const
{
    const std::optional<Photo> &current = m_shoot.current();
    return m_mode == Mode::Editor && current ? childPath(folderOf(current->path), current->name()) : m_shoot.folder();
}

QString ShootPage::title() const
{
    const QString title = m_mode == Mode::Editor ? QString() : m_library.title();
    return title.isEmpty() ? QFileInfo(place()).fileName() : title;
}

void ShootPage::setMode(Mode mode)
{
    if (!m_shoot.current())
        mode = Mode::Grid;
    if (mode != m_mode)
        m_app.actions[Command::Fit]->trigger();
    // From a closed stack, the editor's marks go to the frame that it shows, and not to all.
    const int row = m_shoot.selectionModel().currentIndex().row();
    const bool isOneCell = mode == Mode::Editor && m_shoot.selected() == m_shoot.shown().photosAt(row);
    m_mode = mode;
    if (mode != Mode::Editor)
        m_editor->leave();
    showStacks();
    if (const std::optional<Photo> &current = m_shoot.current(); isOneCell && current)
        m_shoot.select(*current);

    SideBySide *finished = mode == Mode::SideBySide ? nullptr : std::exchange(m_pair, nullptr);
    if (mode == Mode::SideBySide && !m_pair) {
        m_pair = new SideBySide(m_app, m_shoot, m_previews, m_loader.opener());
        m_pages->addWidget(m_pair);
        connect(m_pair, &SideBySide::busyChanged, this, &ShootPage::showActivity);
        connect(m_pair, &SideBySide::photoDropped, this, &ShootPage::follow);
    }
    QWidget *page = m_pair ? m_pair : mode == Mode::Editor ? m_editor : m_gridPage;
    m_pages->setCurrentWidget(page);
    setFocusProxy(page);
    delete finished;
    if (m_pair)
        m_shoot.select(m_pair->photos().front());
    m_app.actions[modeCommands.at(std::size_t(mode)).second]->setChecked(true);
    showPanels();
    if (mode == Mode::Grid)
        m_shoot.keep({});
    follow();
    setFocus();
    showActivity();
}

void ShootPage::follow()
{
    if (m_mode != Mode::Grid && !m_shoot.current()) {
        setMode(Mode::Grid);
        return;
    }
    if (m_mode == Mode::Editor)
        m_editor->present(*m_shoot.current());
    if (m_pair)
        m_pair->follow();
    showState();
    // In the grid the thumbnails come first, and the user may only be passing through.
    m_prepareTimer.start(m_mode == Mode::Grid ? 1200ms : 0ms);
}

void ShootPage::prepare()
{
    std::vector<Photo> shown;
    if (m_pair)
        shown = m_pair->photos();
    else if (m_shoot.current())
        shown = {*m_shoot.current()};
    const QSize room = m_pair                   ? m_pair->pictureRoom()
                       : m_mode == Mode::Editor ? m_editor->pictureRoom()
                                                : m_pages->size() * devicePixelRatioF();
    m_previews.prepare(shown, m_mode != Mode::Grid, room, m_mode == Mode::Grid ? Photo() : shown.front());
    // An edit or a rating must not filter away the photo that is being worked on.
    if (m_mode != Mode::Grid)
        m_shoot.keep(shown);
}

std::optional<Photo> ShootPage::following(int direction) const
{
    // A key must not cut a drag short.
    if (m_mode == Mode::Editor && QGuiApplication::mouseButtons() != Qt::NoButton)
        return std::nullopt;
    return m_pair ? m_pair->following(direction) : m_shoot.neighbour(direction);
}

// Beside the editor there is less room for it.
QString ShootPage::infoSetting() const
{
    return m_mode == Mode::Grid ? QString("infoInGrid") : QString("infoInEditor");
}

void ShootPage::showPanels()
{
    const bool showsInfo = remembered(infoSetting(), m_mode == Mode::Grid).toBool();
    m_app.actions[Command::ShowInfo]->setChecked(showsInfo);
    m_info->setVisible(showsInfo);
    m_folders->setVisible(m_app.actions[Command::ShowFolders]->isChecked());
    m_strip->setVisible(m_mode != Mode::Grid && m_app.actions[Command::ShowFilmstrip]->isChecked());
}

void ShootPage::showState()
{
    const bool isEditable = m_mode == Mode::Editor && m_editor->isEditable();
    const Actions &actions = m_app.actions;
    actions.setHasFolder(!m_shoot.folder().isEmpty());
    actions.setHasSelection(!m_shoot.selected().empty());
    actions.setHasCanvas(m_mode != Mode::Grid);
    actions.setHasPhoto(isEditable);
    using enum Command;
    for (const Command each : {AutoLight, TurnLeft, TurnRight, FlipHorizontally, FlipVertically})
        actions[each]->setEnabled(m_mode == Mode::Editor ? isEditable : !m_shoot.selected().empty());
    m_app.undoStack.setPhotoShown(isEditable);
    m_app.selection.setFolder(m_shoot.folder());
    m_app.selection.set(m_shoot.selected());
    if (const ShootView shown = view(); !m_isOpening) {
        const QString folder = shown.kind == ShootView::Kind::Folder ? shown.name : QString();
        if (std::exchange(m_shownFolder, folder) != folder && !folder.isEmpty())
            emit folderShown(folder);
    }
    emit changed();
}

bool ShootPage::isBusy() const
{
    return m_loader.isOpening() || m_liveView.isBusy() || (m_pair && m_pair->isBusy());
}

void ShootPage::showActivity()
{
    m_previews.thumbnails().setEditorBusy(isBusy());
    emit busyChanged();
}

} // namespace calotype
