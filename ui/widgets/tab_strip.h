#pragma once

#include <QSet>
#include <QTabBar>

namespace calotype {

// A few choices side by side, which fill the width. It leaves the wheel to the panel that it is in.
class TabStrip : public QTabBar {
    Q_OBJECT

public:
    enum class Look { Segments, Underlined };

    TabStrip(const QString &name, Look look);

    // Unlike the user's choice, this emits nothing.
    void present(int index);
    // A dot, for a tab behind which something has been changed.
    void setMarked(int index, bool isMarked);
    bool isMarked(int index) const { return m_marked.contains(index); }

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void paintLabel(QPainter &painter, int index) const;

    Look m_look;
    QSet<int> m_marked;
};

} // namespace calotype
