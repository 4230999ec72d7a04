#include "ui/browser/photo_view.h"

#include "pipeline/core/text.h"
#include "pipeline/library/shoot.h"
#include "pipeline/library/thumbnails.h"
#include "ui/browser/photo_delegate.h"
#include "ui/context/actions.h"
#include "ui/widgets/theme.h"

#include <QDrag>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace calotype {

PhotoView::PhotoView(Shape shape, Shoot &shoot, Thumbnails &thumbnails, const ScreenColour &screen)
    : m_shoot(shoot), m_thumbnails(thumbnails),
      m_delegate(new PhotoDelegate(*this, shoot.shown(), thumbnails, screen, shape == Shape::Grid))
{
    setFlow(LeftToRight);
    setWrapping(shape == Shape::Grid);
    setObjectName(isGrid() ? QString("grid") : QString("filmstrip"));
    setAccessibleName(isGrid() ? tr("Photos") : tr("Filmstrip"));
    setUniformItemSizes(true);
    setResizeMode(Adjust);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(isGrid() ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(isGrid() ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setDragEnabled(isGrid());
    setItemDelegate(m_delegate);
    setModel(&shoot.shown());
    setSelectionModel(&shoot.selectionModel());
    viewport()->setAttribute(Qt::WA_Hover);
    if (!isGrid()) {
        setFocusPolicy(Qt::TabFocus);
        setLeastCellWidth(96);
        ensurePolished();
        setFixedHeight(gridSize().height() + horizontalScrollBar()->sizeHint().height() + 2 * frameWidth());
    }

    connect(&thumbnails, &Thumbnails::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&shoot, &Shoot::changed, this, [this] {
        if (model()->rowCount() == 0)
            viewport()->update();
    });
    connect(isGrid() ? verticalScrollBar() : horizontalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { m_followsCurrent = false; });
}

void PhotoView::setLeastCellWidth(int width)
{
    m_leastCellWidth = width;
    fitCells();
}

// What QListView lays a row out in, which with the theme's padding is less than the viewport.
int PhotoView::rowWidth() const
{
    return std::min(viewport()->width(), maximumViewportSize().width()) - 2;
}

int PhotoView::columns() const
{
    return isGrid() ? std::max(1, rowWidth() / std::max(1, m_leastCellWidth)) : 1;
}

void PhotoView::fitCells()
{
    m_delegate->setCellWidth(isGrid() ? rowWidth() / columns() : m_leastCellWidth);
    setGridSize(m_delegate->cellSize());
}

std::pair<int, int> PhotoView::visibleRows() const
{
    const int pitch = std::max(1, isGrid() ? gridSize().height() : gridSize().width());
    const int start = isGrid() ? verticalOffset() : horizontalOffset();
    const int end = start + (isGrid() ? viewport()->height() : viewport()->width());
    return {start / pitch * columns(), (end + pitch - 1) / pitch * columns()};
}

void PhotoView::askForThumbnails()
{
    const auto [first, end] = visibleRows();
    const int ahead = std::min(end - first, 48);
    std::vector<Photo> photos;
    const auto add = [&](int row) {
        if (row >= 0 && row < model()->rowCount())
            photos.push_back(m_shoot.shown().at(row).photo);
    };
    for (int row = first; row < end + ahead; ++row)
        add(row);
    for (int row = first - 1; row >= first - ahead / 2; --row)
        add(row);
    m_shoot.readFirst(photos);
    m_thumbnails.want(std::move(photos),
                      qRound(m_delegate->pictureRoomIn({{}, gridSize()}).width() * devicePixelRatioF()));
}

QString PhotoView::emptyText() const
{
    if (m_shoot.isReading())
        return m_shoot.isListed() ? tr("Looking through the photos…") : QString();
    if (m_shoot.all().rowCount() > 0)
        return tr("No photo matches the filter.");
    return QFileInfo(m_shoot.folder()).isReadable() ? tr("There are no photos in this folder.") : QString();
}

void PhotoView::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    askForThumbnails();
    if (model()->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(hasFocus() ? theme::text : theme::muted);
        painter.drawText(viewport()->rect(), Qt::AlignCenter, emptyText());
    }
}

void PhotoView::resizeEvent(QResizeEvent *event)
{
    fitCells();
    QListView::resizeEvent(event);
}

void PhotoView::showEvent(QShowEvent *event)
{
    QListView::showEvent(event);
    m_followsCurrent = true;
    scrollTo(currentIndex(), PositionAtCenter);
}

// After each layout, as rows come, go and move while the folder is read.
void PhotoView::updateGeometries()
{
    QListView::updateGeometries();
    verticalScrollBar()->setSingleStep(gridSize().height() / 4);
    horizontalScrollBar()->setSingleStep(gridSize().width() / 2);
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (m_followsCurrent && isVisible() && !viewport()->rect().contains(visualRect(currentIndex())))
                scrollTo(currentIndex(), isGrid() ? EnsureVisible : PositionAtCenter);
        },
        Qt::QueuedConnection);
}

