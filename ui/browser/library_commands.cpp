#include "ui/browser/library_commands.h"

#include "pipeline/library/annotation_editor.h"
#include "pipeline/library/shoot.h"
#include "ui/browser/remembered.h"
#include "ui/context/actions.h"
#include "ui/context/app_context.h"
#include "ui/widgets/question.h"

#include <QDir>
#include <QInputDialog>

namespace calotype {

LibraryCommands::LibraryCommands(const AppContext &app, Shoot &shoot, AnnotationEditor &annotations)
    : m_app(app), m_shoot(shoot), m_annotations(annotations), m_lane(app.jobs, JobQueue::Priority::Batch)
{
    const auto on = [this](Command command, const std::function<void()> &act) {
        connect(m_app.actions[command], &QAction::triggered, this, act);
    };
    on(Command::SearchLibrary, [this] {
        if (m_shoot.scope().isEmpty() && Places::favourites().isEmpty()) {
            m_app.actions[Command::OpenFolder]->trigger(); // Nothing says yet where the photos are.
            return;
        }
        PhotoFilter filter = m_shoot.shown().filter();
        filter.collection.clear();
        openLibrary(filter);
        emit searchWanted();
    });
    on(Command::SaveSearch, [this] { saveSearch(); });
    on(Command::AddToCollection, [this] { askForCollection(); });
    on(Command::RemoveFromCollection, [this] {
        changeCollections(m_shoot.selected(), tr("Remove from the collection"), m_shoot.shown().filter().collection,
                          {});
    });
    on(Command::OpenStack, [this] { m_shoot.toggleStack(m_shoot.selectionModel().currentIndex().row()); });
    connectSwitches();

    m_noteTimer.setSingleShot(true);
    connect(&m_noteTimer, &QTimer::timeout, this,
            [this] { m_places.noteCollections(m_shoot.isReading() ? FolderSet() : m_shoot.scope(), m_shoot.all()); });
    connect(&shoot, &Shoot::changed, this, &LibraryCommands::showState);
    connect(&shoot, &Shoot::folderChanged, this, [this] {
        m_isLibrary = false;
        m_search.clear();
        m_lane.start([this] {
            QMetaObject::invokeMethod(this,
                                      [this, keywords = IndexFile().keywords()] { m_indexedKeywords = keywords; });
        });
    });
    // The user may have been changing files in another program.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            m_shoot.recheck();
    });
}

void LibraryCommands::connectSwitches()
{
    QAction *jpegs = m_app.actions[Command::ShowJpegs];
    jpegs->setCheckable(true);
    connect(jpegs, &QAction::toggled, &m_shoot, &Shoot::setShowsJpegs);
    QAction *favourite = m_app.actions[Command::Favourite];
    favourite->setCheckable(true);
    connect(favourite, &QAction::triggered, this, [this](bool is) { m_places.setFavourite(m_shoot.folder(), is); });
    const auto showFavourite = [this, favourite] {
        favourite->setEnabled(m_shoot.scope().roots().size() == 1);
        favourite->setChecked(favourite->isEnabled() && Places::favourites().contains(m_shoot.folder()));
    };
    connect(&m_shoot, &Shoot::folderChanged, this, showFavourite);
    connect(&m_places, &Places::changed, this, showFavourite);
    QAction *subFolders = m_app.actions[Command::ShowSubFolders];
    subFolders->setCheckable(true);
    connect(subFolders, &QAction::triggered, this, &LibraryCommands::showSubFolders);
}

void LibraryCommands::showState()
{
    const PhotoFilterModel &shown = m_shoot.shown();
    const int row = m_shoot.selectionModel().currentIndex().row();
    m_app.actions[Command::OpenStack]->setEnabled(row >= 0 && shown.stackAt(row));
    m_app.actions[Command::RemoveFromCollection]->setEnabled(row >= 0 && !shown.filter().collection.isEmpty());
    QAction *subFolders = m_app.actions[Command::ShowSubFolders];
    subFolders->setChecked(!m_shoot.scope().trees.isEmpty());
    if (!m_noteTimer.isActive())
        m_noteTimer.start(300 + m_shoot.all().rowCount() / 50);
}

QString LibraryCommands::title() const
{
    if (const QString search = shownSearch(); !search.isEmpty())
        return search;
    const QString &collection = m_shoot.shown().filter().collection;
    return collection.isEmpty() && m_isLibrary ? tr("All photos") : collection;
}

QStringList LibraryCommands::keywords() const
{
    return m_shoot.all().distinct([](const PhotoInfo &info) { return info.annotations.keywords; }) + m_indexedKeywords;
}

void LibraryCommands::followMove(const std::map<QString, QString> &paths)
{
    Places::Folders folders;
    for (const auto &[from, to] : paths)
        for (const Photo &photo : m_shoot.all().copiesOf(from))
            for (const QString &name : m_shoot.all().find(photo)->annotations.collections)
                folders[name].insert(folderOf(to));
    m_places.noteCollections({}, m_shoot.all(), folders);
}

