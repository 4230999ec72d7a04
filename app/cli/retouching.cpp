#include "app/cli/retouching.h"

#include "pipeline/engine/renderer.h"
#include "pipeline/operators/spots/dust.h"

namespace calotype::cli {

void completeStrokes(std::vector<Step> &steps, const Edit &edit, Engine &engine, const Source &source, bool healsDust)
{
    const Instance instance = local::Retouching::instance();
    Edit after = edit;
    for (const Step &step : steps)
        step.applyTo(after);
    Settings settings = after.settingsFor(instance, source);
    // Settings of a newer version are left for the renderer to report.
    if (settings.version > findOperatorType(instance.id)->version)
        return;
    const local::Retouching wanted = local::Retouching::of(after);
    // Strokes that cannot be filled must not keep the tool from being switched off.
    if (!healsDust && (!settings.enabled || wanted.isComplete(source.size())))
        return;

    local::Retouching found;
    withErrorContext("spots.strokes", [&] {
        Renderer(engine, RenderPriority::Export).run([&](Queue &queue) {
            found = wanted;
            if (healsDust)
                settings.enabled |= local::healDust(queue, source, found) > 0;
            else
                local::complete(queue, source, found);
        });
    });
    const QString text = local::textOf(found.strokes);
    if (text == local::textOf(wanted.strokes))
        return;
    settings.values["strokes"] = text;
    std::erase_if(steps, [&](const Step &step) { return step.instance == instance; });
    steps.push_back(Step::between(edit.find(instance), settings));
}

} // namespace calotype::cli
