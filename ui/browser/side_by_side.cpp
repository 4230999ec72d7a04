#include "ui/browser/side_by_side.h"

#include "pipeline/library/shoot.h"
#include "ui/browser/side_pane.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/wiring.h"
#include "ui/context/app_context.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace calotype {
namespace {

constexpr std::size_t fewest = 2;
constexpr std::size_t most = 6;
constexpr int gap = 6;

QSize cellOf(QSize room, int count, int columns)
{
    const int rows = (count + columns - 1) / columns;
    return {(room.width() + gap) / columns - gap, (room.height() + gap) / rows - gap};
}

// The number that shows the most of the pictures. `foot` is the height of a pane's caption.
int bestColumns(QSize room, const std::vector<QSize> &shapes, int foot)
{
    const int count = int(shapes.size());
    int best = count;
    qint64 largest = 0;
    for (int columns = count; columns >= 1; --columns) {
        const QSize cell = (cellOf(room, count, columns) - QSize(0, foot)).expandedTo({0, 0});
        qint64 area = 0;
        for (const QSize shape : shapes) {
            const QSize fitted = shape.scaled(cell, Qt::KeepAspectRatio);
            area += qint64(fitted.width()) * fitted.height();
        }
        // Of two that are as good, the one with fewer empty cells.
        if (area > largest ||
            (area == largest && cellOf(room, count, columns).height() == cellOf(room, count, best).height())) {
            best = columns;
            largest = area;
        }
    }
    return best;
}

} // namespace

SideBySide::SideBySide(const AppContext &app, Shoot &shoot, const ShootPreviews &previews, const PhotoOpener &opener)
    : m_shoot(shoot)
{
    setObjectName("sideBySide");
    setAttribute(Qt::WA_StyledBackground);
    const std::vector<Photo> &selected = shoot.selected();
    std::vector<Photo> photos(selected.begin(), selected.begin() + std::ptrdiff_t(std::min(most, selected.size())));
    if (selected.size() > most)
        app.announce(tr("Comparing the first six of the selected photos"));
    if (photos.empty())
        photos = {shoot.current().value()};
    if (photos.size() < fewest)
        photos.push_back(shoot.neighbour(1).value_or(shoot.neighbour(-1).value_or(photos.front())));
    for (const Photo &photo : photos) {
        add(new SidePane(app, shoot, previews, opener));
        m_panes.back()->setPhoto(photo);
    }
    // Of two, the first stays and the arrow keys change the second.
    m_active = m_panes.size() == fewest ? m_panes.back() : m_panes.front();
    arrange();

    connectZoom(app.actions, *this, [this]() -> Canvas & {
        const auto pointedAt =
            std::ranges::find_if(m_panes, [](SidePane *pane) { return pane->canvas().underMouse(); });
        return (pointedAt == m_panes.end() ? m_active : *pointedAt)->canvas();
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) {
        const auto chosen = std::ranges::find_if(m_panes, [&](SidePane *pane) { return focused == &pane->canvas(); });
        if (chosen != m_panes.end() && *chosen != m_active && focusProxy())
            m_shoot.select(Photo((*chosen)->photo()));
    });
}

// The focus moves on as a widget goes, by when our members have gone.
SideBySide::~SideBySide()
{
    qApp->disconnect(this);
}

void SideBySide::add(SidePane *pane)
{
    m_panes.push_back(pane);
    pane->setParent(this);
    connect(pane, &SidePane::busyChanged, this, &SideBySide::busyChanged);
    connect(pane, &SidePane::shapeKnown, this, &SideBySide::arrange, Qt::QueuedConnection);
    connect(pane, &SidePane::dropped, this, [this, pane] { drop(pane); });
    connect(&pane->canvas(), &Canvas::viewChanged, this, [this, pane] {
        if (const QScopedValueRollback echo(m_isLinking); !std::exchange(m_isLinking, true))
            for (const SidePane *follower : m_panes)
                follower->canvas().setPosition(pane->canvas().position());
    });
}

void SideBySide::drop(SidePane *pane)
{
    if (m_panes.size() <= fewest)
        return;
    if (const auto place = std::ranges::find(m_panes, pane); pane == m_active)
        m_shoot.select(Photo((pane == m_panes.back() ? place[-1] : place[1])->photo()));
    if (pane == m_active)
        return;
    remove(pane);
    emit photoDropped();
}

void SideBySide::remove(SidePane *pane)
{
    std::erase(m_panes, pane);
    pane->canvas().disconnect(this);
    pane->disconnect(this);
    if (pane->isAncestorOf(QApplication::focusWidget()))
        m_active->canvas().setFocus();
    pane->hide();
    pane->deleteLater();
    arrange();
}

SidePane *SideBySide::paneOf(const Photo &photo) const
{
    const auto found = std::ranges::find(m_panes, photo, &SidePane::photo);
    return found == m_panes.end() ? nullptr : *found;
}

// All have one size, so that none looks the better for being larger. A short last row is centred.
void SideBySide::arrange()
{
    std::vector<QSize> shapes;
    shapes.reserve(m_panes.size());
    for (const SidePane *pane : m_panes)
        shapes.push_back(pane->shape().isEmpty() ? QSize(3, 2) : pane->shape());
    const int count = int(m_panes.size());
    const int columns = bestColumns(size(), shapes, 2 * fontMetrics().height());
    const QSize cell = cellOf(size(), count, columns);
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const int missing = columns - std::min(columns, count - row * columns);
        const int left = (2 * (index % columns) + missing) * (cell.width() + gap) / 2;
        SidePane &pane = *m_panes[index];
        pane.setDroppable(m_panes.size() > fewest);
        pane.canvas().setAccessibleName(tr("Photo %1 of %2").arg(index + 1).arg(count));
        pane.setGeometry({QPoint(left, row * (cell.height() + gap)), cell});
    }
}

void SideBySide::resizeEvent(QResizeEvent *)
{
    arrange();
}

void SideBySide::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Backspace)
        drop(m_active);
    else
        QWidget::keyPressEvent(event);
}

std::vector<Photo> SideBySide::photos() const
{
    std::vector<Photo> photos{m_active->photo()};
    for (const SidePane *pane : m_panes)
        if (pane != m_active)
            photos.push_back(pane->photo());
    return photos;
}

std::optional<Photo> SideBySide::following(int direction) const
{
    for (int places = direction;; places += direction)
        if (std::optional<Photo> photo = m_shoot.neighbour(places); !photo || !paneOf(*photo))
            return photo;
}

QSize SideBySide::pictureRoom() const
{
    return m_active->canvas().size() * devicePixelRatioF();
}

bool SideBySide::isBusy() const
{
    return std::ranges::any_of(m_panes, &SidePane::isBusy);
}

void SideBySide::follow()
{
    const Photo current = m_shoot.current().value();
    if (SidePane *shown = paneOf(current); shown && current != m_active->photo())
        m_active = shown;
    m_active->setPhoto(current);
    setFocusProxy(&m_active->canvas());
    for (SidePane *pane : std::vector(m_panes)) {
        pane->setActive(pane == m_active);
        if (pane == m_active)
            continue;
        if (pane->canvas().hasFocus())
            setFocus();
        if (m_shoot.rowOf(pane->photo()) >= 0)
            continue;
        if (m_panes.size() > fewest)
            remove(pane);
        else
            pane->setPhoto(m_shoot.neighbour(1).value_or(m_shoot.neighbour(-1).value_or(current)));
    }
}

} // namespace calotype
