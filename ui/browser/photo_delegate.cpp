#include "ui/browser/photo_delegate.h"

#include "pipeline/library/photo_filter_model.h"
#include "pipeline/library/thumbnails.h"
#include "ui/browser/bitmap_image.h"
#include "ui/browser/labels.h"
#include "ui/context/screen_colour.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemView>
#include <QPainter>

namespace calotype {
namespace {

constexpr int gap = 2;   // Around a cell's card.
constexpr int inset = 6; // From the cell's edge to what is in it.
constexpr int markSide = 12;
constexpr double rounding = 4;

QRect centredIn(const QRect &room, QSize size)
{
    return {room.topLeft() + QPoint(room.width() - size.width(), room.height() - size.height()) / 2, size};
}

} // namespace

PhotoDelegate::PhotoDelegate(QAbstractItemView &view, const PhotoFilterModel &shown, const Thumbnails &thumbnails,
                             const ScreenColour &screen, bool showsNames)
    : QAbstractItemDelegate(&view), m_view(view), m_shown(shown), m_thumbnails(thumbnails), m_screen(screen),
      m_showsNames(showsNames), m_star(theme::icon("star-filled")), m_noStar(theme::icon("star")),
      m_rejected(theme::icon("reject")), m_edited(theme::icon("edited")), m_copy(theme::icon("virtual-copy")),
      m_stack(theme::icon("stack")), m_warning(theme::icon("warning")), m_unsaved(theme::icon("unsaved"))
{
    connect(&screen, &ScreenColour::changed, this, [this] {
        m_fitted.clear();
        m_view.viewport()->update();
    });
}

int PhotoDelegate::lineHeight() const
{
    return std::max(markSide + 3, QFontMetrics(theme::small(m_view.font())).height());
}

// The grid's cells are squarer than the strip's, so that upright photos are not much the smaller.
QSize PhotoDelegate::cellSize() const
{
    const int room = m_cellWidth - 2 * inset;
    return {m_cellWidth, (m_showsNames ? room * 4 / 5 + 2 * inset : room * 2 / 3 + inset + 2 * gap) + footHeight()};
}

QRect PhotoDelegate::pictureRoomIn(const QRect &cell) const
{
    return cell.adjusted(inset, inset, -inset, -footHeight() - (m_showsNames ? inset : 2 * gap));
}

QRect PhotoDelegate::marksIn(const QRect &cell) const
{
    const int bottom = cell.bottom() - (m_showsNames ? 2 * gap : gap);
    return {cell.left() + inset, bottom - lineHeight() + 1, cell.width() - 2 * inset, lineHeight()};
}

QRect PhotoDelegate::starIn(const QRect &cell, int star) const
{
    const QRect marks = marksIn(cell);
    const int pitch = m_showsNames ? markSide + 3 : markSide - 1;
    return {marks.left() + (star - 1) * pitch, marks.top(), pitch, marks.height()};
}

int PhotoDelegate::starAt(const QRect &cell, QPoint point) const
{
    for (int star = 1; m_showsNames && star <= 5; ++star)
        if (starIn(cell, star).contains(point))
            return star;
    return 0;
}

void PhotoDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const PhotoInfo &info = m_shown.at(index.row());
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    const int outline = index != m_view.currentIndex() ? 0 : m_view.hasFocus() ? 2 : 1;
    painter->setPen(outline > 0 ? QPen(theme::accent, outline) : QPen(Qt::NoPen));
    painter->setBrush(isSelected ? theme::line : isHovered ? theme::raised : theme::panel);
    const double edge = gap + outline % 2 / 2.0;
    painter->drawRoundedRect(QRectF(option.rect).adjusted(edge, edge, -edge, -edge), rounding, rounding);

    painter->setFont(theme::small(option.font));
    paintPicture(*painter, pictureRoomIn(option.rect), info);
    if (m_showsNames)
        paintName(*painter, option.rect, index.row(), isSelected);
    paintStackBadge(*painter, option.rect, index.row());
    paintMarks(*painter, option.rect, info, isHovered && m_showsNames);
    painter->restore();
}

void PhotoDelegate::paintName(QPainter &painter, const QRect &cell, int row, bool isSelected) const
{
    const PhotoInfo &info = m_shown.at(row);
    QString name = info.photo.name();
    if (const PhotoInfo *partner = m_shown.partnerAt(row))
        name += " + " + partner->photo.path.section('.', -1);
    const QRect place = marksIn(cell).translated(0, -lineHeight()).adjusted(1, 0, 0, 0);
    painter.setPen(isSelected ? theme::bright : info.isRejected() ? theme::faint : theme::muted);
    painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(name, Qt::ElideMiddle, place.width()));
}

QRect PhotoDelegate::stackBadgeIn(const QRect &cell) const
{
    return {pictureRoomIn(cell).topLeft(), QSize(3 * lineHeight() + 8, lineHeight() + 6)};
}

