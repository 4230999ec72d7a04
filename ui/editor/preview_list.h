#pragma once

#include <QListWidget>
#include <QTimer>

class QMenu;

namespace calotype {

// Presets or snapshots. Pointing at one or the arrow keys preview it on the photo; a click or Enter chooses it.
class PreviewList : public QListWidget {
    Q_OBJECT

public:
    explicit PreviewList(const QString &name, QWidget *parent = nullptr);

    void addHeading(const QString &title);
    QListWidgetItem *addRow(const QString &title, const QString &tip);
    // For the current row: it is in the list's menu, and its key works while the list has the focus.
    QAction *addCommand(const QString &text, const QKeySequence &key = {});
    void stopTrying();

signals:
    void tried(int row);
    void tryEnded();
    void chosen(int row);
    void aboutToShowMenu();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void tryRow(int row);
    void choose(int row);
    int rowAt(QPoint position) const; // -1 if there is none.
    QAction *commandFor(const QKeyEvent &event) const;

    QMenu *m_menu;
    int m_row = -1; // The one that is pointed at.
    bool m_isPressed = false;
    bool m_isTrying = false;
    QTimer m_rest; // A pointer that only passes over the list renders nothing.
};

} // namespace calotype
