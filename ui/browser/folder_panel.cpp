#include "ui/browser/folder_panel.h"

#include "pipeline/library/shoot.h"
#include "ui/browser/library_commands.h"
#include "ui/browser/photo_view.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/question.h"
#include "ui/widgets/theme.h"

#include <QDir>
#include <QMenu>
#include <QMimeData>
#include <QStorageInfo>

namespace calotype {
namespace {

enum Kind { Heading = QTreeWidgetItem::UserType, Library, Folder, Search, Collection };

// A folder's path, or the name of a search or a collection.
QString keyOf(const QTreeWidgetItem &item)
{
    return item.data(0, Qt::UserRole).toString();
}

QTreeWidgetItem *itemFor(Kind kind, const QString &key, const QString &text, const QString &icon)
{
    auto *item = new QTreeWidgetItem({text}, kind);
    item->setData(0, Qt::UserRole, key);
    item->setIcon(0, theme::icon(icon));
    item->setToolTip(0, plainTip(key.isEmpty() ? text : key));
    return item;
}

QTreeWidgetItem *heading(QTreeWidget &tree, const QString &text)
{
    auto *item = new QTreeWidgetItem(&tree, {text}, Heading);
    item->setFlags(Qt::ItemIsEnabled);
    item->setForeground(0, theme::muted);
    item->setFont(0, theme::small(tree.font()));
    item->setExpanded(true);
    return item;
}

QTreeWidgetItem *childWith(const QTreeWidgetItem &parent, const QString &key)
{
    for (int index = 0; index < parent.childCount(); ++index)
        if (keyOf(*parent.child(index)) == key)
            return parent.child(index);
    return nullptr;
}

bool takesPhotos(const QTreeWidgetItem *item)
{
    return item && (item->type() == Folder || item->type() == Collection);
}

} // namespace

FolderPanel::FolderPanel(JobQueue &jobs, Shoot &shoot, LibraryCommands &library)
    : m_shoot(shoot), m_library(library), m_favourites(heading(*this, tr("Favourites"))),
      m_searches(heading(*this, tr("Saved searches"))), m_collections(heading(*this, tr("Collections"))),
      m_computer(heading(*this, tr("Folders"))), m_lane(jobs, JobQueue::Priority::Listing)
{
    setObjectName("folders");
    setAccessibleName(tr("Folders"));
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setIndentation(14);
    setIconSize({14, 14});
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setFocusPolicy(Qt::TabFocus);
    setAcceptDrops(true);
    setFixedWidth(13 * fontMetrics().height());

    connect(this, &QTreeWidget::itemClicked, this, &FolderPanel::openItem);
    connect(this, &QTreeWidget::itemExpanded, this, [this](const QTreeWidgetItem *item) {
        if (item->type() == Folder)
            list(keyOf(*item));
    });
    connect(&library.places(), &Places::changed, this, &FolderPanel::fillPlaces);
    connect(&library, &LibraryCommands::opened, this, &FolderPanel::showPlace);
    connect(&shoot, &Shoot::filterChanged, this, &FolderPanel::showPlace);
    for (const auto signal : {&Shoot::folderChanged, &Shoot::renamed})
        connect(&shoot, signal, this, [this] {
            m_sought = m_shoot.folder();
            listDrives();
            // Folders may have been made or removed since they were listed.
            list(folderOf(m_sought));
            list(m_sought);
        });
    fillPlaces();
}

void FolderPanel::fillPlaces()
{
    delete childWith(*m_favourites, {});
    std::vector<Child> favourites;
    for (const QString &folder : Places::favourites())
        favourites.push_back({folder});
    setChildren(*m_favourites, favourites);
    if (!favourites.empty())
        m_favourites->insertChild(0, itemFor(Library, {}, LibraryCommands::tr("All photos"), "grid"));

    qDeleteAll(m_searches->takeChildren() + m_collections->takeChildren());
    for (const auto &[name, search] : Places::searches())
        m_searches->addChild(itemFor(Search, name, name, "search"));
    for (const QString &name : Places::collections())
        m_collections->addChild(itemFor(Collection, name, name, "collection"));
    for (QTreeWidgetItem *section : {m_favourites, m_searches, m_collections})
        section->setHidden(section->childCount() == 0);
    showPlace();
}

void FolderPanel::listDrives()
{
    m_lane.start([this] {
        std::vector<Child> roots{{QDir::homePath()}};
        for (const QStorageInfo &drive : QStorageInfo::mountedVolumes())
            for (const char *start : {"/media/", "/run/media/", "/mnt/"})
                if (drive.rootPath().startsWith(QLatin1String(start)))
                    roots.push_back({drive.rootPath()});
        roots.push_back({QDir::rootPath()});
        QMetaObject::invokeMethod(this, [this, roots] {
            setChildren(*m_computer, roots);
            showPlace();
        });
    });
}

void FolderPanel::list(const QString &folder)
{
    if (QDir::isRelativePath(folder))
        return;
    m_lane.start([this, folder] {
        std::vector<Child> children;
        for (const QString &name : subFoldersOf(folder))
            children.push_back({childPath(folder, name), !subFoldersOf(childPath(folder, name)).isEmpty()});
        QMetaObject::invokeMethod(this, [this, folder, children] {
            QList<QTreeWidgetItem *> parents; // A favourite is there twice.
            for (QTreeWidgetItemIterator next(this); *next; ++next)
                if ((*next)->type() == Folder && keyOf(**next) == folder)
                    parents += *next;
            for (QTreeWidgetItem *parent : parents)
                setChildren(*parent, children);
            if (!m_sought.isEmpty())
                showPlace();
        });
    });
}

// Those that stay keep what is unfolded in them.
void FolderPanel::setChildren(QTreeWidgetItem &parent, const std::vector<Child> &children)
{
    QSet<QString> wanted;
    for (const Child &child : children)
        wanted += child.path;
    for (int index = parent.childCount() - 1; index >= 0; --index)
        if (!wanted.contains(keyOf(*parent.child(index))))
            delete parent.child(index);
    for (int index = 0; const auto &[path, hasChildren] : children) {
        if (!wanted.remove(path)) // A drive may be mounted twice at one place.
            continue;
        if (index >= parent.childCount() || keyOf(*parent.child(index)) != path) {
            if (index < parent.childCount())
                delete childWith(parent, path);
            const bool isHome = path == QDir::homePath();
            const QString name = isHome ? tr("Home") : path == "/" ? tr("Computer") : path.section('/', -1);
            const QString icon = QLatin1String(&parent == m_computer && !isHome ? "drive" : "open");
            parent.insertChild(index, itemFor(Folder, path, name, icon));
        }
        parent.child(index++)->setChildIndicatorPolicy(hasChildren ? QTreeWidgetItem::ShowIndicator
                                                                   : QTreeWidgetItem::DontShowIndicator);
    }
    parent.setChildIndicatorPolicy(QTreeWidgetItem::DontShowIndicatorWhenChildless);
}

void FolderPanel::openItem(const QTreeWidgetItem *item)
{
    if (!item)
        return;
    const QString key = keyOf(*item); // The item may not outlive the opening.
    if (item->type() == Library)
        m_library.openLibrary();
    else if (item->type() == Folder)
        m_library.openFolder(key);
    else if (item->type() == Search)
        m_library.openSearch(key);
    else if (item->type() == Collection)
        m_library.openCollection(key);
}

void FolderPanel::showPlace()
{
    const QString &collection = m_shoot.shown().filter().collection;
    const QString search = m_library.shownSearch();
    QTreeWidgetItem *item = nullptr;
    if (!search.isEmpty())
        item = childWith(*m_searches, search);
    else if (!collection.isEmpty())
        item = childWith(*m_collections, collection);
    else if (m_library.showsLibrary())
        item = childWith(*m_favourites, {});
    else if (m_shoot.scope().roots().size() == 1)
        item = unfoldTo(m_shoot.folder());
    if (item)
        m_sought.clear();
    setCurrentItem(item);
    // Once the folders that have just been unfolded are laid out.
    QMetaObject::invokeMethod(this, [this] { scrollTo(currentIndex()); }, Qt::QueuedConnection);
}

// Null until the folders on the way have been listed.
QTreeWidgetItem *FolderPanel::unfoldTo(const QString &folder)
{
    if (QTreeWidgetItem *item = currentItem(); item && item->type() == Folder && keyOf(*item) == folder)
        return item;
    const auto nearestIn = [&](const QTreeWidgetItem &parent) {
        QTreeWidgetItem *nearest = nullptr;
        for (int index = 0; index < parent.childCount(); ++index)
            if (QTreeWidgetItem *child = parent.child(index);
                child->type() == Folder && isWithin(folder, keyOf(*child)) &&
                (!nearest || keyOf(*child).size() > keyOf(*nearest).size()))
                nearest = child;
        return nearest;
    };
    QTreeWidgetItem *item = nearestIn(*m_favourites);
    for (item = item ? item : nearestIn(*m_computer); item && keyOf(*item) != folder; item = nearestIn(*item))
        if (!m_sought.isEmpty())
            item->setExpanded(true);
    return item;
}

void FolderPanel::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        openItem(currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

void FolderPanel::contextMenuEvent(QContextMenuEvent *event)
{
    const QTreeWidgetItem *item = event->reason() == QContextMenuEvent::Keyboard ? currentItem() : itemAt(event->pos());
    if (!item || item->type() == Heading || item->type() == Library)
        return;
    auto *menu = new QMenu(this);
    menu->setObjectName("placeMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(*menu, *item);
    connect(menu, &QMenu::aboutToHide, this, &FolderPanel::showPlace);
    menu->popup(event->globalPos());
}

void FolderPanel::fillMenu(QMenu &menu, const QTreeWidgetItem &item)
{
    const QString key = keyOf(item);
    const bool hasSelection = !m_shoot.selected().empty();
    Places &places = m_library.places();
    if (item.type() == Folder) {
        const bool isFavourite = Places::favourites().contains(key);
        menu.addAction(isFavourite ? tr("Remove from the favourites") : tr("Add to the favourites"), this,
                       [&places, key, isFavourite] { places.setFavourite(key, !isFavourite); });
        menu.addAction(tr("Move the selected photos here"), this, [this, key] { emit moveWanted(key); })
            ->setEnabled(hasSelection);
    } else if (item.type() == Search) {
        menu.addAction(tr("Delete the search"), this, [&places, key] { places.setSearch(key, std::nullopt); });
    } else {
        menu.addAction(tr("Add the selected photos"), this, [this, key] { m_library.addToCollection(key); })
            ->setEnabled(hasSelection);
        // Its name is in its photos' sidecars, so all of those must have been found.
        const bool isKnown = m_shoot.shown().filter().collection == key && !m_shoot.isReading();
        if (!isKnown)
            return;
        menu.addAction(tr("Rename the collection…"), this, [this, key] {
            askName(this, LibraryCommands::tr("Rename the collection"), key,
                    [this](const QString &name) { m_library.renameCollection(name); });
        });
        menu.addAction(LibraryCommands::tr("Delete the collection"), this, [this] { m_library.renameCollection({}); });
    }
}

void FolderPanel::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->source() && event->mimeData()->hasFormat(PhotoView::selectionType()));
}

void FolderPanel::dragMoveEvent(QDragMoveEvent *event)
{
    QTreeWidgetItem *item = itemAt(event->position().toPoint());
    event->setAccepted(takesPhotos(item));
    setCurrentItem(takesPhotos(item) ? item : nullptr);
}

void FolderPanel::dragLeaveEvent(QDragLeaveEvent *)
{
    showPlace();
}

void FolderPanel::dropEvent(QDropEvent *event)
{
    const QTreeWidgetItem *item = itemAt(event->position().toPoint());
    event->setAccepted(takesPhotos(item));
    if (takesPhotos(item) && item->type() == Folder)
        emit moveWanted(keyOf(*item));
    else if (takesPhotos(item))
        m_library.addToCollection(keyOf(*item));
    showPlace();
}

} // namespace calotype
