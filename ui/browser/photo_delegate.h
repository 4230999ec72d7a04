#pragma once

#include "pipeline/core/bitmap.h"

#include <QAbstractItemDelegate>
#include <QCache>
#include <QIcon>

class QAbstractItemView;

namespace calotype {

class PhotoFilterModel;
struct PhotoInfo;
class ScreenColour;
class Thumbnails;

// Paints a photo's cell: its thumbnail, with its marks below.
class PhotoDelegate : public QAbstractItemDelegate {
public:
    PhotoDelegate(QAbstractItemView &view, const PhotoFilterModel &shown, const Thumbnails &thumbnails,
                  const ScreenColour &screen, bool showsNames);

    void setCellWidth(int width) { m_cellWidth = width; }
    QSize cellSize() const;
    QRect pictureRoomIn(const QRect &cell) const;
    QRect stackBadgeIn(const QRect &cell) const;
    // From 1 to 5, or 0 if the point is not on a star.
    int starAt(const QRect &cell, QPoint point) const;

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override { return cellSize(); }
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    struct Fitted {
        Bitmap thumbnail; // Held, so that no other gets its address.
        QPixmap pixmap;
    };

    int lineHeight() const;
    int footHeight() const { return (m_showsNames ? 2 : 1) * lineHeight(); }
    QRect marksIn(const QRect &cell) const;
    QRect starIn(const QRect &cell, int star) const;
    QPixmap fitted(const Bitmap &thumbnail, QSize room) const;
    void paintPicture(QPainter &painter, const QRect &room, const PhotoInfo &info) const;
    void paintName(QPainter &painter, const QRect &cell, int row, bool isSelected) const;
    void paintStackBadge(QPainter &painter, const QRect &cell, int row) const;
    void paintMarks(QPainter &painter, const QRect &cell, const PhotoInfo &info, bool offersStars) const;

    QAbstractItemView &m_view;
    const PhotoFilterModel &m_shown;
    const Thumbnails &m_thumbnails;
    const ScreenColour &m_screen;
    bool m_showsNames;
    int m_cellWidth = 100;
    QIcon m_star;
    QIcon m_noStar;
    QIcon m_rejected;
    QIcon m_edited;
    QIcon m_copy;
    QIcon m_stack;
    QIcon m_warning;
    QIcon m_unsaved;
    mutable QCache<const void *, Fitted> m_fitted; // By the address of the thumbnail's pixels.
};

} // namespace calotype
