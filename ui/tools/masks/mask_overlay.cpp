#include "ui/tools/masks/mask_overlay.h"

#include <QPainter>
#include <QSettings>

namespace calotype {
namespace {

constexpr QLatin1StringView colourKey("masks/overlay");

} // namespace

QImage coverageIn(const Frame &frame)
{
    QImage grey(frame.pixels.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < grey.height(); ++y) {
        uchar *row = grey.scanLine(y);
        for (qsizetype x = 0; x < grey.width(); ++x)
            row[x] = frame.pixels.row<uchar>(y)[4 * x + 1];
    }
    return grey;
}

std::vector<Option> MaskOverlay::colours()
{
    return {{"#ff1e1e", tr("Red")},
            {"#1eff3c", tr("Green")},
            {"#1e64ff", tr("Blue")},
            {"#ffffff", tr("White")},
            {"#000000", tr("Black")}};
}

QString MaskOverlay::colour()
{
    const QStringList keys = keysOf(colours());
    const QString chosen = QSettings().value(colourKey).toString();
    return keys.contains(chosen) ? chosen : keys.front();
}

void MaskOverlay::setColour(const QString &key)
{
    QSettings().setValue(colourKey, key);
    tint();
}

void MaskOverlay::show(const local::Probe::Subject &subject, const Region &view)
{
    if (!m_probe) {
        m_probe = std::make_unique<local::Probe>(m_engine);
        connect(m_probe.get(), &local::Probe::maskReady, this, [this](const Frame &frame) {
            if (m_wanted)
                m_frame = frame;
            tint();
        });
    }
    if (const std::tuple wanted(subject.edit, subject.maskId, view); std::exchange(m_wanted, wanted) != wanted)
        m_probe->showMask(subject, view);
}

void MaskOverlay::hide()
{
    if (std::exchange(m_wanted, {}))
        m_probe->close();
    m_frame.reset();
    m_tinted = {};
}

void MaskOverlay::tint()
{
    constexpr int strongest = 150;
    if (!m_frame)
        return;
    QColor shade(colour());
    QList<QRgb> shades;
    for (int level = 0; level <= 255; ++level) {
        shade.setAlpha(level * strongest / 255);
        shades += shade.rgba();
    }
    QImage levels = coverageIn(*m_frame);
    levels.reinterpretAsFormat(QImage::Format_Indexed8);
    levels.setColorTable(shades);
    m_tinted = levels.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    emit changed();
}

void MaskOverlay::paint(QPainter &painter, const CanvasTool::View &view) const
{
    if (!m_frame || m_frame->pictureSize != view.picture)
        return;
    const auto &[rect, scale] = m_frame->region;
    painter.drawImage((QTransform::fromScale(1 / scale, 1 / scale) * view.toCanvas).mapRect(QRectF(rect)), m_tinted);
}

} // namespace calotype
