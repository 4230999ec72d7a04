#pragma once

#include "pipeline/sidecar/photo.h"

namespace calotype {

class MainWindow;

// After a GPU's driver has crashed the window, makes the next start use the processor and return to the same photo.
class CrashRecovery {
public:
    // Takes the report of such a crash, if there is one, and notes it in the preferences. So it comes before they are
    // loaded.
    CrashRecovery();

    // From now on such a crash leaves a report. Call it once, before the engine is made.
    static void enable();

    // Opens `path`, or the photo or folder of the crash if `path` is empty or that photo's folder. With neither, it
    // opens the last view. Then keeps track of what the window shows, for the next report.
    void open(MainWindow &window, const QString &path) const;

private:
    Photo m_place; // Its path may be a folder's.
};

} // namespace calotype
