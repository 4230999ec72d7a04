#include "pipeline/library/batch_job.h"

#include "pipeline/core/error.h"
#include "pipeline/io/decoder.h"
#include "pipeline/sidecar/merge.h"

namespace calotype {
namespace {

// Denoise and Negative store what they measure, for which a photo must be decoded.
bool lacksMeasurement(const Edit &edit, const QString &id)
{
    const Settings *settings = edit.find({id});
    if (!settings)
        return false;
    const auto stored = settings->values.find("measurement");
    return stored == settings->values.end() || toText(stored->second).isEmpty();
}

History changed(const Edit &from, const Edit &to)
{
    History history(from);
    history.push(stepsBetween(from, to), {});
    return history;
}

} // namespace

bool haveSameStepsInForce(const History &one, const History &other)
{
    return std::ranges::equal(std::span(one.steps()).first(one.cursor()),
                              std::span(other.steps()).first(other.cursor()));
}

// What the user has set since the job began holds, as if the job had been done at once.
Recipe BatchJob::recipeFor(const PhotoHandle &handle) const
{
    Recipe own = recipe;
    if (const auto found = measured.find(handle); found != measured.end()) {
        own.result = found->second;
        own.measure = {};
    }
    if (const auto found = done.find(handle); found != done.end())
        own.result = [result = own.result, before = found->second.before](const History &, const SourceInfo &source) {
            return result(before, source);
        };
    if (const auto found = meanwhile.find(handle); found != meanwhile.end())
        own.result = [result = own.result, runs = found->second](const History &history, const SourceInfo &source) {
            Edit edit = result(history, source);
            for (const auto &[before, after] : runs)
                edit = merged(History(before), changed(before, after), changed(before, edit)).edit();
            return edit;
        };
    return own;
}

History BatchJob::finish(const PhotoHandle &handle, const History &history, const Edit &wanted)
{
    const auto earlier = done.find(handle);
    if (earlier != done.end() && !haveSameStepsInForce(history, earlier->second.after))
        return history; // It has been built on.
    const History before = earlier == done.end() ? history : earlier->second.before;
    History after = before;
    if (const std::vector<Step> steps = stepsBetween(before.edit(), wanted); steps.size() == 1 && !recipe.groupsOneStep)
        after.push(steps.front());
    else
        after.push(steps, recipe.name);
    if (after == before)
        done.erase(handle);
    else
        done.insert_or_assign(handle, Done{handle, before, after});
    return after;
}

BatchFindings BatchFindings::of(const QString &path, const std::optional<History> &history, SourcePointer whole,
                                const std::vector<Recipe> &recipes, Engine &engine, Selector &selector,
                                const std::stop_token &stop)
{
    const auto pixels = [&] { return whole ? whole : whole = decode(path); };
    BatchFindings found{history ? PhotoEdit::of(path, history) : PhotoEdit::of(pixels(), {}), {}, {}};
    SourceInfo &source = found.edit.source;
    // A trial run fills the caches of slow lookups, such as a lens, before the main thread needs them.
    History trial = found.edit.history;
    for (const Recipe &recipe : recipes) {
        found.measured.push_back(recipe.measure ? recipe.measure({engine, path, trial.edit(), pixels, stop})
                                                : Recipe::Result());
        const Recipe::Result &result = recipe.measure ? found.measured.back() : recipe.result;
        trial.push(stepsBetween(trial.edit(), result(trial, source)), {});
        if (Completion::isNeededFor(trial.edit()))
            break; // A later job may take that away again, but this one needs it.
    }
    if (!source.overview &&
        ((source.sensor && lacksMeasurement(trial.edit(), "denoise")) || lacksMeasurement(trial.edit(), "negative")))
        source = PhotoEdit::of(pixels(), history).source;
    if (Completion::isNeededFor(trial.edit()))
        found.completion =
            withErrorContext(path, [&] { return Completion::of(trial.edit(), pixels(), engine, selector, stop); });
    return found;
}

} // namespace calotype
