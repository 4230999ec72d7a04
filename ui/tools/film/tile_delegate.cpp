#include "ui/tools/film/tile_delegate.h"

#include "ui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace calotype {
namespace {

constexpr int gap = 3; // On each side of a picture: room for the mark.
constexpr double rounding = 3;

int nameHeight(const QFont &font)
{
    return 2 * QFontMetrics(theme::small(font)).height() + 3 * gap;
}

// Broken where the longer line comes out shortest.
QStringList twoLines(const QString &name, const QFontMetrics &metrics)
{
    const auto widthOf = [&](const QStringList &lines) {
        return std::max(metrics.horizontalAdvance(lines[0]), metrics.horizontalAdvance(lines[1]));
    };
    QStringList best{name, {}};
    for (int words = 1; words <= name.count(' '); ++words)
        if (const QStringList lines{name.section(' ', 0, words - 1), name.section(' ', words)};
            widthOf(lines) < widthOf(best))
            best = lines;
    return best;
}

// A line that is too long is narrowed before it is cut.
void paintName(QPainter &painter, const QRect &place, const QString &name)
{
    constexpr double narrowest = 0.75;
    const QFontMetrics metrics = painter.fontMetrics();
    int baseline = place.top() + metrics.ascent();
    for (const QString &line : twoLines(name, metrics)) {
        const QString shown = metrics.elidedText(line, Qt::ElideMiddle, int(place.width() / narrowest));
        painter.save();
        painter.translate(place.left(), baseline);
        painter.scale(double(place.width()) / std::max(place.width(), metrics.horizontalAdvance(shown)), 1);
        painter.drawText(0, 0, shown);
        painter.restore();
        baseline += metrics.height();
    }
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
        paintName(*painter, place.translated(0, place.height() + gap), index.data().toString());
        if (isMarked || isLit) {
            painter->setPen(QPen(painter->pen().color(), isMarked ? 2 : 1));
            painter->drawRoundedRect(QRectF(place).adjusted(-1.5, -1.5, 1.5, 1.5), rounding + 1, rounding + 1);
        }
    }
    painter->restore();
}

} // namespace calotype