bool LibraryCommands::showsLibrary() const
{
    return m_isLibrary;
}

QString LibraryCommands::shownSearch() const
{
    return m_shoot.shown().filter() == m_searchFilter ? m_search : QString();
}

void LibraryCommands::open(const FolderSet &scope, const PhotoFilter &filter, bool widensIfEmpty)
{
    emit aboutToOpen();
    m_search.clear();
    // A library that is open already need not be read again.
    if (scope == m_shoot.scope() && !scope.trees.isEmpty())
        m_shoot.setFilter(filter);
    else
        m_shoot.open(scope, filter, widensIfEmpty);
}

// All of the home folder, or of the computer, is looked through only when the user asks for that there.
void LibraryCommands::openFolder(const QString &folder)
{
    const bool mayWiden = !isWithin(QDir::homePath(), folder);
    if (mayWiden && remembered("subFolders", false).toBool())
        open({.trees = {folder}}, {});
    else
        open({.folders = {folder}}, {}, mayWiden);
    m_isLibrary = false;
    emit opened();
}

void LibraryCommands::showSubFolders(bool shows)
{
    remember("subFolders", shows);
    const std::optional<Photo> current = m_shoot.current();
    const QStringList roots = m_shoot.scope().roots();
    open(shows ? FolderSet{.trees = roots} : FolderSet{.folders = roots}, PhotoFilter(m_shoot.shown().filter()));
    if (current)
        m_shoot.select(*current);
    emit opened();
}

// With no favourites, the folder that is open is all that is known of the library.
void LibraryCommands::openLibrary(const PhotoFilter &filter)
{
    const FolderSet library = Places::library();
    open(library.isEmpty() ? FolderSet{.trees = m_shoot.scope().roots()} : library, filter);
    m_isLibrary = !library.isEmpty();
    emit opened();
}

void LibraryCommands::openSearch(const QString &name)
{
    const Places::Search search = Places::searches()[name];
    if (search.scope) {
        open(*search.scope, search.filter);
        m_isLibrary = false;
    } else {
        openLibrary(search.filter);
    }
    m_search = name;
    m_searchFilter = search.filter;
    emit opened();
}

void LibraryCommands::openCollection(const QString &name)
{
    const FolderSet scope = Places::scopeOf(name);
    open(scope, {.collection = name});
    m_isLibrary = scope == Places::library();
    emit opened();
}

void LibraryCommands::saveSearch()
{
    const Places::Search search{m_isLibrary ? std::nullopt : std::optional(m_shoot.scope()), m_shoot.shown().filter()};
    askName(&m_app.window, tr("Save the search"), search.filter.text.simplified(), [this, search](const QString &name) {
        if (Places::searches().contains(name) &&
            !confirmLoss(&m_app.window, tr("There is a search named “%1” already.").arg(name), tr("Replace")))
            return;
        m_search = name;
        m_searchFilter = search.filter;
        m_places.setSearch(name, search);
        emit opened();
    });
}

void LibraryCommands::askForCollection()
{
    m_app.finishTyping();
    auto *dialog = new QInputDialog(&m_app.window);
    dialog->setObjectName("collectionDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Add to a collection"));
    dialog->setLabelText(tr("Choose a collection, or type a new name"));
    dialog->setComboBoxEditable(true);
    dialog->setComboBoxItems(Places::collections());
    dialog->setTextValue(remembered("collection", {}).toString());
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this](const QString &text) { addToCollection(text.simplified().left(longestName)); });
    dialog->open();
}

void LibraryCommands::addToCollection(const QString &name)
{
    const std::vector<Photo> photos = m_shoot.selected();
    if (name.isEmpty() || photos.empty())
        return;
    remember("collection", name);
    changeCollections(photos, tr("Add to a collection"), {}, name);
    m_app.announce(tr("Added %n photo(s) to “%1”", nullptr, int(photos.size())).arg(name));
}

void LibraryCommands::renameCollection(const QString &name)
{
    const QString old = m_shoot.shown().filter().collection;
    std::vector<Photo> members;
    for (const auto &[path, folder] : m_shoot.all().folders())
        for (const ShootModel::RowPointer &row : folder.rows)
            if (row->info.annotations.collections.contains(old))
                members.push_back(row->info.photo);
    m_places.forgetCollection(old);
    changeCollections(members, name.isEmpty() ? tr("Delete the collection") : tr("Rename the collection"), old, name);
    m_shoot.setFilter({.collection = name});
    emit opened();
}

void LibraryCommands::changeCollections(const std::vector<Photo> &photos, const QString &undoName, const QString &left,
                                        const QString &joined)
{
    m_annotations.apply(photos, undoName, [left, joined](Annotations &annotations) {
        annotations.collections.removeAll(left);
        if (!joined.isEmpty() && !annotations.collections.contains(joined))
            annotations.collections += joined;
    });
    m_places.noteCollections({}, m_shoot.all());
}

} // namespace calotype
