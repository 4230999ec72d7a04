#include "ui/tools/masks/pending_selection.h"

#include "pipeline/library/document.h"
#include "ui/canvas/canvas.h"
#include "ui/tools/masks/background_selector.h"
#include "ui/tools/masks/model_dialog.h"

namespace calotype {

PendingSelection::PendingSelection(const PanelContext &context) : m_context(context)
{
    connect(&context.document, &Document::photoChanged, this, [this] {
        m_wanted.reset();
        m_failure.clear();
        if (m_selector)
            m_selector->clear();
    });
}

PendingSelection::~PendingSelection() = default;

bool PendingSelection::start(const Wanted &wanted)
{
    const SourcePointer source = m_context.document.source();
    const auto need = Selector::needsModel(wanted.part) ? ModelDialog::Need::Required : ModelDialog::Need::Recommended;
    if (!ModelDialog::obtainModel(m_context.canvas.window(), need))
        return false;
    if (m_context.document.source() != source)
        return false; // It has changed under the dialog.
    if (!m_selector)
        makeSelector();
    m_wanted = wanted;
    m_failure.clear();
    m_selector->select(source, m_context.document.edit(), wanted.part);
    emit changed();
    return true;
}

void PendingSelection::makeSelector()
{
    m_selector = std::make_unique<BackgroundSelector>(m_context.engine);
    const BackgroundSelector *selector = m_selector.get();
    connect(selector, &BackgroundSelector::busyChanged, this, &PendingSelection::changed);
    connect(selector, &BackgroundSelector::drafted, this, [this](const MaskPart &part) {
        m_wanted->part = part;
        emit changed();
    });
    connect(selector, &BackgroundSelector::finished, this, [this](const MaskPart &part) {
        Wanted made = *std::exchange(m_wanted, {});
        made.part = part;
        emit finished(made);
        emit changed();
    });
    connect(selector, &BackgroundSelector::foundNothing, this, [this] {
        fail(m_wanted->part.shape == MaskPart::Shape::Sky ? tr("No sky was found in this photo")
                                                          : tr("Nothing was found to select"));
    });
    connect(selector, &BackgroundSelector::failed, this,
            [this](const QString &reason) { fail(tr("It could not be selected: %1").arg(reason)); });
}

void PendingSelection::stop()
{
    if (m_wanted || !m_failure.isEmpty())
        fail({});
}

void PendingSelection::fail(const QString &reason)
{
    m_failure = reason;
    m_wanted.reset();
    m_selector->cancel();
    emit changed();
}

bool PendingSelection::isBusy() const
{
    return m_selector && m_selector->isBusy();
}

QString PendingSelection::status() const
{
    if (!m_wanted)
        return m_failure;
    if (m_wanted->part.shape == MaskPart::Shape::Object && m_wanted->part.points.empty())
        return tr("Click the thing that you want to select");
    return tr("Selecting…");
}

bool PendingSelection::addDraftTo(local::Probe::Subject &subject) const
{
    if (!m_wanted || m_wanted->part.isPending())
        return false;
    if (subject.maskId.isEmpty())
        subject.maskId = subject.edit.unusedMaskId("draft");
    std::vector<MaskPart> &parts = subject.edit.maskToChange(subject.maskId).mask.parts;
    const int index = m_wanted->replaces.value_or(Mask::mostParts);
    (index < std::ssize(parts) ? parts[index] : parts.emplace_back()) = m_wanted->part;
    return true;
}

} // namespace calotype
