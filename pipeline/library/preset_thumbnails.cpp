#include "pipeline/library/preset_thumbnails.h"

#include "pipeline/core/error.h"
#include "pipeline/library/thumbnail_renderer.h"

namespace calotype {
namespace {

// The rest takes time, and does not show at this size.
bool showsWhenSmall(const Settings &settings)
{
    const OperatorType *type = findOperatorType(settings.instance.id);
    return type && (!type->costly || type->stage == Stage::Raw) && type->stage != Stage::Denoise &&
           type->stage != Stage::Retouch && type->id != "sharpen";
}

} // namespace

// A failure leaves a row without its picture. The editor meets it too, and reports it.
PresetThumbnails::PresetThumbnails(Engine &engine)
    : m_recent(std::make_shared<Cache<Bitmap>>(64)), m_pipe(engine, RenderPriority::Thumbnail, [](const QString &) {})
{
}

void PresetThumbnails::render(const SourcePointer &source, const History &history, const Recipes &recipes, int longEdge)
{
    m_pipe.submit([=, this, round = ++m_round, recent = m_recent](const Pipe::Task &task) {
        const auto make = [&](int number, const Recipe &recipe) {
            const Edit edit = recipe.result(history, *source).filtered(showsWhenSmall);
            const Bitmap picture = *recent->get(hashOf(source->id, edit.hash(), longEdge), [&] {
                const Plan plan(source, edit);
                return renderThumbnail(task.renderer, plan, Raster::fitting(plan.size(), longEdge), task.stop);
            });
            task.withOwner([&] {
                QMetaObject::invokeMethod(this, [this, round, number, picture] {
                    if (round == m_round)
                        emit ready(number, picture);
                });
            });
        };
        for (const auto &each : recipes)
            if (!task.stop.stop_requested())
                failureOf([&] { make(each.first, each.second()); });
        task.renderer.clearCache();
    });
}

void PresetThumbnails::stop()
{
    ++m_round;
    m_pipe.stop();
}

} // namespace calotype
