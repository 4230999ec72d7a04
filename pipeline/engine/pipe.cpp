#include "pipeline/engine/pipe.h"

namespace calotype {

void Pipe::submit(std::function<void(Renderer &, const std::stop_token &)> job)
{
    m_worker.submit([this, job = std::move(job)](const std::stop_token &stop) {
        try {
            if (!m_renderer)
                m_renderer.emplace(m_engine, m_priority);
            job(*m_renderer, stop);
        } catch (const Error &error) {
            if (error.kind() != Error::Kind::Cancelled)
                m_fail(error.message());
        } catch (const std::bad_alloc &) {
            m_fail(Text::tr("There is not enough memory to render this photo"));
        } catch (const std::exception &error) {
            m_fail(QString::fromUtf8(error.what()));
        }
    });
}

void Pipe::release()
{
    m_worker.submit([this](const std::stop_token &) { m_renderer.reset(); });
}

Frame renderFrame(Renderer &renderer, const Plan &plan, int revision, Renderer::Request request, const Viewing &viewing)
{
    const Bitmap pixels = renderer.bitmap(request.region.rect.size(), 4, Sample::UInt8);
    Bitmap shown;
    if (!viewing.isPlain()) {
        shown = renderer.bitmap(pixels.size(), 4, Sample::UInt8);
        request.tap = [&](Queue &queue, const Picture &tile) {
            viewing.apply(queue, tile, shown.part(tile.colour.rect().translated(-request.region.rect.topLeft())));
        };
    }
    return {.pixels = pixels,
            .shown = shown,
            .region = request.region,
            .pictureSize = plan.size(),
            .source = plan.source().id,
            .revision = revision,
            .exact = request.exact || request.region.scale == 1,
            .notes = renderer.render(plan, request, pixels)};
}

} // namespace calotype
