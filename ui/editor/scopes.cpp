#include "ui/editor/scopes.h"

#include "ui/canvas/canvas.h"
#include "ui/editor/histogram_view.h"
#include "ui/editor/waveform_view.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"

#include <QBoxLayout>
#include <QSettings>
#include <QStackedWidget>

namespace calotype {
namespace {

constexpr auto waveformKey = "view/waveform";

} // namespace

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
