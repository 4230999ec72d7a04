#include "ui/tools/crop/crop_tool.h"

#include "pipeline/library/document.h"
#include "pipeline/operators/crop/framing.h"
#include "ui/canvas/handles.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <numbers>

namespace calotype {
namespace {

// The side or corner opposite the handle stays where it is.
QRectF resized(const QRectF &rect, QPoint handle, QSizeF size)
{
    const QSizeF growth = (size - rect.size()) / 2;
    return crop::centredOn(rect.center() + QPointF(handle.x() * growth.width(), handle.y() * growth.height()), size);
}

// The crop after one of its handles has been dragged by `distance`, on the plane. A handle is -1, 0 or 1 along each
// axis: (1, 1) is the bottom right corner, (-1, 0) the left edge, and (0, 0) the inside.
QRectF draggedCrop(const crop::Framing &start, QPoint handle, QPointF distance, double leastSide)
{
    const crop::Boundary &outline = start.outline();
    // Whole pixels would put a slanted crop a hair outside, and an exact ratio a hair off.
    const QRectF rect = start.resamples() || start.sides() ? outline.fitted(start.requested()) : start.rect();
    if (handle.isNull())
        return outline.movedInside(rect.translated(distance));

    const QSizeF size = rect.size();
    const QSizeF largest = outline.bounds().size();
    const QSizeF pulled = size + QSizeF(handle.x() * distance.x(), handle.y() * distance.y());
    const auto grown = [&](const QRectF &from, QSizeF to) { return outline.towards(from, resized(from, handle, to)); };
    if (!start.sides()) {
        // One axis after the other, so that a corner slides along the picture's edge.
        const QSizeF wanted = pulled.expandedTo(size.boundedTo({leastSide, leastSide})).boundedTo(largest);
        const QRectF widened = grown(rect, {wanted.width(), size.height()});
        return grown(widened, {widened.width(), wanted.height()});
    }

    // The pull along the diagonal, or across the edge.
    const QPointF along(handle.x() == 0 ? 0 : size.width(), handle.y() == 0 ? 0 : size.height());
    const double pull =
        QPointF::dotProduct({pulled.width(), pulled.height()}, along) / QPointF::dotProduct(along, along);
    const double factor = std::clamp(pull, std::min(1.0, leastSide / std::min(size.width(), size.height())),
                                     std::max(1.0, size.scaled(largest, Qt::KeepAspectRatio).width() / size.width()));
    if (handle.x() != 0 && handle.y() != 0)
        return grown(rect, size * factor);
    // Dragging an edge grows the crop to both sides. It shifts if one side reaches the picture's edge.
    const QRectF reached = grown(rect, size + QSizeF(along.x(), along.y()) * (factor - 1));
    const double allowed = handle.x() != 0 ? reached.width() / size.width() : reached.height() / size.height();
    return outline.fitted(resized(rect, handle, size * allowed));
}

// On the canvas.
constexpr double handleReach = 12;
constexpr double handleLength = 18;
constexpr double leastSide = 16;
constexpr double tremor = 2;
constexpr double shortestLine = 12;

// The picture on the canvas may lag behind the settings, so the two are lined up by their centres.
QTransform planeToCanvas(const crop::Framing &framing, const CanvasTool::View &view)
{
    const QPointF shift = QRectF({}, QSizeF(view.picture)).center() - framing.whole().center();
    return QTransform::fromTranslate(shift.x(), shift.y()) * view.toCanvas;
}

// As shares of a side.
std::vector<double> guideLines(CropTool::Guides guides, double side)
{
    if (guides == CropTool::Guides::Thirds)
        return {1 / 3.0, 2 / 3.0};
    if (guides == CropTool::Guides::Golden)
        return {2 - std::numbers::phi, std::numbers::phi - 1};
    constexpr double cell = 48;
    const int cells = guides == CropTool::Guides::Grid ? std::clamp(qRound(side / cell), 2, 200) : 0;
    std::vector<double> shares;
    for (int line = 1; line < cells; ++line)
        shares.push_back(double(line) / cells);
    return shares;
}

QPainterPath guidesIn(const QRectF &rect, CropTool::Guides guides)
{
    QPainterPath path;
    for (const double share : guideLines(guides, rect.width()))
        path.addRect(QRectF(std::floor(rect.left() + share * rect.width()) + 0.5, rect.top(), 0.01, rect.height()));
    for (const double share : guideLines(guides, rect.height()))
        path.addRect(QRectF(rect.left(), std::floor(rect.top() + share * rect.height()) + 0.5, rect.width(), 0.01));
    return path;
}

// A bracket at each corner, and a bar in the middle of each side.
QPainterPath handlesOf(const QRectF &rect)
{
    const QPointF across(std::min(handleLength, rect.width() / 4), 0);
    const QPointF down(0, std::min(handleLength, rect.height() / 4));
    QPainterPath path;
    for (const double side : {-1.0, 1.0}) {
        const QPointF toSide(side * rect.width() / 2, 0);
        const QPointF toEnd(0, side * rect.height() / 2);
        path.addPolygon(QPolygonF{toSide - down / 2, toSide + down / 2});
        path.addPolygon(QPolygonF{toEnd - across / 2, toEnd + across / 2});
        for (const double end : {-1.0, 1.0}) {
            const QPointF corner = toSide + QPointF(0, end * rect.height() / 2);
            path.addPolygon(QPolygonF{corner - side * across, corner, corner - end * down});
        }
    }
    return path.translated(rect.center());
}

// Light on dark, so that it shows on any photo.
void stroke(QPainter &painter, const QPainterPath &path, const QColor &colour, double width)
{
    painter.strokePath(path, QPen(QColor(0, 0, 0, 70), width + 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
}

} // namespace

CropTool::CropTool(Document &document, UprightTool &upright) : m_document(document), m_upright(upright)
{
    connect(&document, &Document::edited, this, [this] {
        const Settings settings = m_document.settings(CropEdits::instance());
        if (settings.enabled || settings == m_document.defaults(settings.instance))
            emit changed();
        else
            emit ended();
    });
}

void CropTool::setGuides(Guides guides)
{
    m_guides = guides;
    emit changed();
}

void CropTool::setMode(Mode mode)
{
    m_mode = mode;
    m_upright.forgetLines();
    m_drag.reset();
    emit changed();
}

Edit CropTool::shown(const Edit &edit) const
{
    // Without the rectangle, so that dragging it needs no new render.
    Settings settings = m_document.settings(CropEdits::instance());
    for (const QString &key : QStringList{"ratio", "x", "y", "width", "height"})
        settings.values.erase(key);
    settings.values[crop::showsWholeKey] = true;
    settings.enabled = true;
    Edit whole = edit;
    whole.set(settings);
    return whole;
}

void CropTool::paint(QPainter &painter, const View &view) const
{
    const crop::Framing framing = CropEdits(m_document).framing();
    const QTransform toCanvas = planeToCanvas(framing, view);
    const QRectF rect = toCanvas.mapRect(framing.rect()).toRect();
    QColor veil = theme::surround;
    veil.setAlpha(170);
    for (const QRect &outside : QRegion(view.canvas.toRect()) - rect.toRect())
        painter.fillRect(outside, veil);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(0.5);
    stroke(painter, guidesIn(rect, m_mode == Mode::Crop ? m_guides : Guides::None), theme::bright, 1);
    painter.setOpacity(1);
    QPainterPath border;
    border.addRect(rect.adjusted(-0.5, -0.5, 0.5, 0.5));
    stroke(painter, border, theme::text, 1);
    if (m_mode == Mode::Crop)
        stroke(painter, handlesOf(rect.adjusted(-1.5, -1.5, 1.5, 1.5)), theme::bright, 3);
    else
        paintLines(painter, framing, toCanvas);
}

void CropTool::paintLines(QPainter &painter, const crop::Framing &framing, const QTransform &toCanvas) const
{
    const auto draw = [&](const QLineF &line) {
        QPainterPath path(line.p1());
        path.lineTo(line.p2());
        stroke(painter, path, theme::accent, 2);
    };
    const std::vector<QLineF> lines = m_upright.lines();
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (m_drag && m_drag->line == index)
            continue;
        const QLineF line = toCanvas.map(framing.toPlane(lines[index]));
        draw(line);
        handles::drawRound(painter, line.p1());
        handles::drawRound(painter, line.p2());
    }
    if (m_drag)
        draw(toCanvas.map(m_drag->path));
}

std::optional<CropTool::Drag> CropTool::lineEndAt(QPointF point, const View &view) const
{
    const CropEdits start(m_document);
    const std::vector<QLineF> lines = m_upright.lines();
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const QLineF line = start.framing().toPlane(lines[index]);
        for (const QLineF &path : {line, QLineF(line.p2(), line.p1())})
            if (handles::isNear(planeToCanvas(start.framing(), view).map(path.p2()), point))
                return Drag{.start = start, .handle = {}, .path = path, .line = index};
    }
    return {};
}

std::optional<QPoint> CropTool::handleAt(QPointF point, const View &view) const
{
    const crop::Framing framing = CropEdits(m_document).framing();
    const QRectF rect = planeToCanvas(framing, view).mapRect(framing.rect());
    if (!rect.adjusted(-handleReach, -handleReach, handleReach, handleReach).contains(point))
        return {};
    // A crop that is small on the screen must still have room in the middle for dragging it.
    const auto side = [](double position, double low, double high) {
        const double reach = std::min(handleReach, (high - low) / 4);
        return int(position > high - reach) - int(position < low + reach);
    };
    return QPoint(side(point.x(), rect.left(), rect.right()), side(point.y(), rect.top(), rect.bottom()));
}

std::optional<Qt::CursorShape> CropTool::cursorAt(QPointF point, const View &view) const
{
    if (m_mode != Mode::Crop)
        return lineEndAt(point, view) ? Qt::SizeAllCursor : Qt::CrossCursor;
    const std::optional<QPoint> handle = handleAt(point, view);
    if (!handle)
        return {};
    if (handle->x() == 0)
        return handle->y() == 0 ? Qt::SizeAllCursor : Qt::SizeVerCursor;
    if (handle->y() == 0)
        return Qt::SizeHorCursor;
    return handle->x() == handle->y() ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

void CropTool::grab(QPointF point, const View &view)
{
    const CropEdits start(m_document);
    const QPointF grip = planeToCanvas(start.framing(), view).inverted().map(point);
    m_drag = lineEndAt(point, view).value_or(Drag{start, handleAt(point, view).value_or(QPoint()), {grip, grip}});
}

void CropTool::dragTo(QPointF point, Qt::KeyboardModifiers, const View &view)
{
    if (!m_drag)
        return;
    const crop::Framing &framing = m_drag->start.framing();
    const double zoom = view.toCanvas.m11();
    QLineF &path = m_drag->path;
    path.setP2(planeToCanvas(framing, view).inverted().map(point));
    if (m_mode != Mode::Crop) {
        m_drag->hasMoved = path.length() * zoom >= shortestLine;
        emit changed();
        return;
    }
    const QRectF rect = draggedCrop(framing, m_drag->handle, path.p2() - path.p1(), leastSide / zoom);
    // No history step is added until the drag has changed the crop.
    const QRectF before = framing.rect();
    const QPointF change = rect.center() - before.center();
    m_drag->hasMoved |= path.length() * zoom >= tremor && change.manhattanLength() > 1;
    if (m_drag->hasMoved)
        m_document.setValues(CropEdits::instance(), m_drag->start.placed(rect),
                             std::exchange(m_drag->gesture, Gesture::Continues));
}

void CropTool::release()
{
    const std::optional<Drag> drag = std::exchange(m_drag, {});
    if (m_mode == Mode::Upright && drag && drag->hasMoved) {
        const crop::Framing &framing = drag->start.framing();
        m_upright.addLine({framing.toInput(drag->path.p1()), framing.toInput(drag->path.p2())}, drag->line);
    } else if (m_mode == Mode::Straighten && drag && drag->hasMoved) {
        m_mode = Mode::Crop;
        m_document.setValues(CropEdits::instance(), drag->start.levelled(drag->path), Gesture::Begins);
    }
    emit changed();
}

} // namespace calotype
