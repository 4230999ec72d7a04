#include "ui/browser/merge_commands.h"

#include "pipeline/core/error.h"
#include "pipeline/core/text.h"
#include "pipeline/library/shoot.h"
#include "ui/context/actions.h"
#include "ui/context/app_context.h"
#include "ui/context/notice_bar.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/question.h"

#include <QAction>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QProgressBar>

namespace calotype {
namespace {

constexpr int barSteps = 1000;

} // namespace

MergeCommands::MergeCommands(const AppContext &app, Shoot &shoot)
    : m_app(app), m_shoot(shoot), m_status(new QWidget), m_bar(new QProgressBar),
      m_lane(app.jobs, JobQueue::Priority::Batch)
{
    m_bar->setAccessibleName(tr("Progress of the merge"));
    m_bar->setTextVisible(false);
    m_bar->setRange(0, barSteps);
    m_bar->setFixedWidth(64);
    QToolButton *cancel = iconButton("close", tr("Cancel the merge"));
    cancel->setObjectName("cancel");
    auto *row = new QHBoxLayout(m_status);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(new PlainLabel(tr("Merging…"), "quiet"));
    row->addWidget(m_bar, 0, Qt::AlignVCenter);
    row->addWidget(cancel);
    m_status->setObjectName("mergeStatus");
    m_status->hide();

    connect(cancel, &QToolButton::clicked, this, [this] { m_stop.request_stop(); });
    connect(app.actions[Command::MergeHdr], &QAction::triggered, this, [this] { start(MergeKind::Hdr); });
    connect(app.actions[Command::MergeFocus], &QAction::triggered, this, [this] { start(MergeKind::Focus); });
    connect(&shoot, &Shoot::selectionChanged, this, &MergeCommands::enableCommands);
}

MergeCommands::~MergeCommands()
{
    m_stop.request_stop();
}

bool MergeCommands::mayQuit() const
{
    return !m_isBusy || m_stop.stop_requested() ||
           confirmLoss(&m_app.window, tr("The merge will not be finished if you quit now."), tr("Quit anyway"));
}

void MergeCommands::start(MergeKind kind)
{
    m_app.finishTyping();
    m_selected = m_shoot.selected();
    MergeRequest request{kind};
    for (const Photo &photo : m_selected)
        request.photos += photo.path;
    request.photos.removeDuplicates(); // Virtual copies.

    m_app.notices.post(NoticeBar::Topic::Merging, {});
    m_stop = {};
    setBusy(true);
    m_lane.start([this, request, stop = m_stop.get_token()] {
        const auto show = [this](double done) {
            QMetaObject::invokeMethod(this, [this, done] { m_bar->setValue(qRound(done * barSteps)); });
        };
        MergeResult result;
        const QString failure = failureOf(
            [&] { result = mergePhotos(request, [this]() -> Engine & { return m_app.engine; }, {stop, show}); });
        QMetaObject::invokeMethod(this, [this, result, failure] { finish(result, failure); });
    });
}

void MergeCommands::finish(const MergeResult &result, const QString &failure)
{
    setBusy(false);
    if (result.path.isEmpty()) {
        if (!m_stop.stop_requested())
            m_app.notices.post(NoticeBar::Topic::Merging, tr("The photos were not merged: %1.").arg(failure));
        return;
    }
    m_app.announce(tr("Merged into %1").arg(QFileInfo(result.path).fileName()));
    // The merge itself no longer tells that one of its photos was damaged.
    if (const auto frame =
            std::ranges::find_if(result.frames, [](const auto &each) { return !each.notices.isEmpty(); });
        frame != result.frames.end())
        m_app.notices.post(NoticeBar::Topic::Merging,
                           Text::tr("%1: %2").arg(QFileInfo(frame->path).fileName(), frame->notices.join(' ')));
    m_shoot.rescan();
    // A user who has gone on to other photos is not pulled away from them.
    if (m_shoot.selected() == m_selected)
        m_shoot.select({result.path});
}

void MergeCommands::setBusy(bool isBusy)
{
    m_isBusy = isBusy;
    m_bar->setValue(0);
    m_status->setVisible(isBusy);
    enableCommands();
}

// Also for a single photo, whose user is then told what a merge needs.
void MergeCommands::enableCommands() const
{
    for (const Command command : {Command::MergeHdr, Command::MergeFocus})
        m_app.actions[command]->setEnabled(!m_isBusy && !m_shoot.selected().empty());
}

} // namespace calotype