// How many it holds, and in an open one which of them this is.
void PhotoDelegate::paintStackBadge(QPainter &painter, const QRect &cell, int row) const
{
    const PhotoFilterModel::Stack *stack = m_shown.stackAt(row);
    if (!stack)
        return;
    QString text = QString::number(stack->rows.size());
    if (stack->isOpen) {
        const auto isThis = [&](const ShootModel::RowPointer &member) { return &member->info == &m_shown.at(row); };
        text.prepend(QString::number(std::ranges::find_if(stack->rows, isThis) - stack->rows.begin() + 1) + '/');
    }
    QRect badge = stackBadgeIn(cell);
    badge.setWidth(markSide + painter.fontMetrics().horizontalAdvance(text) + 14);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(badge, rounding, rounding);
    m_stack.paint(&painter, centredIn({badge.topLeft(), QSize(markSide + 10, badge.height())}, {markSide, markSide}));
    painter.setPen(stack->isOpen ? theme::muted : theme::bright);
    painter.drawText(badge.adjusted(0, 0, -5, 0), Qt::AlignRight | Qt::AlignVCenter, text);
}

QPixmap PhotoDelegate::fitted(const Bitmap &thumbnail, QSize room) const
{
    const double ratio = m_view.devicePixelRatioF();
    const QSize size = thumbnail.size().scaled(room * ratio, Qt::KeepAspectRatio).expandedTo({1, 1});
    if (const Fitted *known = m_fitted.object(thumbnail.row(0)); known && known->pixmap.size() == size)
        return known->pixmap;
    const QImage image = imageOf(thumbnail).convertToFormat(QImage::Format_RGB32);
    QPixmap pixmap =
        QPixmap::fromImage(m_screen.shown(image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)));
    pixmap.setDevicePixelRatio(ratio);
    // Room for a screen of them, with thumbnails of up to twice their width.
    const QSize screen = m_view.viewport()->size() * ratio;
    m_fitted.setMaxCost(std::max<qsizetype>(16 << 20, qsizetype(16) * screen.width() * screen.height()));
    m_fitted.insert(thumbnail.row(0), new Fitted{thumbnail, pixmap},
                    4 * size.width() * size.height() + qsizetype(thumbnail.rowBytes()) * image.height());
    return pixmap;
}

void PhotoDelegate::paintPicture(QPainter &painter, const QRect &room, const PhotoInfo &info) const
{
    const Bitmap thumbnail = m_thumbnails.imageOf(info.photo);
    const bool isDamaged = !info.damage.isEmpty();
    if (!thumbnail.isNull()) {
        const QPixmap pixmap = fitted(thumbnail, room.size());
        painter.setOpacity(info.isRejected() || isDamaged ? 0.3 : 1);
        painter.drawPixmap(centredIn(room, pixmap.deviceIndependentSize().toSize()).topLeft(), pixmap);
        painter.setOpacity(1);
    }
    if (isDamaged)
        m_warning.paint(&painter, centredIn(room, {28, 28}));
    // Not among the marks, where five stars would leave no room for it.
    if (info.isUnsaved()) {
        const QRect badge(room.right() - 21, room.top(), 22, 22);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::well);
        painter.drawRoundedRect(badge, rounding, rounding);
        m_unsaved.paint(&painter, centredIn(badge, {16, 16}));
    }
}

void PhotoDelegate::paintMarks(QPainter &painter, const QRect &cell, const PhotoInfo &info, bool offersStars) const
{
    const auto paintIn = [&](const QRect &place, const QIcon &icon) {
        const int side = std::min(markSide, place.width());
        icon.paint(&painter, centredIn(place, {side, side}));
    };
    if (info.isRejected() && !offersStars)
        paintIn(starIn(cell, 1), m_rejected);
    for (int star = 1; star <= (offersStars ? 5 : info.annotations.rating); ++star)
        paintIn(starIn(cell, star), star <= info.annotations.rating ? m_star : m_noStar);

    QRect place = marksIn(cell);
    place.setLeft(place.right() - markSide - 1);
    if (info.annotations.label != ColourLabel::None) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOf(info.annotations.label));
        painter.drawEllipse(centredIn(place, {markSide - 2, markSide - 2}));
        place.translate(-place.width(), 0);
    }
    // Where the cell is narrow, the stars come first.
    const int taken = starIn(cell, offersStars ? 5 : std::abs(info.annotations.rating)).right();
    for (const auto &[isOn, icon] : {std::pair(!info.sidecarError.isEmpty(), &m_warning),
                                     std::pair(info.photo.copy > 1, &m_copy), std::pair(info.isEdited(), &m_edited)})
        if (isOn && place.left() >= taken) {
            paintIn(place, *icon);
            place.translate(-place.width(), 0);
        }
}

} // namespace calotype
