#pragma once

#include "pipeline/edit/preset.h"
#include "ui/window/studio.h"

#include <QObject>

namespace calotype {

class Restyler;
struct Outline;

// Carries out Copy, Paste and Reset.
class SettingsClipboard : public QObject {
    Q_OBJECT

public:
    SettingsClipboard(const Studio &studio, Restyler &restyler, QObject *parent = nullptr);

private:
    // From the open photo, or else the first that is selected.
    void copy(bool asks);
    void copyFrom(const Outline &outline, bool asks);
    void enablePaste() const;

    Studio m_studio;
    std::optional<Preset> m_copied;
    int m_awaited = 0; // Copies whose records are still being read.
};

} // namespace calotype
