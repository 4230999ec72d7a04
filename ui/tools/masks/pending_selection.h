#pragma once

#include "pipeline/operators/local/probe.h"
#include "ui/tools/panel_context.h"

namespace calotype {

class BackgroundSelector;

// A sky, subject or object part, from the user's click until it can enter the edit.
class PendingSelection : public QObject {
    Q_OBJECT

public:
    struct Wanted {
        MaskPart part;
        std::optional<int> replaces{}; // The index of a part. Otherwise it is added,
        QString newMask{};             // or is the first part of a mask of this name.
    };

    explicit PendingSelection(const PanelContext &context);
    ~PendingSelection() override;

    // It asks for the model if that is needed, and returns false if it does not get it.
    bool start(const Wanted &wanted);
    void stop();

    const std::optional<Wanted> &wanted() const { return m_wanted; }
    bool isBusy() const;
    // What it is waiting for, or why it has failed.
    QString status() const;
    // Puts the part into the subject's mask, as far as it has been made. False if there is nothing of it yet.
    bool addDraftTo(local::Probe::Subject &subject) const;

signals:
    void changed();
    void finished(const calotype::PendingSelection::Wanted &wanted);

private:
    void makeSelector();
    void fail(const QString &reason);

    PanelContext m_context;
    std::optional<Wanted> m_wanted;
    QString m_failure;
    std::unique_ptr<BackgroundSelector> m_selector; // Made on first use.
};

} // namespace calotype
