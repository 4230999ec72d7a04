#pragma once

#include <QWidget>

#include <map>

class QLabel;
class QPushButton;

namespace calotype {

// Lines about what has gone wrong or is on offer, which do not block the window. There is at most one on each topic.
class NoticeBar : public QWidget {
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

    NoticeBar();

    // An empty text takes the line away.
    void post(Topic topic, const QString &text);
    QString text(Topic topic) const;
    // Puts it after the topic's text.
    QPushButton *addButton(Topic topic, const QString &text);

signals:
    void dismissed(calotype::NoticeBar::Topic topic);

private:
    void addLine(Topic topic);
    void keepHeightDuringDrag();

    std::map<Topic, QLabel *> m_lines;
};

} // namespace calotype
