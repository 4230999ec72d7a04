#include "ui/window/recent_folders.h"

#include "ui/widgets/plain_label.h"

#include <QDir>
#include <QMenu>
#include <QSettings>

namespace calotype {
namespace {

constexpr int mostFolders = 10;
constexpr char key[] = "recent/folders";

// None is looked for: a card may be put back, and a network folder may be slow to answer.
QStringList stored()
{
    QStringList folders = QSettings().value(key).toStringList();
    folders.removeIf(QDir::isRelativePath);
    return folders.mid(0, mostFolders);
}

} // namespace

RecentFolders::RecentFolders(QMenu &menu) : m_menu(menu)
{
    fill();
}

void RecentFolders::add(const QString &folder)
{
    QStringList folders = QStringList(QDir(folder).absolutePath()) + stored();
    folders.removeDuplicates();
    store(folders.mid(0, mostFolders));
}

void RecentFolders::store(const QStringList &folders)
{
    QSettings().setValue(key, folders);
    fill();
}

void RecentFolders::fill()
{
    m_menu.clear();
    const QFontMetrics metrics = m_menu.fontMetrics();
    for (const QString &folder : stored()) {
        const QString name = metrics.elidedText(shortPath(folder), Qt::ElideMiddle, 30 * metrics.height());
        m_menu.addAction(plainCaption(name), this, [this, folder] { emit chosen(folder); })->setData(folder);
    }
    m_menu.setEnabled(!m_menu.isEmpty());
    m_menu.addSeparator();
    connect(
        m_menu.addAction(tr("&Clear this list")), &QAction::triggered, this, [this] { store({}); },
        Qt::QueuedConnection);
}

QString shortPath(const QString &path)
{
    const QString home = QDir::homePath();
    return (path + '/').startsWith(home + '/') ? '~' + path.mid(home.size()) : path;
}

} // namespace calotype
