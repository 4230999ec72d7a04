#pragma once

#include "pipeline/library/job_queue.h"

#include <QTreeWidget>

namespace calotype {

class LibraryCommands;
class Shoot;

// Beside the grid: the favourites, saved searches, collections and all folders. Folders are listed in the background,
// as they are unfolded.
class FolderPanel : public QTreeWidget {
    Q_OBJECT

public:
    FolderPanel(JobQueue &jobs, Shoot &shoot, LibraryCommands &library);

signals:
    void moveWanted(const QString &folder); // For the selected photos.

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    struct Child {
        QString path;
        bool hasChildren = true;
    };

    void fillPlaces();
    void listDrives();
    void list(const QString &folder);
    void setChildren(QTreeWidgetItem &parent, const std::vector<Child> &children);
    void openItem(const QTreeWidgetItem *item);
    void showPlace();
    QTreeWidgetItem *unfoldTo(const QString &folder);
    void fillMenu(QMenu &menu, const QTreeWidgetItem &item);

    Shoot &m_shoot;
    LibraryCommands &m_library;
    QTreeWidgetItem *m_favourites;
    QTreeWidgetItem *m_searches;
    QTreeWidgetItem *m_collections;
    QTreeWidgetItem *m_computer;
    QString m_sought; // The open folder, until the tree has been unfolded as far as that.
    JobQueue::Lane m_lane;
};

} // namespace calotype
