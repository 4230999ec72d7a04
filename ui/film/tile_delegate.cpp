#include "ui/film/tile_delegate.h"

#include "ui/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace calotype {
namespace {

constexpr int gap = 3; // On each side of a picture: room for the mark.
constexpr double rounding = 3;

int nameHeight(const QFont &font)
{
    return 2 * QFontMetrics(theme::small(font)).height() + 2 * gap;
}

// As many words as fit go on the first of two lines.
QString wrapped(const QString &name, const QFontMetrics &metrics, int width)
{
    int words = int(name.count(' ')) + 1;
    while (words > 1 && metrics.horizontalAdvance(name.section(' ', 0, words - 1)) > width)
        --words;
    return metrics.elidedText(name.section(' ', 0, words - 1), Qt::ElideRight, width) + '\n' +
           metrics.elidedText(name.section(' ', words), Qt::ElideMiddle, width);
}

void paintPicture(QPainter &painter, const QRect &place, const QImage &picture)
{
    QBrush brush(theme::well);
    if (!picture.isNull()) {
        brush = picture;
        brush.setTransform(
            QTransform::fromTranslate(place.x(), place.y())
                .scale(double(place.width()) / picture.width(), double(place.height()) / picture.height()));
    }
    QPainterPath shape;
    shape.addRoundedRect(place, rounding, rounding);
    painter.fillPath(shape, brush);
}

} // namespace

int TileDelegate::headingHeight(const QFont &font)
{
    return QFontMetrics(theme::small(font)).height() + gap;
}

int TileDelegate::tileHeight(int width, const QFont &font)
{
    return (width - 2 * gap) * 4 / 5 + gap + nameHeight(font);
}

QRect TileDelegate::pictureIn(const QRect &tile, const QFont &font)
{
    return tile.adjusted(gap, gap, -gap, -nameHeight(font));
}

void TileDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QFont lettering = theme::small(option.font);
    lettering.setBold(!index.flags().testFlag(Qt::ItemIsEnabled));
    painter->setFont(lettering);
    if (lettering.bold()) {
        painter->setPen(theme::muted);
        painter->drawText(option.rect.adjusted(gap, 0, 0, 0), Qt::AlignBottom, index.data().toString());
    } else {
        const bool isMarked = index.data(Qt::CheckStateRole) == Qt::Checked;
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        const bool isLit = hasFocus || option.state.testFlag(QStyle::State_MouseOver);
        const QRect place = pictureIn(option.rect, option.font);
        paintPicture(*painter, place, index.data(Qt::DecorationRole).value<QImage>());

        painter->setPen(isMarked ? theme::accent : isLit ? theme::bright : theme::muted);
        const QRect below(QPoint(place.left(), place.bottom() + gap + 1), option.rect.bottomRight());
        painter->drawText(below, Qt::AlignTop, wrapped(index.data().toString(), painter->fontMetrics(), below.width()));
        if (isMarked || isLit) {
            painter->setPen(QPen(painter->pen().color(), isMarked ? 2 : 1));
            painter->drawRoundedRect(QRectF(place).adjusted(-1.5, -1.5, 1.5, 1.5), rounding + 1, rounding + 1);
        }
    }
    painter->restore();
}

} // namespace calotype
