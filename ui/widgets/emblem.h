#pragma once

#include <QIcon>
#include <QWidget>

namespace calotype {

// One of the theme's icons as an ornament. Unlike a pixmap in a label, it is sharp on every screen that it moves to.
class Emblem : public QWidget {
public:
    Emblem(const QString &icon, int side);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QIcon m_icon;
};

} // namespace calotype
