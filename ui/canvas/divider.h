#pragma once

#include <QWidget>

namespace calotype {

// The line between before and after, which the pointer or the arrow keys move across its parent.
class Divider : public QWidget {
    Q_OBJECT

public:
    explicit Divider(QWidget *parent);

    // What it divides, in its parent. It keeps its share of that.
    void setBounds(const QRect &bounds);
    QRect bounds() const { return m_bounds; }
    // The first column of its parent that is on its right.
    int place() const { return m_bounds.left() + qRound(m_share * m_bounds.width()); }

signals:
    void moved();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void setShare(double share);

    QRect m_bounds;
    double m_share = 0.5;
    double m_grip = 0; // How far from the line it was taken hold of.
};

} // namespace calotype
