#pragma once

#include "pipeline/edit/settings.h"

#include <QTableWidget>

namespace calotype {

// Named pictures under headings, of which one is chosen. Beyond a few rows it scrolls instead of growing.
class TileGrid : public QTableWidget {
    Q_OBJECT

public:
    struct Tile {
        QString key;
        QString name;
        QString tooltip;
    };
    struct Group {
        QString title;
        std::vector<Tile> tiles{};
    };

    explicit TileGrid(QWidget *parent = nullptr);

    // Tiles that were there before keep their pictures.
    void setGroups(const std::vector<Group> &groups);
    void setPicture(const QString &key, const QImage &picture);
    void clearPictures();
    // An unknown key marks none.
    void mark(const QString &key);

    QTableWidgetItem *tile(const QString &key) const { return m_tiles.value(key); }
    // In device pixels.
    QSize pictureSize() const;
    // Those of which some part is on the screen, in reading order.
    QStringList visibleKeys() const;

signals:
    // A run of arrow keys is one gesture.
    void chosen(const QString &key, calotype::Gesture gesture);
    void painted();

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void addRow();
    void fitRows();
    void choose(const QTableWidgetItem *cell, Gesture gesture);

    QHash<QString, QTableWidgetItem *> m_tiles;
    QString m_marked;
    Gesture m_browsing = Gesture::Begins; // Whether the next arrow key begins or continues a run.
};

} // namespace calotype
