#include "ui/tools/curves/curve_editor.h"

#include "ui/widgets/keys.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace calotype {
namespace {

constexpr double levels = 255;
constexpr double leastGap = 2 / levels;
constexpr std::array channelColours{theme::bright, QColor(0xe8, 0x62, 0x5a), QColor(0x62, 0xc4, 0x6a),
                                    QColor(0x62, 0x96, 0xf0)};

// Short numbers in the sidecar, and still far finer than a level.
double rounded(double value)
{
    return std::round(value * 1e4) / 1e4;
}

} // namespace

CurveEditor::CurveEditor()
{
    const QString help = tr("Click to add a point, drag to move it, and double-click or right-click to remove it. Page "
                            "Up and Page Down choose a point, the arrows move it, + adds one and Delete removes it");
    setAccessibleName(tr("Curve"));
    setAccessibleDescription(help);
    setToolTip(plainTip(help));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCursor(Qt::CrossCursor);
    keepKeys(*this, {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown,
                     Qt::Key_Plus, Qt::Key_Insert, Qt::Key_Delete, Qt::Key_Backspace});
}

void CurveEditor::present(const CurveSet &set, bool isActive)
{
    // An undo may remove the point that is being dragged.
    if (set.curves[m_channel].points.size() != points().size())
        m_drag.reset();
    m_set = set;
    m_isActive = isActive;
    m_chosen = std::min(m_chosen, int(points().size()) - 1);
    update();
}

void CurveEditor::setChannel(int channel)
{
    m_channel = channel;
    m_drag.reset();
    choose(0);
}

void CurveEditor::setHistogram(const LevelCounts &counts)
{
    m_histogram = counts;
    update();
}

void CurveEditor::setTarget(std::optional<double> input)
{
    if (std::exchange(m_target, input) != input)
        update();
}

void CurveEditor::raiseTarget(double rise, Gesture gesture)
{
    // Points any closer would put a kink in the curve.
    constexpr double reach = 0.06;
    if (gesture == Gesture::Begins && m_target) {
        const auto distance = [this](QPointF point) { return std::abs(point.x() - *m_target); };
        const auto nearest = std::ranges::min_element(points(), {}, distance);
        choose(int(nearest - points().begin()));
        // The ends say what is black and white, and are not taken for a tone beside them.
        const bool isEnd = m_chosen == 0 || m_chosen + 1 == std::ssize(points());
        if (distance(*nearest) > (isEnd ? reach / 3 : reach))
            add(*m_target);
        m_raised = points()[m_chosen];
        m_raisedAmong = points().size();
    }
    // An undo may have removed it.
    if (points().size() == m_raisedAmong)
        moveChosen(m_raised + QPointF(0, rise));
}

QString CurveEditor::readOut() const
{
    const QPointF point = m_target ? QPointF(*m_target, m_set.curves[m_channel].at(*m_target)) : points()[m_chosen];
    return tr("%1 → %2").arg(qRound(point.x() * levels)).arg(qRound(point.y() * levels));
}

QRectF CurveEditor::plot() const
{
    return QRectF(rect()).adjusted(Slider::inset + 0.5, Slider::inset + 0.5, -Slider::inset - 0.5,
                                   -Slider::inset - 0.5);
}

QPointF CurveEditor::placeOf(QPointF point) const
{
    return plot().bottomLeft() + QPointF(point.x() * plot().width(), -point.y() * plot().height());
}

int CurveEditor::pointNear(QPointF place) const
{
    constexpr double reach = 10;
    const auto distance = [&](QPointF point) { return QLineF(placeOf(point), place).length(); };
    const auto nearest = std::ranges::min_element(points(), {}, distance);
    return distance(*nearest) <= reach ? int(nearest - points().begin()) : -1;
}

void CurveEditor::resizeEvent(QResizeEvent *)
{
    setFixedHeight(std::min(width(), 360));
}

void CurveEditor::drawCurve(QPainter &painter, int channel) const
{
    QPolygonF line;
    for (int step = 0; step <= width(); ++step)
        line += placeOf({double(step) / width(), m_set.curves[channel].at(double(step) / width())});
    painter.setOpacity(channel != m_channel ? 0.4 : m_isActive ? 1 : 0.7);
    painter.setPen(QPen(channelColours[channel], channel == m_channel ? 1.6 : 1));
    painter.drawPolyline(line);
    painter.setOpacity(1);
}

void CurveEditor::drawTarget(QPainter &painter) const
{
    const QPointF onCurve = placeOf({*m_target, m_set.curves[m_channel].at(*m_target)});
    painter.setPen(QPen(theme::accent, 1, Qt::DotLine));
    painter.drawLine(placeOf({*m_target, 0}), onCurve);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::accent);
    painter.drawEllipse(onCurve, 3.5, 3.5);
}

