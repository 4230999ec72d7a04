#pragma once

#include "pipeline/library/selector.h"

#include <QObject>

namespace calotype {

class Pipe;

// Makes one selection at a time, off the window's thread. The photo's analysis is kept, so only the first is slow.
class BackgroundSelector : public QObject {
    Q_OBJECT

public:
    explicit BackgroundSelector(Engine &engine);
    ~BackgroundSelector() override;

    // In place of the one under way. For an object with no points yet, the photo is only analysed.
    void select(const SourcePointer &source, const Edit &edit, const MaskPart &part);
    void cancel();
    // The same, and lets go of the analysis and the model.
    void clear();
    bool isBusy() const { return m_state != State::Idle; }

signals:
    // The part with its image: first a small one, and then the one to keep.
    void drafted(const calotype::MaskPart &part);
    void finished(const calotype::MaskPart &part);
    void foundNothing();
    void failed(const QString &message);
    void busyChanged();

private:
    enum class State { Idle, Analysing, Selecting };

    void analyse(const SourcePointer &source, const Edit &edit);
    void selectWanted();
    void setState(State state);
    // For the pipe's thread. `act` is run on the window's, unless the job has been replaced by then.
    void deliver(int job, const std::function<void()> &act);

    std::shared_ptr<Selector> m_selector = std::make_shared<Selector>();
    std::shared_ptr<const selection::Analysis> m_analysis;
    Hash m_key = 0; // Of the analysis, or of the one under way.
    MaskPart m_wanted;
    State m_state = State::Idle;
    int m_job = 0;
    std::unique_ptr<Pipe> m_pipe;
};

} // namespace calotype
