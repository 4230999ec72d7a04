#include "ui/tools/white_balance/grey_tool.h"

#include "pipeline/core/error.h"
#include "pipeline/develop/grey_picker.h"
#include "pipeline/engine/plan.h"
#include "pipeline/library/document.h"
#include "pipeline/operators/negative/negative.h"
#include "ui/canvas/handles.h"

namespace calotype {
namespace {

// On the canvas. A click averages this much around it, to get past noise.
constexpr double reach = 4;

GreyTool::Values greyIn(const Plan &plan, const Edit &edit, const QRect &part)
{
    const Instance inverter{"negative"};
    const WhitePoint light = edit.isActive(inverter)
                                 ? negative::lightOnGrey(*edit.find(inverter), plan.source(), plan.development(), part)
                                 : lightOnGrey(plan.source(), plan.development(), part);
    return {{"temperature", std::round(light.kelvin)},
            {"tint", std::round(light.tint * 10) / 10},
            {"red", std::round(light.red * 100) / 100},
            {"blue", std::round(light.blue * 100) / 100}};
}

} // namespace

GreyTool::GreyTool(Document &document) : GreyTool(document, {"white_balance"}, greyIn) {}

GreyTool::GreyTool(Document &document, Instance instance, Reader reader)
    : m_document(document), m_instance(std::move(instance)), m_reader(reader)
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
        Values values;
        const QString failure = failureOf([&] {
            const Plan plan(source, edit);
            QPolygonF corners(area);
            for (QPointF &corner : corners)
                corner = plan.toSource(plan.lastStep(), corner);
            values = m_reader(plan, edit, corners.boundingRect().toAlignedRect());
        });
        QMetaObject::invokeMethod(this, [this, pick, values, failure] {
            if (pick != m_picks)
                return;
            if (failure.isEmpty())
                m_document.setValues(m_instance, values, std::exchange(m_gesture, Gesture::Continues));
            emit picked(failure);
        });
    });
}

} // namespace calotype
