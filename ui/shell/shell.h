#pragma once

#include "ui/shell/device_notices.h"
#include "ui/shell/layout_memory.h"
#include "ui/shell/preferences.h"
#include "ui/shell/recent_folders.h"
#include "ui/widgets/keys.h"

namespace calotype {

struct Studio;

// What belongs to the program instead of a photo. It is made when the window is complete, and goes before it does.
class Shell : public QObject {
    Q_OBJECT

public:
    explicit Shell(const Studio &studio);

private:
    const Preferences m_startedWith = Preferences::load();
    KeyGuard m_keys;
    LayoutMemory m_layout;
    RecentFolders m_recent;
    DeviceNotices m_deviceNotices;
};

} // namespace calotype
