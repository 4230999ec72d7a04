#pragma once

#include <QAbstractButton>

namespace calotype {

// The title of something that folds away. It is checked while that is unfolded.
class FoldButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Level { Panel, Group };

    FoldButton(const QString &title, Level level, QWidget *parent = nullptr);

    void setDimmed(bool dimmed);
    // A few quiet words after the title.
    void setDetail(const QString &detail);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_title;
    QString m_detail;
    Level m_level;
    bool m_isDimmed = false;
};

} // namespace calotype
