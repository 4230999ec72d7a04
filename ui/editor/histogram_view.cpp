#include "ui/editor/histogram_view.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace calotype {
namespace {

constexpr int levels = 256;

// A curve leaves gaps between the levels of an 8-bit file, which would show as a comb. The ends hold all that is
// clipped, and are not spread.
double smoothed(const Histogram::value_type &counts, int level)
{
    if (level == 0 || level == levels - 1)
        return counts[level];
    const auto at = [&](int offset) { return double(counts[std::clamp(level + offset, 1, levels - 2)]); };
    return (at(-2) + 4 * at(-1) + 6 * at(0) + 4 * at(1) + at(2)) / 16;
}

// The count that fills the height. A spike, as from a plain backdrop, is cut off rather than flatten the rest.
double ceilingOf(const Histogram &histogram)
{
    double peak = 1;
    double total = 0;
    for (const auto &counts : histogram)
        for (int level = 1; level < levels - 1; ++level) {
            peak = std::max(peak, smoothed(counts, level));
            total += counts[level];
        }
    const double mean = total / (std::ssize(histogram) * levels);
    return std::max(1.0, std::min(peak, 5 * mean));
}

} // namespace

HistogramView::HistogramView(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Histogram"));
}

void HistogramView::setHistogram(const Histogram &histogram)
{
    m_histogram = histogram;
    update();
}

void HistogramView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);

    const QRectF plot = rect().adjusted(4, 6, -4, -4);
    for (int quarter = 1; quarter < 4; ++quarter)
        painter.fillRect(QRectF(std::round(plot.left() + plot.width() * quarter / 4), plot.top(), 1, plot.height()),
                         theme::panel);

    // Each component sums to the same over the three, so that their overlap is neutral.
    constexpr std::array colours{QColor(108, 16, 10), QColor(8, 78, 14), QColor(8, 30, 100)};
    const double ceiling = ceilingOf(m_histogram);
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    for (std::size_t channel = 0; channel < colours.size(); ++channel) {
        QPolygonF outline{plot.bottomRight(), plot.bottomLeft()};
        for (int level = 0; level < levels; ++level)
            outline +=
                QPointF(plot.left() + plot.width() * level / (levels - 1),
                        plot.bottom() - plot.height() * std::min(1.0, smoothed(m_histogram[channel], level) / ceiling));
        painter.setBrush(colours[channel]);
        painter.drawPolygon(outline);
    }
}

} // namespace calotype
