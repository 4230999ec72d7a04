#include "ui/tools/film/tile_grid.h"

#include "ui/widgets/keys.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace calotype {
namespace {

// Paints an enabled item as its picture above its name, and a disabled one as a heading.
class TileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static int headingHeight(const QFont &font);
    static int tileHeight(int width, const QFont &font);
    static QRect pictureIn(const QRect &tile, const QFont &font);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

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
            painter->setPen(QPen(hasFocus ? theme::bright : painter->pen().color(), isMarked ? 2 : 1));
            painter->drawRoundedRect(QRectF(place).adjusted(-1.5, -1.5, 1.5, 1.5), rounding + 1, rounding + 1);
        }
    }
    painter->restore();
}

constexpr int columns = 4;

QString keyOf(const QTableWidgetItem *cell)
{
    return cell ? cell->data(Qt::UserRole).toString() : QString();
}

} // namespace

TileGrid::TileGrid(QWidget *parent) : QTableWidget(0, columns, parent)
{
    setItemDelegate(new TileDelegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    keepKeys(*this, {Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(20);
    viewport()->setAttribute(Qt::WA_Hover);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
    }
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
}

void TileGrid::setGroups(const std::vector<Group> &groups)
{
    QHash<QString, QVariant> pictures;
    for (const QTableWidgetItem *cell : std::as_const(m_tiles))
        pictures[keyOf(cell)] = cell->data(Qt::DecorationRole);
    m_tiles.clear();
    clearSpans();
    setRowCount(0);

    int column = columns;
    for (const auto &[title, tiles] : groups) {
        const int count = int(tiles.size());
        if (count == 0)
            continue;
        // Small groups share a row.
        if (column + count > columns) {
            addRow();
            addRow();
            column = 0;
        }
        item(rowCount() - 2, column)->setText(title);
        if (count > 1)
            setSpan(rowCount() - 2, column, 1, std::min(count, columns));
        for (const auto &[key, name, tooltip] : tiles) {
            if (column > 0 && column % columns == 0)
                addRow();
            QTableWidgetItem *cell = m_tiles[key] = item(rowCount() - 1, column++ % columns);
            cell->setFlags(Qt::ItemIsEnabled);
            cell->setText(name);
            cell->setToolTip(plainTip(tooltip));
            cell->setData(Qt::UserRole, key);
            cell->setData(Qt::DecorationRole, pictures.value(key));
        }
    }
    fitRows();
    mark(std::exchange(m_marked, {}));
}

// Cells that are not tiles are disabled, so that the keyboard passes over them.
void TileGrid::addRow()
{
    insertRow(rowCount());
    for (int column = 0; column < columns; ++column) {
        auto *cell = new QTableWidgetItem;
        cell->setFlags({});
        setItem(rowCount() - 1, column, cell);
    }
}

void TileGrid::fitRows()
{
    // Going by the whole width keeps the heights from depending on the scroll bar, which depends on them.
    const int tileHeight = TileDelegate::tileHeight(width() / columns, font());
    const int headingHeight = TileDelegate::headingHeight(font());
    for (int row = 0; row < rowCount(); ++row)
        setRowHeight(row, keyOf(item(row, 0)).isEmpty() ? headingHeight : tileHeight);
    // With one heading above them, a part of a fourth row shows that there is more.
    setFixedHeight(std::min(verticalHeader()->length(), 3 * (tileHeight + headingHeight)));
}

void TileGrid::setPicture(const QString &key, const QImage &picture)
{
    if (QTableWidgetItem *cell = tile(key))
        cell->setData(Qt::DecorationRole, picture);
}

void TileGrid::clearPictures()
{
    for (QTableWidgetItem *cell : std::as_const(m_tiles))
        cell->setData(Qt::DecorationRole, {});
}

void TileGrid::mark(const QString &key)
{
    if (key == m_marked)
        return;
    if (QTableWidgetItem *cell = tile(std::exchange(m_marked, key)))
        cell->setCheckState(Qt::Unchecked);
    if (QTableWidgetItem *cell = tile(key)) {
        cell->setCheckState(Qt::Checked);
        setCurrentItem(cell);
        scrollToItem(cell);
    }
}

QSize TileGrid::pictureSize() const
{
    return TileDelegate::pictureIn(visualRect(model()->index(1, 0)), font()).size() * devicePixelRatioF();
}

QStringList TileGrid::visibleKeys() const
{
    const QRegion shown = viewport()->visibleRegion();
    QStringList keys;
    for (int index = 0; index < rowCount() * columns; ++index)
        if (const QTableWidgetItem *cell = item(index / columns, index % columns);
            !keyOf(cell).isEmpty() && shown.intersects(visualItemRect(cell)))
            keys += keyOf(cell);
    return keys;
}

QModelIndex TileGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    // The table would start from its first cell, which is a heading.
    if (keyOf(currentItem()).isEmpty())
        return model()->index(1, 0);
    if (action != MoveLeft && action != MoveRight)
        return QTableWidget::moveCursor(action, modifiers);

    // Sideways it goes on to the next row, as reading does, and from the last tile to the first.
    const int cells = rowCount() * columns;
    int index = currentRow() * columns + currentColumn();
    do
        index = (index + (action == MoveRight ? 1 : cells - 1)) % cells;
    while (keyOf(item(index / columns, index % columns)).isEmpty());
    return model()->index(index / columns, index % columns);
}

void TileGrid::paintEvent(QPaintEvent *event)
{
    QTableWidget::paintEvent(event);
    emit painted();
}

void TileGrid::resizeEvent(QResizeEvent *event)
{
    QTableWidget::resizeEvent(event);
    fitRows();
    if (const QTableWidgetItem *cell = tile(m_marked))
        scrollToItem(cell);
}

void TileGrid::mousePressEvent(QMouseEvent *event)
{
    m_browsing = Gesture::Begins;
    if (event->button() == Qt::LeftButton)
        choose(itemAt(event->position().toPoint()), Gesture::Begins);
}

// Dragging the mouse must not move the current tile.
void TileGrid::mouseMoveEvent(QMouseEvent *) {}

void TileGrid::keyPressEvent(QKeyEvent *event)
{
    const QTableWidgetItem *before = currentItem();
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_browsing = Gesture::Begins;
        choose(before, Gesture::Begins);
    } else if (event->text().isEmpty()) {
        QTableWidget::keyPressEvent(event);
        if (currentItem() != before)
            choose(currentItem(), std::exchange(m_browsing, Gesture::Continues));
    } else {
        event->ignore();
    }
}

void TileGrid::choose(const QTableWidgetItem *cell, Gesture gesture)
{
    if (const QString key = keyOf(cell); !key.isEmpty())
        emit chosen(key, gesture);
}

} // namespace calotype
