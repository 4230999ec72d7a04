#pragma once

#include <QFrame>

class QHBoxLayout;
class QTimer;

namespace calotype {

class Actions;
class BusyIndicator;
class PlainLabel;

// The menus, the name of what is open, what is going on, and the way out to a file.
class TopBar : public QFrame {
    Q_OBJECT

public:
    explicit TopBar(const Actions &actions);

    // Gives a widget that tells of work in the background a place.
    void addStatus(QWidget *status);
    // The photo or the folder whose name it shows.
    void setPlace(const QString &path);
    void setBusy(bool busy);
    // Shows good news for a few seconds.
    void announce(const QString &text);

private:
    QHBoxLayout *m_status;
    PlainLabel *m_name;
    PlainLabel *m_news;
    BusyIndicator *m_busy;
    QTimer *m_newsTimer;
};

} // namespace calotype
