#include "ui/window/window_layout.h"

#include "ui/context/actions.h"

#include <QAction>
#include <QEvent>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QWidget>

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

FullScreen::FullScreen(QWidget &window, const Actions &actions, QObject *parent)
    : QObject(parent), m_window(window), m_actions(actions)
{
    QAction *action = actions[Command::FullScreen];
    action->setCheckable(true);
    connect(action, &QAction::triggered, this,
            [this](bool on) { m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, on)); });
    window.installEventFilter(this);
}

bool FullScreen::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::WindowStateChange)
        follow(m_window.isFullScreen());
    else if (event->type() == QEvent::Close && m_isOn)
        m_actions[Command::FullScreen]->trigger(); // Or the panels might be remembered as put away.
    return false;
}

void FullScreen::follow(bool isOn)
{
    if (std::exchange(m_isOn, isOn) == isOn)
        return;
    m_actions[Command::FullScreen]->setChecked(isOn);
    if (isOn) {
        m_putAway = {m_actions[Command::ShowPanels], m_actions[Command::ShowFilmstrip]};
        std::erase_if(m_putAway, [](const QAction *shows) { return !shows->isChecked(); });
    }
    for (QAction *shows : m_putAway)
        shows->setChecked(!isOn);
}

} // namespace calotype
