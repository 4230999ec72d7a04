#include "ui/tools/composite/layer_tool.h"

#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/canvas/handles.h"
#include "ui/tools/values.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"

#include <QBoxLayout>

namespace calotype {
namespace {

// On the canvas.
constexpr double handleReach = 10;
constexpr double stalkLength = 28;
constexpr double snapReach = 5;
constexpr double tremor = 2;

constexpr double angleStep = 15;

double distanceBetween(QPointF first, QPointF second)
{
    return QLineF(first, second).length();
}

} // namespace

LayerTool::LayerTool(Document &document, const Instance &instance) : m_document(document), m_instance(instance)
{
    connect(&document, &Document::edited, this, &LayerTool::follow);
}

void LayerTool::follow()
{
    const Settings settings = m_document.settings(m_instance);
    if (settings.enabled && !toText(settings.values.at("image")).isEmpty())
        emit changed();
    else
        emit ended();
}

LayerTool::Pose LayerTool::pose(const View &view) const
{
    const Settings settings = m_document.settings(m_instance);
    const auto number = [&](const QString &key) { return numberIn(settings, key); };
    return {{view.picture.width() * (0.5 + number("x") / 100), view.picture.height() * (0.5 + number("y") / 100)},
            number("scale"),
            number("angle")};
}

std::optional<LayerTool::Outline> LayerTool::outline(const View &view) const
{
    const auto extent = std::ranges::find(view.notes.extents, m_instance, &Extent::instance);
    if (extent == view.notes.extents.end())
        return {};
    const auto [centre, scale, angle] = pose(view);
    const QTransform toCanvas = QTransform::fromTranslate(centre.x(), centre.y()).rotate(angle) * view.toCanvas;
    const double x = extent->size.width() * scale / 200;
    const double y = extent->size.height() * scale / 200;

    const QPointF top = toCanvas.map(QPointF(0, -y));
    QPointF outward = QTransform().rotate(angle).map(QPointF(0, -stalkLength));
    // Keeps the rotation handle on the canvas when the layer fills the picture.
    if (!view.canvas.adjusted(handleReach, handleReach, -handleReach, -handleReach).contains(top + outward))
        outward = -outward;
    return Outline{
        toCanvas.map(QPolygonF{{-x, -y}, {x, -y}, {x, y}, {-x, y}}), view.toCanvas.map(centre), {top, top + outward}};
}

std::optional<LayerTool::Part> LayerTool::Outline::partAt(QPointF point) const
{
    // A layer that is small on the screen must still have room in the middle for dragging it.
    const double reach = std::min(handleReach, distanceBetween(point, centre));
    if (distanceBetween(point, stalk.p2()) < reach)
        return Part::Knob;
    if (std::ranges::any_of(corners, [&](QPointF corner) { return distanceBetween(point, corner) < reach; }))
        return Part::Corner;
    if (corners.containsPoint(point, Qt::OddEvenFill))
        return Part::Inside;
    return {};
}

void LayerTool::paint(QPainter &painter, const View &view) const
{
    const std::optional<Outline> shape = outline(view);
    if (!shape)
        return;
    handles::drawLine(painter, QPolygonF(shape->corners) << shape->corners.front());
    handles::drawLine(painter, QPolygonF{shape->stalk.p1(), shape->stalk.p2()});
    for (const QPointF corner : shape->corners)
        handles::drawSquare(painter, corner);
    handles::drawRound(painter, shape->stalk.p2(), true);
}

std::optional<Qt::CursorShape> LayerTool::cursorAt(QPointF point, const View &view) const
{
    const std::optional<Outline> shape = outline(view);
    const std::optional<Part> part = shape ? shape->partAt(point) : std::nullopt;
    if (!part)
        return {};
    if (part != Part::Corner)
        return part == Part::Knob ? Qt::PointingHandCursor : Qt::SizeAllCursor;
    const QPointF arm = point - shape->centre;
    return arm.x() * arm.y() > 0 ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

void LayerTool::grab(QPointF point, const View &view)
{
    if (const std::optional<Outline> shape = outline(view))
        m_drag = {shape->partAt(point).value_or(Part::Inside), view.toPicture(point), pose(view)};
}

void LayerTool::dragTo(QPointF point, Qt::KeyboardModifiers modifiers, const View &view)
{
    if (m_drag.gesture == Gesture::Begins && distanceBetween(point, view.toCanvas.map(m_drag.grip)) < tremor)
        return;
    const Pose &start = m_drag.start;
    const QPointF before = m_drag.grip - start.centre;
    const QPointF now = view.toPicture(point) - start.centre;
    switch (m_drag.part) {
    case Part::Inside:
        move(now - before, view);
        break;
    case Part::Corner:
        set({{"scale", start.scale * QPointF::dotProduct(now, before) / QPointF::dotProduct(before, before)}});
        break;
    case Part::Knob: {
        double angle = start.angle + QLineF({}, now).angleTo({{}, before});
        if (modifiers.testFlag(Qt::ShiftModifier))
            angle = std::round(angle / angleStep) * angleStep;
        set({{"angle", std::remainder(angle, 360)}});
        break;
    }
    }
}

void LayerTool::move(QPointF distance, const View &view)
{
    const auto offset = [&](double position, double length) {
        const double fromMiddle = position - length / 2;
        return std::abs(fromMiddle) * view.toCanvas.m11() < snapReach ? 0 : 100 * fromMiddle / length;
    };
    const QPointF centre = m_drag.start.centre + distance;
    set({{"x", offset(centre.x(), view.picture.width())}, {"y", offset(centre.y(), view.picture.height())}});
}

void LayerTool::set(const std::map<QString, double> &numbers)
{
    m_document.setValues(m_instance, storable(m_instance, numbers), std::exchange(m_drag.gesture, Gesture::Continues));
}

LayerControl::LayerControl(const PanelContext &context, const Instance &instance, const Parameter &parameter)
    : m_file(Control::create(parameter)), m_place(panelButton("place", tr("Place on the picture"))),
      m_tool(context.document, instance)
{
    m_place->setObjectName("place");
    m_place->setCheckable(true);
    m_place->setToolTip(plainTip(tr("Drag the layer to move it, a corner to scale it and the round handle to turn it. "
                                    "Shift turns it in steps, and Escape ends")));

    auto *row = new QHBoxLayout;
    row->setContentsMargins(Slider::inset, 3, Slider::inset, 3);
    row->addWidget(m_place);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_file);
    column->addLayout(row);

    Canvas *canvas = &context.canvas;
    connect(m_file, &Control::edited, this, [this, canvas](const Value &value, Gesture gesture) {
        emit edited(value, gesture);
        if (!toText(value).isEmpty())
            canvas->setTool(&m_tool);
    });
    connect(m_place, &QAbstractButton::clicked, this, [this, context, instance](bool on) {
        if (on)
            context.document.setEnabled(instance, true);
        context.canvas.setTool(on ? &m_tool : nullptr);
    });
    connect(canvas, &Canvas::toolChanged, this,
            [this](const CanvasTool *tool) { m_place->setChecked(tool == &m_tool); });
}

void LayerControl::present(const State &state)
{
    m_file->present(state);
    m_place->setEnabled(!toText(state.value).isEmpty());
}

} // namespace calotype