void PhotoView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    m_followsCurrent = true;
    // The strip shows what is coming, but must not move under the pointer.
    if (!isGrid() && isVisible() && QGuiApplication::mouseButtons() == Qt::NoButton)
        QMetaObject::invokeMethod(this, [this] { scrollTo(currentIndex(), PositionAtCenter); }, Qt::QueuedConnection);
}

int PhotoView::starAt(QPoint point) const
{
    const QModelIndex index = indexAt(point);
    return index.isValid() ? m_delegate->starAt(visualRect(index), point) : 0;
}

bool PhotoView::isOnStackBadge(QPoint point) const
{
    const QModelIndex index = indexAt(point);
    return index.isValid() && m_shoot.shown().stackAt(index.row()) &&
           m_delegate->stackBadgeIn(visualRect(index)).contains(point);
}

// With no files' addresses in it: a file manager would move the photos without their sidecars.
void PhotoView::startDrag(Qt::DropActions)
{
    auto *contents = new QMimeData;
    contents->setData(selectionType(), {});
    auto *drag = new QDrag(this);
    drag->setMimeData(contents);
    drag->setPixmap(viewport()->grab(visualRect(currentIndex())).scaledToWidth(80, Qt::SmoothTransformation));
    drag->setHotSpot({-12, -12});
    drag->exec(Qt::MoveAction);
}

void PhotoView::mousePressEvent(QMouseEvent *event)
{
    const int star = starAt(event->pos());
    m_isOnMark = (star > 0 || isOnStackBadge(event->pos())) && event->button() == Qt::LeftButton &&
                 event->modifiers() == Qt::NoModifier;
    if (m_isOnMark && star == 0)
        m_shoot.toggleStack(indexAt(event->pos()).row());
    else if (m_isOnMark)
        emit starClicked(m_shoot.shown().at(indexAt(event->pos()).row()).photo, star);
    else
        QListView::mousePressEvent(event);
}

// A click that slips in the strip must not open the photo beside.
void PhotoView::mouseMoveEvent(QMouseEvent *event)
{
    if (isGrid() && !m_isOnMark)
        QListView::mouseMoveEvent(event);
}

void PhotoView::mouseReleaseEvent(QMouseEvent *event)
{
    if (!std::exchange(m_isOnMark, false))
        QListView::mouseReleaseEvent(event);
}

void PhotoView::mouseDoubleClickEvent(QMouseEvent *event)
{
    m_isOnMark = starAt(event->pos()) > 0 || isOnStackBadge(event->pos());
    if (!m_isOnMark && event->button() == Qt::LeftButton && indexAt(event->pos()).isValid())
        emit chosen();
}

void PhotoView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit chosen();
    else
        QListView::keyPressEvent(event);
}

void showPhotoMenu(const Actions &actions, QWidget &parent, QPoint place)
{
    using enum Command;
    auto *menu = new QMenu(&parent);
    menu->setObjectName("photoMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](QMenu *to, std::initializer_list<Command> commands) {
        for (const Command command : commands)
            to->addAction(actions[command]);
        to->addSeparator();
    };
    add(menu, {ShowEditor, ShowComparison});
    add(menu->addMenu(Text::tr("Stars")), {Stars0, Stars1, Stars2, Stars3, Stars4, Stars5});
    add(menu->addMenu(Text::tr("Label")), {LabelRed, LabelYellow, LabelGreen, LabelBlue, LabelPurple});
    add(menu, {Reject});
    menu->addMenu(actions.presetMenu());
    add(menu, {AutoLight, MatchExposure, TurnLeft, TurnRight});
    add(menu, {CopySettings, PasteSettings, ResetEdit});
    add(menu, {Export, Print, EditIn});
    add(menu, {AddToCollection, RenamePhotos, MovePhotos, ShowInFileManager});
    if (actions[RemoveFromCollection]->isEnabled())
        menu->insertAction(actions[RenamePhotos], actions[RemoveFromCollection]);
    add(menu, {VirtualCopy, Trash});
    menu->popup(place);
}

} // namespace calotype
