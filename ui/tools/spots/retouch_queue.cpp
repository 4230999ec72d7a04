#include "ui/tools/spots/retouch_queue.h"

#include "pipeline/engine/pipe.h"
#include "pipeline/library/document.h"
#include "pipeline/operators/spots/dust.h"
#include "ui/tools/values.h"

#include <QScopedValueRollback>

namespace calotype {

using local::Retouching;

RetouchQueue::RetouchQueue(Document &document, Engine &engine) : m_document(document), m_engine(engine)
{
    connect(&document, &Document::photoChanged, this, &RetouchQueue::handOver);
    connect(&document, &Document::changed, this, &RetouchQueue::follow);
    follow();
}

RetouchQueue::~RetouchQueue() = default;

// Only new strokes go along: any other change names its stroke by a place in the list, which may differ by then.
void RetouchQueue::handOver()
{
    std::vector<Change> strokes;
    std::ranges::copy_if(m_waiting, std::back_inserter(strokes),
                         [](const Change &each) { return each.shown && !each.target; });
    cancel();
    if (strokes.empty())
        return;
    emit left(m_photo, Recipe::retouch([strokes](Retouching &retouching) {
                  for (const Change &each : strokes)
                      each.apply(retouching);
              }));
}

void RetouchQueue::follow()
{
    const Settings *stored = m_document.edit().find(Retouching::instance());
    if (stored ? m_settings == *stored : !m_settings)
        return;
    m_settings = stored ? std::optional(*stored) : std::nullopt;
    m_retouching = stored && isFromNewerVersion(*stored) ? Retouching() : Retouching::of(m_document.edit());
    if (!m_isStoring)
        cancel();
    emit changed();
}

std::optional<int> RetouchQueue::placeOf(int index) const
{
    for (const Change &change : m_waiting) {
        if (change.erases && change.target == index)
            return {};
        index -= int(change.erases && change.target < index);
    }
    return index;
}

void RetouchQueue::add(Change change)
{
    if (!m_document.isOpen())
        return;
    if (m_settings && isFromNewerVersion(*m_settings)) {
        emit failed(tr("This tool was set by a newer version of Calotype. Reset it to use it here"));
        return;
    }
    // A gesture's newest value takes the place of one that is still waiting.
    if (change.gesture == Gesture::Continues && isBusy()) {
        const Change &last = m_waiting.back();
        const bool isSame = last.target == change.target && !last.erases;
        change.gesture = isSame ? last.gesture : Gesture::Begins;
        if (isSame)
            m_waiting.pop_back();
    }
    m_photo = m_document.photo();
    m_waiting.push_back(std::move(change));
    if (m_waiting.size() == 1)
        startNext();
    emit changed();
}

void RetouchQueue::cancel()
{
    ++m_request;
    m_waiting.clear();
    if (m_pipe)
        m_pipe->release();
    emit changed();
}

void RetouchQueue::startNext()
{
    ++m_request;
    while (isBusy()) {
        const Change &change = m_waiting.front();
        Retouching wanted = m_retouching;
        if (change.apply)
            change.apply(wanted);
        if (change.healsDust || !wanted.isComplete(m_document.source()->size())) {
            search(wanted, change.healsDust);
            return;
        }
        store(wanted);
    }
    cancel();
}

void RetouchQueue::search(const Retouching &wanted, bool healsDust)
{
    if (!m_pipe)
        m_pipe = std::make_unique<Pipe>(m_engine, RenderPriority::Overlay, [this](const QString &message) {
            QMetaObject::invokeMethod(this, [this, message] { fail(message); });
        });
    m_pipe->submit(
        [this, wanted, healsDust, request = m_request, source = m_document.source()](const Pipe::Task &task) {
            Retouching found;
            int specks = 0;
            task.renderer.run([&](Queue &queue) {
                queue.setCancellation({task.stop});
                found = wanted;
                if (healsDust)
                    specks = local::healDust(queue, *source, found);
                else
                    local::complete(queue, *source, found);
            });
            const auto finish = [this, request, found, healsDust, specks] {
                if (request != m_request)
                    return;
                store(found);
                startNext();
                if (healsDust)
                    emit dustHealed(specks);
            };
            task.withOwner([&] { QMetaObject::invokeMethod(this, finish); });
        });
}

// Ends the first change.
void RetouchQueue::store(const Retouching &retouching)
{
    const Gesture gesture = m_waiting.front().gesture;
    m_waiting.pop_front();
    const bool addsOne = retouching.strokes.size() == m_retouching.strokes.size() + 1;
    const QString strokes = local::textOf(retouching.strokes);
    const QString circles = local::textOf(retouching.circles);
    // A search for dust that finds none must not switch the tool on.
    if (strokes == local::textOf(m_retouching.strokes) && circles == local::textOf(m_retouching.circles))
        return;
    const QString refusal =
        failureOf([&] { local::checkAreas(local::parseRemovals(strokes), m_document.source()->size()); });
    if (!refusal.isEmpty()) {
        fail(refusal);
        return;
    }
    const QScopedValueRollback storing(m_isStoring, true);
    m_document.setValues(Retouching::instance(), {{"strokes", strokes}, {"circles", circles}}, gesture);
    if (addsOne)
        emit strokeAdded();
}

void RetouchQueue::fail(const QString &message)
{
    cancel();
    emit failed(tr("Nothing was removed: %1").arg(message));
}

} // namespace calotype
