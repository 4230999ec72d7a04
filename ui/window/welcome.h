#pragma once

#include <QFrame>

class QMenu;
class QVBoxLayout;

namespace calotype {

class Actions;

// What the window shows while nothing is open: an invitation, and the folders of the menu of recent ones.
class Welcome : public QFrame {
    Q_OBJECT

public:
    explicit Welcome(const Actions &actions);

    // Says so instead of inviting, while the first photo is on its way.
    void setOpening(bool opening);

signals:
    void libraryWanted();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void listRecent();

    const QMenu &m_recentMenu;
    QWidget *m_invitation;
    QVBoxLayout *m_lines;
    QWidget *m_recent = nullptr;
    QWidget *m_waiting;
};

} // namespace calotype
