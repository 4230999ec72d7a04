#include "ui/window/layout_memory.h"

#include <QAction>
#include <QEvent>
#include <QScreen>
#include <QSettings>
#include <QSplitter>

namespace calotype {
namespace {

constexpr char geometryKey[] = "layout/geometry";
constexpr char panelsKey[] = "layout/panels";

// As a small laptop's, where the tools need every line.
bool isLow(const QScreen &screen)
{
    const QSize room = screen.availableSize();
    return room.height() < 900 && room.width() >= 1024;
}

} // namespace

LayoutMemory::LayoutMemory(QWidget &window, QAction &showPanels) : m_window(window)
{
    const QSettings settings;
    // Qt moves it back onto a screen that is still there. It never starts in full screen.
    if (!window.restoreGeometry(settings.value(geometryKey).toByteArray()) && isLow(*window.screen()))
        window.setWindowState(Qt::WindowMaximized);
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

    // Only the user triggers it. Full screen toggles it for the time being.
    showPanels.setChecked(settings.value(panelsKey, true).toBool());
    connect(&showPanels, &QAction::triggered, this, [](bool shown) { QSettings().setValue(panelsKey, shown); });
}

bool LayoutMemory::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Close)
        QSettings().setValue(geometryKey, m_window.saveGeometry());
    return false;
}

} // namespace calotype
