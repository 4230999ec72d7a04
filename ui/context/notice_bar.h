#pragma once

#include <QFrame>

#include <map>

class QLabel;
class QPushButton;
class QToolButton;

namespace calotype {

// Lines about what has gone wrong or is on offer, which do not block the window. There is at most one on each topic.
// It is in no layout and lies over a place that is kept for it, so nothing moves and no work is hidden. That shows the
// newest line, and opens downwards to show them all in full.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    // Those before Rendering can be dismissed. The others stay for as long as they hold.
    enum class Topic {
        Opening,
        Photo,
        Folder,
        Importing,
        Shoot,
        Settings,
        Lightroom,
        Files,
        Moved,
        LastExit,
        Merging,
        Exporting,
        Screen,
        Device,
        Offer,
        Rendering,
        Warnings,
        Sidecar
    };

    // `place` is a widget in a bar that is, or will be, a child of `window`.
    NoticeBar(QWidget &window, QWidget &place);

    // An empty text takes the line away.
    void post(Topic topic, const QString &text);
    QString text(Topic topic) const;
    bool isEmpty() const { return m_posted.empty(); }
    // Puts it after the topic's text.
    QPushButton *addButton(Topic topic, const QString &text);
    // Takes away those that were about a folder and its photos. What tells of work that is unsaved or undone stays.
    void leaveFolder();

signals:
    void dismissed(calotype::NoticeBar::Topic topic);
    void emptinessChanged(bool isEmpty);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addLine(Topic topic);
    void setOpen(bool isOpen);
    void arrange();

    QWidget &m_place;
    QWidget *m_column;
    QToolButton *m_more;
    std::map<Topic, QLabel *> m_lines;
    std::vector<Topic> m_posted; // The newest first.
};

} // namespace calotype
