#pragma once

#include "pipeline/library/document.h"
#include "ui/canvas/live_view.h"

#include <QFrame>

namespace calotype {

class Canvas;
class PhotoOpener;
class ShootPreviews;
class PlainLabel;
class Shoot;
struct AppContext;

// One side of a comparison. It shows a photo with its edit, and never changes that.
class SidePane : public QFrame {
    Q_OBJECT

public:
    SidePane(const AppContext &app, const Shoot &shoot, const ShootPreviews &previews, const PhotoOpener &opener);
    ~SidePane() override;

    Canvas &canvas() const { return *m_canvas; }
    const Photo &photo() const { return m_photo; }
    // The opener must be asked for it too.
    void setPhoto(const Photo &photo);
    void setActive(bool isActive);
    bool isBusy() const;

signals:
    void busyChanged();

private:
    void showPlaceholder();
    void load();
    void describe();

    const AppContext &m_app;
    const Shoot &m_shoot;
    const ShootPreviews &m_previews;
    const PhotoOpener &m_opener;
    Photo m_photo;
    Document m_document;
    LiveView m_liveView;
    Canvas *m_canvas;
    PlainLabel *m_caption;
    PlainLabel *m_exposure;
};

} // namespace calotype
