#pragma once

#include "ui/preferences/preferences.h"
#include "ui/widgets/keys.h"
#include "ui/window/device_notices.h"
#include "ui/window/last_view.h"
#include "ui/window/recent_folders.h"
#include "ui/window/window_layout.h"

namespace calotype {

struct AppContext;

// What belongs to the program instead of a photo. It is made when the window is complete, and goes before it does.
class Shell : public QObject {
    Q_OBJECT

public:
    Shell(const AppContext &app, ShootPage &page);

    LastView &lastView() { return m_lastView; }

private:
    const Preferences m_startedWith = Preferences::load();
    KeyGuard m_keys;
    LayoutMemory m_layout;
    RecentFolders m_recent;
    LastView m_lastView;
    DeviceNotices m_deviceNotices;
};

} // namespace calotype
