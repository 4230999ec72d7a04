#include "ui/editor/waveform_view.h"

#include "pipeline/engine/frame.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace calotype {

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
        const Bitmap levels = waveformOf(m_picture, size.width());
        m_plot = QImage(levels.row<const uchar>(0), levels.size().width(), levels.size().height(),
                        qsizetype(levels.rowBytes()), QImage::Format_RGB888)
                     .convertToFormat(QImage::Format_RGB32)
                     .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.drawImage(plot, m_plot);
}

} // namespace calotype
