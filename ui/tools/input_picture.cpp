#include "ui/tools/input_picture.h"

#include "pipeline/core/error.h"
#include "pipeline/engine/plan.h"
#include "pipeline/library/document.h"

namespace calotype {

using namespace std::chrono_literals;

InputPicture::InputPicture(const PanelContext &context, Instance instance)
    : m_context(context), m_instance(std::move(instance))
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &InputPicture::request);
    connect(&context.document, &Document::changed, this, &InputPicture::follow);
}

void InputPicture::setWanted(bool wanted)
{
    if (std::exchange(m_isWanted, wanted) == wanted)
        return;
    follow();
    request();
}

std::optional<Vector3> InputPicture::colourAt(QPointF point) const
{
    if (m_pixels.isNull() || m_shown != m_wanted || !QRectF(0, 0, 1, 1).contains(point))
        return {};
    const auto [width, height] = m_pixels.size();
    const QRect pixel(std::min(int(point.x() * width), width - 1), std::min(int(point.y() * height), height - 1), 1, 1);
    const Bitmap around = m_pixels.part(grown(pixel, 1) & m_pixels.rect());
    if (m_pixels.channels() == 4 && m_pixels.part(pixel).row<float>(0)[3] <= 0)
        return {};
    return local::Surroundings{.point = point, .pixels = around, .centre = {}}.meanColour();
}

void InputPicture::follow()
{
    const Document &document = m_context.document;
    std::optional<Cause> wanted;
    if (m_isWanted && document.isOpen())
        wanted = {document.source()->id, document.edit().filtered([this](const Settings &settings) {
                      return runsBefore(settings.instance, m_instance);
                  })};
    if (wanted == m_wanted)
        return;
    m_wanted = wanted;
    m_pause.start(250ms);
    if (m_shown && (!wanted || wanted->first != m_shown->first)) {
        m_shown.reset();
        m_pixels = {};
        emit rendered();
    }
    emit changed();
}

void InputPicture::request()
{
    m_pause.stop();
    if (m_asked)
        return;
    if (!m_wanted || m_wanted == m_shown) {
        if (m_probe && !m_wanted)
            m_probe->close();
        return;
    }
    if (!m_probe) {
        m_probe = std::make_unique<local::Probe>(m_context.engine);
        connect(m_probe.get(), &local::Probe::sampled, this,
                [this](const local::Surroundings &all) { receive(all.pixels); });
        // The canvas has the same trouble, and tells of it.
        connect(m_probe.get(), &local::Probe::failed, this, [this] { receive({}); });
    }
    m_asked = m_wanted;
    const local::Probe::Subject subject{m_context.document.source(), m_asked->second, m_instance};
    const QString failure = failureOf([&] {
        const Raster preview = Raster::fitting(Plan(subject.source, subject.edit).size(), Raster::previewEdge);
        m_probe->sample(subject, {0.5, 0.5}, preview.scale, Raster::previewEdge);
    });
    if (!failure.isEmpty())
        receive({});
}

void InputPicture::receive(const Bitmap &pixels)
{
    if (std::exchange(m_asked, {}) == m_wanted) {
        m_shown = m_wanted;
        m_pixels = pixels;
        emit rendered();
        emit changed();
    } else if (!m_pause.isActive()) {
        m_pause.start(0ms);
    }
}

} // namespace calotype
