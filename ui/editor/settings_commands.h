#pragma once

#include "pipeline/sidecar/photo.h"
#include "pipeline/sidecar/preset.h"
#include "ui/context/app_context.h"

#include <QObject>

namespace calotype {

struct PhotoEdit;
struct Recipe;

void applyTo(const AppContext &app, const Recipe &recipe, const std::vector<Photo> &photos);
void applyToSelection(const AppContext &app, const Recipe &recipe);

// Carries out Copy, Paste and Reset, and reports how batch edits go.
class SettingsCommands : public QObject {
    Q_OBJECT

public:
    explicit SettingsCommands(const AppContext &app, QObject *parent = nullptr);

private:
    // From the open photo, or else the first that is selected.
    void copy(bool asks);
    void copyFrom(const PhotoEdit &edit, bool asks);
    void enablePaste() const;
    void report(const std::vector<Photo> &photos, int changed, const QStringList &failures) const;

    AppContext m_app;
    std::optional<Preset> m_copied;
    int m_awaited = 0; // Copies whose records are still being read.
};

} // namespace calotype
