#include "ui/tools/masks/mask_overlay.h"

#include <QPainter>

namespace calotype {

void MaskOverlay::show(const local::Probe::Subject &subject, const Region &view)
{
    if (!m_probe) {
        m_probe = std::make_unique<local::Probe>(m_engine);
        connect(m_probe.get(), &local::Probe::maskReady, this, [this](const Frame &frame) {
            if (m_wanted)
                m_frame = frame;
            emit changed();
        });
    }
    if (const std::pair wanted(subject.edit, view); std::exchange(m_wanted, wanted) != wanted)
        m_probe->showMask(subject, view);
}

void MaskOverlay::hide()
{
    if (std::exchange(m_wanted, {}))
        m_probe->close();
    m_frame.reset();
}

void MaskOverlay::paint(QPainter &painter, const CanvasTool::View &view) const
{
    if (!m_frame || m_frame->pictureSize != view.picture)
        return;
    const auto &[rect, scale] = m_frame->region;
    const Bitmap &pixels = m_frame->pixels;
    painter.drawImage((QTransform::fromScale(1 / scale, 1 / scale) * view.toCanvas).mapRect(QRectF(rect)),
                      QImage(pixels.row<uchar>(0), rect.width(), rect.height(), qsizetype(pixels.rowBytes()),
                             QImage::Format_RGBA8888));
}

} // namespace calotype
