#pragma once

#include <QScrollArea>

class QBoxLayout;

namespace calotype {

// A column of panels that scrolls up and down.
class ColumnArea : public QScrollArea {
public:
    explicit ColumnArea(const QString &name);

    // What is in it stays at the top.
    QBoxLayout &column() const { return *m_column; }
    // Scrolls as little as shows all of it, or else its top.
    void reveal(const QWidget &panel);

private:
    QBoxLayout *m_column;
};

} // namespace calotype
