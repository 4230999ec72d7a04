#include "ui/tools/film/stock_plot.h"

#include "pipeline/core/error.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <algorithm>

namespace calotype {
namespace {

struct Chart {
    QString title;
    Range span;
    std::vector<std::pair<double, QString>> ticks;
    std::array<QPolygonF, 3> lines{}; // Red, green and blue, with heights from 0 to 1.
    bool isFilled = false;
};

Chart densities(const film::Stock &stock)
{
    Chart chart{StockPlot::tr("Density"), {-8, 10}, {{-5, "−5"}, {0, "0"}, {5, StockPlot::tr("+5 EV")}}};
    // One scale for all films, unless a curve would leave it.
    double top = 3;
    for (const film::SampledCurve &curve : stock.curves)
        top = std::max(top, curve.highest());
    constexpr int points = 90;
    for (int layer = 0; layer < 3; ++layer)
        for (int point = 0; point <= points; ++point) {
            const double stops = std::lerp(chart.span.low, chart.span.high, double(point) / points);
            chart.lines[layer] += QPointF(stops, std::max(0.0, stock.curves[layer](stops * std::log10(2))) / top);
        }
    return chart;
}

Chart sensitivities(const film::Stock &stock)
{
    Chart chart{StockPlot::tr("Sensitivity"), {380, 720}, {{450, "450"}, {550, "550"}, {650, StockPlot::tr("650 nm")}}};
    chart.isFilled = true;
    constexpr double decades = 2;
    double peak = std::numeric_limits<double>::min();
    for (const film::Spectrum &spectrum : stock.sensitivities)
        peak = std::max(peak, std::ranges::max(spectrum));
    for (int layer = 0; layer < 3; ++layer)
        for (int band = 0; film::wavelength(band) <= chart.span.high; ++band)
            chart.lines[layer] +=
                QPointF(film::wavelength(band),
                        std::max(0.0, 1 + std::log10(stock.sensitivities[layer][band] / peak) / decades));
    return chart;
}

void paintChart(QPainter &painter, const QRectF &box, const Chart &chart, bool monochrome)
{
    const double line = painter.fontMetrics().height();
    const QRectF well = box.adjusted(0, 0, 0, -line - 1);
    const QRectF plot = well.adjusted(1, line + 6, -1, -3);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(well, 4, 4);

    const QTransform toPlot = QTransform::fromTranslate(plot.left(), plot.bottom())
                                  .scale(plot.width() / (chart.span.high - chart.span.low), -plot.height())
                                  .translate(-chart.span.low, 0);
    painter.setPen(theme::faint);
    for (const auto &[position, label] : chart.ticks) {
        const double x = std::round(toPlot.map(QPointF(position, 0)).x());
        painter.fillRect(QRectF(x, plot.top(), 1, well.bottom() - plot.top()), theme::panel);
        painter.drawText(QRectF(x, well.bottom() + 1, 1, line), Qt::AlignHCenter | Qt::TextDontClip, label);
    }
    painter.setPen(theme::muted);
    painter.drawText(well.adjusted(6, 3, 0, 0), Qt::AlignTop, chart.title);

    constexpr std::array colours{QColor(232, 98, 88), QColor(104, 194, 116), QColor(100, 148, 240)};
    for (int layer = 0; layer < (monochrome ? 1 : 3); ++layer) {
        QColor colour = monochrome ? theme::text : colours[layer];
        const QPolygonF points = toPlot.map(chart.lines[layer]);
        painter.setPen(QPen(colour, 1.3));
        painter.drawPolyline(points);
        if (chart.isFilled) {
            colour.setAlpha(45);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawPolygon(QPolygonF(points) << plot.bottomRight() << plot.bottomLeft());
        }
    }
}

} // namespace

StockPlot::StockPlot()
{
    setAccessibleName(tr("The film's density curves and sensitivities"));
    setToolTip(plainTip(tr("Each layer's density by exposure from middle grey, and its sensitivity by wavelength")));
    setContentsMargins(Slider::inset, 6, Slider::inset, 4);
    setFixedHeight(6 * fontMetrics().height() + 10);
}

void StockPlot::present(const State &state)
{
    film::StockPointer stock;
    setAccessibleDescription(failureOf([&] { stock = film::findFilm(toText(state.value)); }));
    if (std::exchange(m_stock, stock) != stock)
        update();
}

void StockPlot::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::small(font()));
    if (!m_stock) {
        painter.setPen(theme::muted);
        painter.drawText(contentsRect(), Qt::AlignCenter, tr("This film is not available"));
        return;
    }
    constexpr int gap = 6;
    QRect half = contentsRect();
    half.setWidth((half.width() - gap) / 2);
    paintChart(painter, half, densities(*m_stock), m_stock->monochrome);
    paintChart(painter, half.translated(half.width() + gap, 0), sensitivities(*m_stock), m_stock->monochrome);
}

} // namespace calotype
