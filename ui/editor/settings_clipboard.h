#pragma once

#include "pipeline/sidecar/preset.h"
#include "ui/context/app_context.h"

#include <QObject>

namespace calotype {

class BatchEditor;
struct PhotoEdit;

// Carries out Copy, Paste and Reset.
class SettingsClipboard : public QObject {
    Q_OBJECT

public:
    SettingsClipboard(const AppContext &app, BatchEditor &batchEditor, QObject *parent = nullptr);

private:
    // From the open photo, or else the first that is selected.
    void copy(bool asks);
    void copyFrom(const PhotoEdit &edit, bool asks);
    void enablePaste() const;

    AppContext m_app;
    std::optional<Preset> m_copied;
    int m_awaited = 0; // Copies whose records are still being read.
};

} // namespace calotype
