#include "ui/tools/masks/background_selector.h"

#include "pipeline/engine/pipe.h"
#include "pipeline/io/grey_png.h"

namespace calotype {
namespace {

bool isBlack(const Bitmap &grey)
{
    bool black = true;
    grey.forEachPixel([&](const auto *sample) { black = black && *sample == 0; });
    return black;
}

} // namespace

BackgroundSelector::BackgroundSelector(Engine &engine)
    : m_pipe(std::make_unique<Pipe>(engine, RenderPriority::Overlay, [this](const QString &message) {
          QMetaObject::invokeMethod(this, [this, message] {
              cancel();
              emit failed(message);
          });
      }))
{
}

BackgroundSelector::~BackgroundSelector() = default;

void BackgroundSelector::select(const SourcePointer &source, const Edit &edit, const MaskPart &part)
{
    m_wanted = part;
    if (const Hash key = Selector::keyOf(*source, edit); std::exchange(m_key, key) != key)
        m_analysis.reset();
    else if (m_state == State::Analysing)
        return;
    if (m_analysis)
        selectWanted();
    else
        analyse(source, edit);
}

void BackgroundSelector::cancel()
{
    ++m_job;
    m_pipe->release();
    setState(State::Idle);
}

void BackgroundSelector::clear()
{
    cancel();
    m_analysis.reset();
    m_selector = std::make_shared<Selector>();
}

void BackgroundSelector::analyse(const SourcePointer &source, const Edit &edit)
{
    setState(State::Analysing);
    m_pipe->submit([this, job = ++m_job, selector = m_selector, source, edit,
                    needsModel = Selector::needsModel(m_wanted)](const Pipe::Task &task) {
        const auto analysis = selector->analyse(task.renderer, source, edit, needsModel, task.stop);
        task.withOwner([&] {
            deliver(job, [this, analysis] {
                m_analysis = analysis;
                selectWanted();
            });
        });
    });
}

void BackgroundSelector::selectWanted()
{
    if (m_wanted.shape == MaskPart::Shape::Object && m_wanted.points.empty()) {
        cancel();
        return;
    }
    setState(State::Selecting);
    m_pipe->submit([this, job = ++m_job, analysis = m_analysis, wanted = m_wanted](const Pipe::Task &task) {
        const auto send = [&](const std::function<void()> &act) { task.withOwner([&] { deliver(job, act); }); };
        const auto partWith = [&](const Bitmap &grey) {
            MaskPart part = wanted;
            part.image = Asset::of(writeGreyPng(grey));
            return part;
        };
        const selection::Request request = Selector::requestFor(wanted);
        const Bitmap quick = analysis->quick(request, task.stop);
        if (isBlack(quick)) {
            send([this] {
                cancel();
                emit foundNothing();
            });
            return;
        }
        send([this, part = partWith(quick)] { emit drafted(part); });
        send([this, part = partWith(analysis->settled(request, task.stop))] {
            cancel();
            emit finished(part);
        });
    });
}

void BackgroundSelector::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        emit busyChanged();
}

void BackgroundSelector::deliver(int job, const std::function<void()> &act)
{
    QMetaObject::invokeMethod(this, [this, job, act] {
        if (job == m_job)
            act();
    });
}

} // namespace calotype
