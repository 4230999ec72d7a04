#include "pipeline/engine/variations.h"

#include "pipeline/engine/pipe.h"

namespace calotype {
namespace {

Region middleOf(QSize picture, QSize size)
{
    const QSize covering = picture.scaled(size, Qt::KeepAspectRatioByExpanding);
    const Raster raster = Raster::fitting(picture, std::max(covering.width(), covering.height()) + 1);
    const QSize kept = size.boundedTo(size.scaled(raster.size(), Qt::KeepAspectRatio)).expandedTo({1, 1});
    const QSize spare = raster.size() - kept;
    return {{QPoint(spare.width() / 2, spare.height() / 2), kept}, raster.scale};
}

} // namespace

Variations::Variations(Engine &engine, QObject *parent)
    : QObject(parent), m_pipe(std::make_unique<Pipe>(engine, RenderPriority::Thumbnail, [](const QString &) {}))
{
}

Variations::~Variations() = default;

void Variations::show(const Request &request)
{
    m_pipe->submit([this, request, closings = m_closings](const Pipe::Task &task) {
        for (const QString &value : request.values) {
            if (task.stop.stop_requested())
                return;
            Edit edit = request.edit;
            edit.set(edit.changed(request.instance, request.key, value, *request.source));
            const Plan plan(request.source, edit);
            const Hash version = hashOf(plan.hash(), request.size.width(), request.size.height(), closings);
            bool isWanted = false;
            task.withOwner([&] { isWanted = m_sent[value] != version; });
            if (!isWanted)
                continue;
            const Frame frame = renderFrame(task.renderer, plan, 0,
                                            {.region = middleOf(plan.size(), request.size),
                                             .policy = {.caches = true},
                                             .cancellation = {task.stop}});
            task.withOwner([&] {
                emit ready(value, frame);
                m_sent[value] = version;
            });
        }
    });
}

void Variations::rest()
{
    m_pipe->stop();
}

void Variations::close()
{
    ++m_closings;
    m_pipe->release();
}

} // namespace calotype
