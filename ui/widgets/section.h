#pragma once

#include <QFrame>

class QHBoxLayout;

namespace calotype {

class FoldButton;

// A part of the left column, which folds away and remembers that.
class Section : public QFrame {
    Q_OBJECT

public:
    Section(const QString &name, const QString &title);

    bool isUnfolded() const;

signals:
    void foldChanged();

protected:
    void addButton(const QString &icon, QAction *action);
    void setContent(QWidget *content);
    void unfold();

private:
    FoldButton *m_title;
    QHBoxLayout *m_header;
};

} // namespace calotype
