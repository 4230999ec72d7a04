#pragma once

#include "ui/preferences/preferences.h"
#include "ui/widgets/keys.h"
#include "ui/window/device_notices.h"
#include "ui/window/recent_folders.h"
#include "ui/window/window_layout.h"

namespace calotype {

struct AppContext;

// What belongs to the program instead of a photo. It is made when the window is complete, and goes before it does.
class Shell : public QObject {
    Q_OBJECT

public:
    explicit Shell(const AppContext &app);

private:
    const Preferences m_startedWith = Preferences::load();
    KeyGuard m_keys;
    LayoutMemory m_layout;
    RecentFolders m_recent;
    DeviceNotices m_deviceNotices;
};

} // namespace calotype
