#include "ui/window/save_status.h"

#include "pipeline/library/sidecar_store.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/theme.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QProgressBar>
#include <QToolButton>

namespace calotype {

using namespace std::chrono_literals;

SaveStatus::SaveStatus(SidecarStore &sidecars)
    : m_sidecars(sidecars), m_progressText(new PlainLabel), m_progress(new QProgressBar), m_count(new QToolButton)
{
    setObjectName("saveStatus");
    m_progressText->setObjectName("progressText");
    m_progress->setAccessibleName(tr("Progress of saving"));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(64);
    auto *menu = new QMenu(this);
    menu->addAction(tr("Try to save now"), &sidecars, &SidecarStore::saveAll);
    m_forgetMissing = menu->addAction(QString(), &sidecars, &SidecarStore::forgetMissing);
    m_forgetMissing->setObjectName("forgetMissing");
    m_count->setObjectName("unsaved");
    m_count->setIcon(theme::icon("unsaved"));
    m_count->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_count->setPopupMode(QToolButton::InstantPopup);
    m_count->setMenu(menu);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(m_progressText);
    row->addWidget(m_progress, 0, Qt::AlignVCenter);
    row->addWidget(m_count);

    m_delay.setSingleShot(true);
    m_delay.setInterval(200ms);
    connect(&m_delay, &QTimer::timeout, this, &SaveStatus::refresh);
    const auto refreshSoon = [this] {
        if (!m_delay.isActive())
            m_delay.start();
    };
    connect(&sidecars, &SidecarStore::progressChanged, this, refreshSoon);
    connect(&sidecars, &SidecarStore::problemsChanged, this, refreshSoon);
    hide();
}

void SaveStatus::refresh()
{
    const auto [done, left] = m_sidecars.progress();
    const bool isSaving = left > 1;
    m_progressText->setText(tr("Saving: %L1 of %L2").arg(done).arg(done + left));
    m_progress->setRange(0, done + left);
    m_progress->setValue(done);
    m_progressText->setVisible(isSaving);
    m_progress->setVisible(isSaving);

    const int unsaved = m_sidecars.problems().unsavedCount();
    const int missing = int(m_sidecars.problems().missing().size());
    m_count->setText(tr("%Ln not saved", "photos", unsaved));
    m_count->setToolTip(plainTip(details()));
    m_count->setVisible(unsaved > 0);
    m_forgetMissing->setText(tr("Stop waiting for %n missing photo(s)", nullptr, missing));
    m_forgetMissing->setVisible(missing > 0);
    setVisible(isSaving || unsaved > 0);
}

QString SaveStatus::details() const
{
    constexpr int mostLines = 10;
    const SaveProblems &problems = m_sidecars.problems();
    QStringList lines;
    for (const auto &[photo, problem] : problems.all())
        if (problem.isUnsaved() && lines.size() < mostLines)
            lines += problem.cause.isEmpty() ? photo.path : problem.cause;
    for (const UnsavedStore &kept : problems.missing())
        if (lines.size() < mostLines)
            lines += tr("%1: the photo is missing, or has been replaced").arg(kept.photo().path);
    if (problems.unsavedCount() > mostLines)
        lines += QStringLiteral("…");
    return tr("Changes to these photos are written to their sidecars as soon as that is possible.") + '\n' +
           lines.join('\n');
}

} // namespace calotype
