#include "ui/canvas/navigator.h"

#include "ui/canvas/canvas.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QStyle>

namespace calotype {

Navigator::Navigator(Canvas &canvas, QWidget *parent) : QWidget(parent), m_canvas(canvas)
{
    setAccessibleName(tr("Navigator"));
    setToolTip(tr("Click or drag to look closely at a part of the photo"));
    setFocusPolicy(Qt::TabFocus);
    keepKeys(*this, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down});
    setFixedHeight(128);
    setContentsMargins(14, 12, 14, 4);

    m_refresh.setSingleShot(true);
    m_refresh.setInterval(100);
    connect(&m_refresh, &QTimer::timeout, this, [this] {
        m_picture = {};
        update();
    });
    connect(&canvas, &Canvas::pixelsChanged, this, [this] {
        if (!m_refresh.isActive())
            m_refresh.start();
    });
    connect(&canvas, &Canvas::viewChanged, this, qOverload<>(&QWidget::update));
}

QRect Navigator::pictureRect() const
{
    const QSize size = m_canvas.viewport().picture().scaled(contentsRect().size(), Qt::KeepAspectRatio);
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size.expandedTo({1, 1}), contentsRect());
}

QRectF Navigator::frameRect() const
{
    const QRectF small = pictureRect();
    const QRectF large = m_canvas.viewport().placement();
    return QTransform::fromTranslate(small.x(), small.y())
        .scale(small.width() / large.width(), small.height() / large.height())
        .translate(-large.x(), -large.y())
        .mapRect(QRectF(m_canvas.viewport().visible()));
}

void Navigator::centreOn(QPointF point)
{
    const QRectF whole = pictureRect();
    const QPointF inside = point - whole.topLeft();
    m_canvas.setPosition(
        {m_canvas.viewport().isFitted() ? 1 : m_canvas.position().zoom,
         {std::clamp(inside.x() / whole.width(), 0.0, 1.0), std::clamp(inside.y() / whole.height(), 0.0, 1.0)}});
}

void Navigator::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme::accent) : QPen(Qt::NoPen));
    painter.setBrush(theme::well);
    painter.drawRoundedRect(QRectF(contentsRect()).adjusted(-0.5, -0.5, 0.5, 0.5), 4, 4);

    const QRect whole = pictureRect();
    if (const QSize size = whole.size() * devicePixelRatioF(); m_picture.size() != size)
        m_picture = m_canvas.overview(size);
    painter.drawImage(whole, m_picture);
    if (m_picture.isNull() || m_canvas.viewport().isFitted())
        return;

    QPainterPath unseen;
    unseen.addRect(whole);
    unseen.addRect(frameRect());
    painter.fillPath(unseen, QColor(0, 0, 0, 110));
    painter.setPen(theme::bright);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frameRect());
}

void Navigator::mousePressEvent(QMouseEvent *event)
{
    const bool holdsFrame = !m_canvas.viewport().isFitted() && frameRect().contains(event->position());
    m_grip = holdsFrame ? event->position() - frameRect().center() : QPointF();
    mouseMoveEvent(event);
}

void Navigator::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        centreOn(event->position() - m_grip);
}

void Navigator::mouseDoubleClickEvent(QMouseEvent *)
{
    m_canvas.fit();
}

void Navigator::keyPressEvent(QKeyEvent *event)
{
    if (const QPointF direction = arrowOf(*event); !direction.isNull())
        centreOn(frameRect().center() + direction * frameRect().height() / 4);
    else
        event->ignore();
}

} // namespace calotype
