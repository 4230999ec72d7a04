#include "ui/editor/scopes.h"

#include "pipeline/colour/profile.h"
#include "pipeline/engine/frame.h"
#include "pipeline/engine/headroom.h"
#include "ui/canvas/canvas.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/histogram_shape.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QPainter>
#include <QSettings>
#include <QStackedWidget>

namespace calotype {
namespace {

constexpr auto waveformKey = "view/waveform";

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

void HistogramView::setHdr(bool isHdr)
{
    m_isHdr = isHdr;
    update();
}

void HistogramView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);

    const QRectF plot = rect().adjusted(4, 6, -4, -4);
    for (int quarter = 1; !m_isHdr && quarter < 4; ++quarter)
        painter.fillRect(QRectF(std::round(plot.left() + plot.width() * quarter / 4), plot.top(), 1, plot.height()),
                         theme::panel);

    // Each component sums to the same over the three, so that their overlap is neutral.
    constexpr std::array colours{QColor(108, 16, 10), QColor(8, 78, 14), QColor(8, 30, 100)};
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    for (std::size_t channel = 0; channel < colours.size(); ++channel) {
        painter.setBrush(colours[channel]);
        painter.drawPolygon(histogramShape(m_histogram, channel, plot));
    }

    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.setPen(palette().color(QPalette::Text));
    for (int stop = 0; m_isHdr && stop < int(Headroom::usualStops); ++stop) {
        const double place = srgbCurve.encoded(std::exp2(float(stop) - Headroom::usualStops));
        const QRectF line(std::round(plot.left() + plot.width() * place), plot.top(), 1, plot.height());
        painter.setOpacity(stop == 0 ? 0.8 : 0.3);
        painter.fillRect(line, painter.pen().color());
        painter.setOpacity(0.8);
        painter.drawText(line.translated(4, -3), Qt::AlignLeft | Qt::AlignTop | Qt::TextDontClip,
                         stop == 0 ? tr("HDR") : QStringLiteral("+%1").arg(stop));
    }
}

WaveformView::WaveformView(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Waveform"));
}

void WaveformView::setPicture(const Bitmap &picture)
{
    m_picture = picture;
    m_plot = {};
    update();
}

void WaveformView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRect plot = rect().adjusted(4, 4, -4, -4);
    for (int quarter = 0; quarter <= 4; ++quarter)
        painter.fillRect(plot.left(), plot.top() + (plot.height() - 1) * quarter / 4, plot.width(), 1, theme::panel);
    if (m_picture.isNull())
        return;

    if (const QSize size = plot.size() * devicePixelRatioF(); m_plot.size() != size) {
        const Bitmap waveform = waveformOf(m_picture, size.width());
        m_plot = QImage(waveform.row<const uchar>(0), waveform.size().width(), waveform.size().height(),
                        qsizetype(waveform.rowBytes()), QImage::Format_RGB888)
                     .convertToFormat(QImage::Format_RGB32)
                     .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.drawImage(plot, m_plot);
}

Scopes::Scopes(const Canvas &canvas, QWidget *parent)
    : QWidget(parent), m_histogram(new HistogramView), m_waveform(new WaveformView)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto *plots = new QStackedWidget;
    plots->setObjectName("plots");
    plots->setFixedHeight(76);
    plots->addWidget(m_histogram);
    plots->addWidget(m_waveform);

    const auto choice = [](const QString &name, const QWidget *plot) {
        QToolButton *button = iconButton(name, plot->accessibleName());
        button->setObjectName(name);
        button->setCheckable(true);
        return button;
    };
    QToolButton *histogram = choice("histogram", m_histogram);
    QToolButton *waveform = choice("waveform", m_waveform);
    // Not a button group, which Tab would pass over in part.
    connect(histogram, &QToolButton::clicked, waveform, &QToolButton::toggle);
    connect(waveform, &QToolButton::toggled, plots, [plots, histogram](bool on) {
        plots->setCurrentIndex(int(on));
        histogram->setChecked(!on);
    });
    histogram->setChecked(true);
    waveform->setChecked(QSettings().value(waveformKey).toBool());
    connect(waveform, &QToolButton::toggled, this, [](bool on) { QSettings().setValue(waveformKey, on); });

    auto *row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(makeReadOut(canvas), 1);
    row->addWidget(histogram);
    row->addWidget(waveform);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 3);
    column->setSpacing(3);
    column->addWidget(plots);
    column->addLayout(row);
}

QWidget *Scopes::makeReadOut(const Canvas &canvas)
{
    auto *readOut = new PlainLabel({}, "quiet");
    readOut->setObjectName("readOut");
    readOut->setToolTip(tr("The pixel under the pointer, in sRGB"));
    // Its text must not lay the column out again at each move of the pointer.
    readOut->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto read = [&canvas, readOut] {
        const std::optional<QRgb> colour = canvas.colourUnderPointer();
        const auto level = [&](int (*channel)(QRgb)) {
            constexpr QChar figureSpace(0x2007);
            return (colour ? QString::number(channel(*colour)) : QStringLiteral("–")).leftJustified(3, figureSpace);
        };
        //: Red, green and blue.
        readOut->setText(tr("R %1   G %2   B %3").arg(level(qRed), level(qGreen), level(qBlue)));
    };
    connect(&canvas, &Canvas::pointerMoved, readOut, read);
    connect(&canvas, &Canvas::pixelsChanged, readOut, read);
    connect(&canvas, &Canvas::viewChanged, readOut, read);
    read();
    return readOut;
}

void Scopes::measure(const Frame &frame, const Histogram &histogram)
{
    m_histogram->setHistogram(histogram);
    m_waveform->setPicture(frame.pixels);
}

} // namespace calotype
