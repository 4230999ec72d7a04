#include "ui/shell/layout_memory.h"

#include <QAction>
#include <QEvent>
#include <QSettings>
#include <QSplitter>

namespace calotype {
namespace {

constexpr char geometryKey[] = "layout/geometry";

} // namespace

LayoutMemory::LayoutMemory(QWidget &window, const std::map<QString, QAction *> &switches) : m_window(window)
{
    const QSettings settings;
    // Qt moves it back onto a screen that is still there. Nobody wants to start with no way out in sight.
    window.restoreGeometry(settings.value(geometryKey).toByteArray());
    window.setWindowState(window.windowState() & ~Qt::WindowFullScreen);
    window.installEventFilter(this);

    for (QSplitter *splitter : window.findChildren<QSplitter *>()) {
        if (splitter->objectName().isEmpty())
            continue;
        const QString key = "layout/splitters/" + splitter->objectName();
        splitter->restoreState(settings.value(key).toByteArray());
        connect(splitter, &QSplitter::splitterMoved, this,
                [key, splitter] { QSettings().setValue(key, splitter->saveState()); });
    }

    // Only the user triggers one. Full screen may toggle it for the time being.
    for (const auto &[name, action] : switches) {
        const QString key = "layout/shown/" + name;
        action->setChecked(settings.value(key, action->isChecked()).toBool());
        connect(action, &QAction::triggered, this, [key](bool shown) { QSettings().setValue(key, shown); });
    }
}

bool LayoutMemory::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Close)
        QSettings().setValue(geometryKey, m_window.saveGeometry());
    return false;
}

} // namespace calotype
