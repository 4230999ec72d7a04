#pragma once

#include "pipeline/library/document.h"
#include "ui/canvas/live_view.h"

#include <QFrame>

class QToolButton;

namespace calotype {

class Canvas;
class PhotoOpener;
class ShootPreviews;
class PlainLabel;
class Shoot;
struct AppContext;

// One photo of a comparison. It is shown with its edit, which it never changes.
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
    void setDroppable(bool isDroppable);
    bool isBusy() const;
    // Of the first picture that it has shown, so that the panes stay put while their photos change. Until then, empty.
    QSize shape() const { return m_shape; }

signals:
    void busyChanged();
    void shapeKnown();
    void dropped(); // The user wants it out of the comparison.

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
    QToolButton *m_drop;
    QSize m_shape;
};

} // namespace calotype
