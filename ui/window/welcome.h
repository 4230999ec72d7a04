#pragma once

#include <QFrame>

namespace calotype {

class Actions;

// What the window shows while no photo is open.
class Welcome : public QFrame {
    Q_OBJECT

public:
    explicit Welcome(const Actions &actions, QWidget *parent = nullptr);

    // Says so instead of inviting, while the first photo is on its way.
    void setOpening(bool opening);

private:
    QWidget *m_invitation;
    QWidget *m_waiting;
};

} // namespace calotype
