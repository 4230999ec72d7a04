#include "ui/tools/white_balance/grey_tool.h"

#include "pipeline/core/error.h"
#include "pipeline/develop/grey_picker.h"
#include "pipeline/engine/plan.h"
#include "pipeline/library/document.h"
#include "ui/canvas/handles.h"

namespace calotype {
namespace {

// On the canvas. A click averages this much around it, to get past noise.
constexpr double reach = 4;

} // namespace

GreyTool::GreyTool(Document &document) : m_document(document)
{
    connect(&document, &Document::photoChanged, this, [this] {
        ++m_picks;
        emit ended();
    });
}

void GreyTool::paint(QPainter &painter, const View &view) const
{
    // Through the middles of pixels, so that it is crisp.
    if (!m_area.isEmpty())
        handles::drawLine(painter, QRectF(view.toCanvas.mapRect(m_area).toRect()).translated(0.5, 0.5));
}

std::optional<Qt::CursorShape> GreyTool::cursorAt(QPointF point, const View &view) const
{
    if (!QRectF({}, view.picture).contains(view.toPicture(point)))
        return {};
    return Qt::CrossCursor;
}

void GreyTool::grab(QPointF point, const View &view)
{
    m_grip = view.toPicture(point);
    m_gesture = Gesture::Begins;
    dragTo(point, {}, view);
}

void GreyTool::dragTo(QPointF point, Qt::KeyboardModifiers, const View &view)
{
    const QRectF dragged = QRectF(view.toCanvas.map(m_grip), point).normalized();
    m_area =
        view.toCanvas.inverted().mapRect(dragged.adjusted(-reach, -reach, reach, reach)) & QRectF({}, view.picture);
    emit changed();

    m_worker.submit([this, source = m_document.source(), edit = m_document.edit(), area = m_area,
                     pick = ++m_picks](const std::stop_token &) {
        WhitePoint light;
        const QString failure = failureOf([&] {
            const Plan plan(source, edit);
            QPolygonF corners(area);
            for (QPointF &corner : corners)
                corner = plan.toSource(plan.lastStep(), corner);
            light = lightOnGrey(*source, plan.development(), corners.boundingRect().toAlignedRect());
        });
        QMetaObject::invokeMethod(this, [this, pick, light, failure] {
            if (pick != m_picks)
                return;
            if (failure.isEmpty())
                apply(light);
            emit picked(failure);
        });
    });
}

void GreyTool::apply(const WhitePoint &light)
{
    m_document.setValues({"white_balance"},
                         {{"temperature", std::round(light.kelvin)},
                          {"tint", std::round(light.tint * 10) / 10},
                          {"red", std::round(light.red * 100) / 100},
                          {"blue", std::round(light.blue * 100) / 100}},
                         std::exchange(m_gesture, Gesture::Continues));
}

} // namespace calotype
