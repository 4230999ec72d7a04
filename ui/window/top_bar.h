#pragma once

#include <QFrame>

class QHBoxLayout;
class QTimer;

namespace calotype {

class Actions;
class BusyIndicator;
class PlainLabel;

// The menus, the name of what is open or the notices, the state of background work, and the Export button.
class TopBar : public QFrame {
    Q_OBJECT

public:
    explicit TopBar(const Actions &actions);

    // Adds a widget that shows the state of background work.
    void addStatus(QWidget *status);
    // The photo or the folder whose name it shows.
    void setPlace(const QString &name, const QString &path);
    void setBusy(bool busy);
    // Shows good news for a few seconds.
    void announce(const QString &text);
    // Where the notices lie. While there are any, they have the name's place and all that is free around it.
    QWidget &noticePlace() const { return *m_noticePlace; }
    void setNoNotices(bool hasNone);

private:
    void shareWidth();

    QWidget *m_noticePlace;
    QHBoxLayout *m_status;
    PlainLabel *m_name;
    PlainLabel *m_news;
    BusyIndicator *m_busy;
    QTimer *m_newsTimer;
};

} // namespace calotype
