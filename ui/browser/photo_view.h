#pragma once

#include "pipeline/sidecar/photo.h"

#include <QListView>

class QPoint;
class QWidget;

namespace calotype {

class Actions;
class PhotoDelegate;
class ScreenColour;
class Shoot;
class Thumbnails;

// The shoot's photos as a grid or a filmstrip. It asks for the thumbnails that it shows, and a few beyond.
class PhotoView : public QListView {
    Q_OBJECT

public:
    enum class Shape { Grid, Strip };

    PhotoView(Shape shape, Shoot &shoot, Thumbnails &thumbnails, const ScreenColour &screen);

    // What is dragged from it has this type, and stands for the selection.
    static QString selectionType() { return QStringLiteral("application/x-calotype-selection"); }

    // A grid's cells are widened to fill their rows.
    void setLeastCellWidth(int width);
    void keyboardSearch(const QString &) override {} // Letters are shortcuts.

signals:
    void chosen(); // The current photo, by a double click or Enter.
    void starClicked(const calotype::Photo &photo, int stars);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void startDrag(Qt::DropActions actions) override;
    void updateGeometries() override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;

private:
    bool isGrid() const { return isWrapping(); }
    int rowWidth() const;
    int columns() const;
    std::pair<int, int> visibleRows() const; // The first, and the one after the last.
    void fitCells();
    void askForThumbnails();
    int starAt(QPoint point) const;
    bool isOnStackBadge(QPoint point) const;
    QString emptyText() const;

    Shoot &m_shoot;
    Thumbnails &m_thumbnails;
    PhotoDelegate *m_delegate;
    int m_leastCellWidth = 0;
    bool m_isOnMark = false;      // The press that is going on.
    bool m_followsCurrent = true; // Until the user scrolls away from it.
};

// Pops up what can be done with the selected photos, at a place on the screen.
void showPhotoMenu(const Actions &actions, QWidget &parent, QPoint place);

} // namespace calotype
