#include "pipeline/library/completion.h"

#include "pipeline/edit/mask_edits.h"
#include "pipeline/engine/renderer.h"
#include "pipeline/operators/spots/source_search.h"

namespace calotype {
namespace {

using local::Removal;
using local::Retouching;

bool lacksFills(const Edit &edit)
{
    const Instance instance = Retouching::instance();
    if (!edit.isActive(instance) || edit.find(instance)->version > findOperatorType(instance.id)->version)
        return false;
    return std::ranges::any_of(Retouching::of(edit).strokes, [](const Removal &stroke) {
        return stroke.mode == Removal::Mode::Fill ? !stroke.fill : !stroke.source;
    });
}

} // namespace

bool Completion::isNeededFor(const Edit &edit)
{
    return hasPendingSelections(edit) || lacksFills(edit);
}

Completion Completion::of(const Edit &edit, const SourcePointer &source, Engine &engine, Selector &selector,
                          const std::stop_token &stop)
{
    Completion made;
    if (lacksFills(edit)) {
        Retouching found = Retouching::of(edit);
        local::checkAreas(found.strokes, source->size());
        Renderer(engine, RenderPriority::Export).run([&](Queue &queue) {
            queue.setCancellation({stop});
            local::complete(queue, *source, found);
        });
        const Settings &wanted = *edit.find(Retouching::instance());
        made.m_retouching.emplace(wanted, wanted).second.values["strokes"] = local::textOf(found.strokes);
    }
    made.m_selections = selector.select(engine, source, made.completed(edit), stop);
    return made;
}

Edit Completion::completed(Edit edit) const
{
    if (const Settings *present = edit.find(Retouching::instance());
        present && m_retouching && *present == m_retouching->first)
        edit.set(m_retouching->second);
    return m_selections.filled(std::move(edit));
}

} // namespace calotype
