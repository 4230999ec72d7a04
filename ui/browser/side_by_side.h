#pragma once

#include "pipeline/sidecar/photo.h"

#include <QWidget>

#include <array>

namespace calotype {

class SidePane;
class PhotoOpener;
class ShootPreviews;
class Shoot;
struct AppContext;

// Two photos side by side, with one zoom and one spot. One side shows the shoot's current photo; the other stays.
class SideBySide : public QWidget {
    Q_OBJECT

public:
    // It starts with the current photo, and another that is selected or else its neighbour.
    SideBySide(const AppContext &app, Shoot &shoot, const ShootPreviews &previews, const PhotoOpener &opener);

    // The current one first.
    std::vector<Photo> photos() const;
    QSize pictureRoom() const;
    bool isBusy() const;
    // Shows the current photo, if it does not yet.
    void follow();

signals:
    void busyChanged();

private:
    void linkViews();
    SidePane &active() const { return *m_panes.at(m_active); }
    SidePane &other() const { return *m_panes.at(1 - m_active); }

    Shoot &m_shoot;
    std::array<SidePane *, 2> m_panes{};
    int m_active = 1;
    bool m_isLinking = false;
};

} // namespace calotype