void CurveEditor::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(plot(), theme::well);
    painter.setPen(theme::panel);
    for (const double quarter : {0.25, 0.5, 0.75}) {
        painter.drawLine(placeOf({quarter, 0}), placeOf({quarter, 1}));
        painter.drawLine(placeOf({0, quarter}), placeOf({1, quarter}));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    QColor shade = channelColours[m_channel];
    shade.setAlphaF(m_channel == 0 ? 0.14F : 0.2F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(shade);
    painter.drawPolygon(histogramShape({&m_histogram, 1}, 0, plot().adjusted(0, plot().height() / 4, 0, 0)));
    painter.setPen(theme::line);
    painter.drawLine(placeOf({0, 0}), placeOf({1, 1}));

    for (int channel = 0; channel < std::ssize(m_set.curves); ++channel)
        if (channel != m_channel && m_set.curves[channel] != Curve())
            drawCurve(painter, channel);
    drawCurve(painter, m_channel);
    for (int index = 0; index < std::ssize(points()); ++index) {
        painter.setBrush(hasFocus() && index == m_chosen ? theme::accent : theme::well);
        painter.drawEllipse(placeOf(points()[index]), 4, 4);
    }
    if (m_target)
        drawTarget(painter);
    if (hasFocus() || m_target) {
        painter.setPen(theme::muted);
        painter.drawText(plot().adjusted(8, 6, 0, 0), readOut());
    }
}

void CurveEditor::mousePressEvent(QMouseEvent *event)
{
    const int found = pointNear(event->position());
    choose(found < 0 ? m_chosen : found);
    if (event->button() == Qt::RightButton && found >= 0)
        removeChosen();
    if (event->button() != Qt::LeftButton)
        return;
    // A new point starts on the curve, so that adding one does not make the picture jump.
    m_clickAdded = found < 0 && add((event->position().x() - plot().left()) / plot().width());
    if (found >= 0 || m_clickAdded)
        m_drag = {event->position(), points()[m_chosen]};
}

void CurveEditor::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag)
        return;
    const double ratio = event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1;
    const QPointF distance = (event->position() - m_drag->pointer) * ratio;
    m_drag = {event->position(),
              m_drag->point + QPointF(distance.x() / plot().width(), -distance.y() / plot().height())};
    moveChosen(m_drag->point);
}

void CurveEditor::mouseReleaseEvent(QMouseEvent *)
{
    m_drag.reset();
}

void CurveEditor::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && !m_clickAdded && pointNear(event->position()) == m_chosen)
        removeChosen();
}

void CurveEditor::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (const QPointF arrow = arrowOf(*event); !arrow.isNull()) {
        nudge({arrow.x(), -arrow.y()}, event->modifiers());
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        choose(m_chosen + (key == Qt::Key_PageDown ? 1 : -1));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Insert) {
        choose(m_chosen);
        addBesideChosen();
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        choose(m_chosen);
        removeChosen();
    } else {
        event->ignore();
    }
}

bool CurveEditor::add(double input)
{
    std::vector<QPointF> wanted = points();
    if (input < 0 || input > 1 || wanted.size() >= Curve::mostPoints ||
        std::ranges::any_of(wanted, [&](QPointF point) { return std::abs(point.x() - input) < leastGap; }))
        return false;
    const auto after = std::ranges::upper_bound(wanted, input, {}, &QPointF::x);
    m_chosen = int(after - wanted.begin());
    wanted.insert(after, {rounded(input), rounded(std::clamp(m_set.curves[m_channel].at(input), 0.0, 1.0))});
    request(wanted);
    return true;
}

void CurveEditor::addBesideChosen()
{
    const int left = std::min(m_chosen, int(points().size()) - 2);
    add((points()[left].x() + points()[left + 1].x()) / 2);
}

void CurveEditor::moveChosen(QPointF to)
{
    std::vector<QPointF> wanted = points();
    QPointF &point = wanted[m_chosen];
    // Points from the command line may be closer than the gap already.
    const double low = m_chosen == 0 ? 0 : std::min(wanted[m_chosen - 1].x() + leastGap, point.x());
    const double high =
        m_chosen + 1 == std::ssize(wanted) ? 1 : std::max(wanted[m_chosen + 1].x() - leastGap, point.x());
    point = {std::clamp(rounded(to.x()), low, high), std::clamp(rounded(to.y()), 0.0, 1.0)};
    request(wanted);
}

// A curve keeps at least two points: removing one of those resets it to its corner.
void CurveEditor::removeChosen()
{
    if (points().size() == 2)
        return moveChosen(Curve().points[m_chosen]);
    std::vector<QPointF> wanted = points();
    wanted.erase(wanted.begin() + m_chosen);
    m_chosen = std::max(m_chosen - 1, 0);
    m_drag.reset();
    request(wanted);
}

void CurveEditor::nudge(QPointF direction, Qt::KeyboardModifiers modifiers)
{
    if (m_nudging.hasExpired())
        m_gesture = Gesture::Begins;
    m_nudging.setRemainingTime(std::chrono::seconds(1));
    moveChosen(points()[m_chosen] + direction * (modifiers.testFlag(Qt::ShiftModifier) ? 0.1 : 1) / levels);
}

// It also ends the gesture.
void CurveEditor::choose(int index)
{
    m_chosen = std::clamp(index, 0, int(points().size()) - 1);
    m_gesture = Gesture::Begins;
    m_nudging = {};
    update();
}

void CurveEditor::request(const std::vector<QPointF> &wanted)
{
    if (wanted == points())
        return;
    m_set.curves[m_channel].points = wanted;
    update();
    emit edited(CurveSet(m_set), std::exchange(m_gesture, Gesture::Continues));
}

} // namespace calotype
