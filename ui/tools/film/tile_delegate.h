#pragma once

#include <QStyledItemDelegate>

namespace calotype {

// Paints an enabled item as its picture over its name, and a disabled one as a heading.
class TileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static int headingHeight(const QFont &font);
    static int tileHeight(int width, const QFont &font);
    static QRect pictureIn(const QRect &tile, const QFont &font);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace calotype
