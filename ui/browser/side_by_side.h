#pragma once

#include "pipeline/sidecar/photo.h"

#include <QWidget>

#include <optional>

namespace calotype {

class SidePane;
class PhotoOpener;
class ShootPreviews;
class Shoot;
struct AppContext;

// Two to six photos, with one zoom and one spot. The active pane shows the shoot's current photo; the others stay.
class SideBySide : public QWidget {
    Q_OBJECT

public:
    // It starts with the selected photos, or else the current one and its neighbour.
    SideBySide(const AppContext &app, Shoot &shoot, const ShootPreviews &previews, const PhotoOpener &opener);
    ~SideBySide() override;

    // The current one first.
    std::vector<Photo> photos() const;
    // The nearest photo in that direction which is not being compared.
    std::optional<Photo> following(int direction) const;
    QSize pictureRoom() const;
    bool isBusy() const;
    // Shows the current photo, if it does not yet.
    void follow();

signals:
    void busyChanged();
    void photoDropped();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void add(SidePane *pane);
    void drop(SidePane *pane);
    void remove(SidePane *pane);
    SidePane *paneOf(const Photo &photo) const; // Null if there is none.
    void arrange();

    Shoot &m_shoot;
    std::vector<SidePane *> m_panes;
    SidePane *m_active = nullptr;
    bool m_isLinking = false;
};

} // namespace calotype
