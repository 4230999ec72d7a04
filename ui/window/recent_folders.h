#pragma once

#include <QObject>

class QMenu;

namespace calotype {

// Keeps the folders that were opened last in a menu, newest first. A folder's action has its path as its data.
class RecentFolders : public QObject {
    Q_OBJECT

public:
    explicit RecentFolders(QMenu &menu);

    void add(const QString &folder);

signals:
    void chosen(const QString &folder);

private:
    void store(const QStringList &folders);
    void fill();

    QMenu &m_menu;
};

// For the user to read, with ~ for the home folder.
QString shortPath(const QString &path);

} // namespace calotype
