#pragma once

#include "pipeline/library/job_queue.h"
#include "pipeline/library/places.h"
#include "pipeline/sidecar/photo.h"

#include <QTimer>

namespace calotype {

class AnnotationEditor;
struct AppContext;
class Shoot;

// Decides which folders the shoot shows and how it groups their photos, and keeps collections and saved searches.
class LibraryCommands : public QObject {
    Q_OBJECT

public:
    LibraryCommands(const AppContext &app, Shoot &shoot, AnnotationEditor &annotations);

    Places &places() { return m_places; }
    // What is shown, if that is more than a folder: a collection's name, a search's, or the library's.
    QString title() const;
    bool showsLibrary() const;

    // The shoot's, and those of all other photos in the index.
    QStringList keywords() const;

    void openFolder(const QString &folder);
    void openLibrary(const PhotoFilter &filter = {});
    void openSearch(const QString &name);
    void openCollection(const QString &name);

    void saveSearch(); // Asks for a name.
    QString shownSearch() const;
    void addToCollection(const QString &name); // The selection.
    // The one that is shown. An empty name deletes it, and none of its photos.
    void renameCollection(const QString &name);
    // Photos have been moved, perhaps to where their collections would not look for them.
    void followMove(const std::map<QString, QString> &paths);

signals:
    void aboutToOpen();
    void opened();
    void searchWanted();

private:
    void connectSwitches();
    void open(const FolderSet &scope, const PhotoFilter &filter, bool widensIfEmpty = false);
    void showSubFolders(bool shows);
    void askForCollection();
    void changeCollections(const std::vector<Photo> &photos, const QString &undoName, const QString &left,
                           const QString &joined);
    void showState();

    const AppContext &m_app;
    Shoot &m_shoot;
    AnnotationEditor &m_annotations;
    Places m_places;
    bool m_isLibrary = false;
    QString m_search; // The name of the one that was opened last.
    PhotoFilter m_searchFilter;
    QStringList m_indexedKeywords;
    QTimer m_noteTimer;
    JobQueue::Lane m_lane;
};

} // namespace calotype
