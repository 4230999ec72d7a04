#pragma once

#include "pipeline/core/bitmap.h"
#include "pipeline/sidecar/photo.h"
#include "ui/widgets/input_guard.h"

#include <QStackedWidget>

class QLabel;

namespace calotype {

class EditPage;
class PhotoLoader;
class LiveView;
class ShootPreviews;
struct AppContext;

// Brings photos into the editor. While one is on its way, its preview is shown, and the editor takes no input: it
// still holds the photo before. For one that cannot be opened, it says why.
class EditorStage : public QStackedWidget {
    Q_OBJECT

public:
    EditorStage(const AppContext &app, LiveView &liveView, PhotoLoader &loader, const ShootPreviews &previews);

    void present(const Photo &photo);
    void leave();
    // Whether the photo that is seen is the one in the document.
    bool isEditable() const;
    QSize pictureRoom() const;

signals:
    void editableChanged();

private:
    void await(const std::optional<Photo> &photo);
    void showPlaceholder();
    void turnTo(QWidget *page);

    const AppContext &m_app;
    PhotoLoader &m_loader;
    const ShootPreviews &m_previews;
    EditPage *m_editPage;
    QLabel *m_refusal;
    std::optional<Photo> m_awaited;
    std::optional<Bitmap> m_placeholder; // The one that is shown, which is null if it is blank.
    InputGuard m_guard;
};

} // namespace calotype
