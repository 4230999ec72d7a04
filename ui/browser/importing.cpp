#include "ui/browser/importing.h"

#include "pipeline/export/progress.h"
#include "pipeline/library/document.h"
#include "pipeline/library/file_tracker.h"
#include "pipeline/library/selection.h"
#include "ui/browser/import_dialog.h"
#include "ui/context/actions.h"
#include "ui/context/app_context.h"
#include "ui/context/notice_bar.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/plain_label.h"
#include "ui/widgets/question.h"

#include <QAction>
#include <QDir>
#include <QHBoxLayout>
#include <QProgressBar>

namespace calotype {
namespace {

using namespace std::chrono_literals;

// What someone who is about to format the card must know.
QString warningOf(const ImportResult &result, const QString &card)
{
    constexpr int mostNames = 5;
    QStringList lines;
    if (result.missing > 0 || !result.errors.isEmpty())
        lines += Importing::tr("The import is not complete, so do not format the card. %1.").arg(result.text());
    if (!result.errors.isEmpty())
        lines += firstAndCount(result.errors);
    QStringList names = result.left.mid(0, mostNames);
    for (QString &name : names)
        name = QDir(card).relativeFilePath(name);
    if (result.left.size() > mostNames)
        names += "…";
    if (!names.isEmpty())
        lines += Importing::tr("%n other file(s) were not copied: %1", nullptr, int(result.left.size()))
                     .arg(names.join(", "));
    if (!result.superseded.isEmpty())
        lines +=
            Importing::tr("Photos that were imported before keep the edits that they have, not those on the card.");
    return lines.join('\n');
}

} // namespace

Importing::Importing(const AppContext &app)
    : m_app(app), m_text(new PlainLabel({}, "quiet")), m_bar(new QProgressBar),
      m_lane(app.jobs, JobQueue::Priority::Files)
{
    setObjectName("importStatus");
    m_text->setObjectName("text");
    m_bar->setAccessibleName(tr("Progress of the import"));
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(64);
    QToolButton *cancel = iconButton("close", tr("Cancel the import"));
    cancel->setObjectName("cancel");
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(m_text);
    row->addWidget(m_bar, 0, Qt::AlignVCenter);
    row->addWidget(cancel);
    hide();

    connect(app.actions[Command::ImportPhotos], &QAction::triggered, this, &Importing::ask);
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (m_progress)
            m_progress->isCancelled = true;
    });
    connect(&m_timer, &QTimer::timeout, this, &Importing::showProgress);
    connect(&app.document, &Document::userEdited, this, [this] { m_hasEdited = true; });
}

Importing::~Importing()
{
    if (m_progress)
        m_progress->isCancelled = true;
}

bool Importing::mayQuit() const
{
    return !isBusy() ||
           confirmLoss(&m_app.window, tr("The import is not finished. Importing the card again will copy the rest."),
                       tr("Quit anyway"));
}

void Importing::ask()
{
    m_app.finishTyping();
    auto *dialog = new ImportDialog(m_app.selection.folder(), &m_app.window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_app.notices.post(NoticeBar::Topic::Files, failureOf([&] { start(dialog->settings()); }));
    });
    dialog->open();
}

void Importing::start(const ImportSettings &settings)
{
    m_progress = std::make_shared<FileProgress>();
    m_hasEdited = false;
    m_app.actions[Command::ImportPhotos]->setEnabled(false);
    m_lane.start([this, settings, progress = m_progress] {
        ImportResult result;
        if (const QString error = failureOf([&] { result = importPhotos(settings, *progress); }); !error.isEmpty())
            result.errors += error;
        QMetaObject::invokeMethod(this, [this, result, card = settings.from] { finish(result, card); });
    });
    m_timer.start(100ms);
    showProgress();
    show();
}

void Importing::showProgress()
{
    const Progress progress{.total = m_progress->total, .finished = m_progress->done};
    m_text->setText(progress.total > 0 ? tr("Import: %1").arg(progress.text()) : tr("Importing…"));
    m_bar->setRange(0, progress.total);
    m_bar->setValue(progress.finished);
}

void Importing::finish(const ImportResult &result, const QString &card)
{
    const bool isCancelled = std::exchange(m_progress, nullptr)->isCancelled;
    m_timer.stop();
    hide();
    m_app.actions[Command::ImportPhotos]->setEnabled(true);
    // Someone who has gone on editing meanwhile is not taken away from it.
    if (!result.folder.isEmpty() && !isCancelled && !(m_hasEdited && m_app.document.isOpen()))
        m_app.open(result.folder);
    m_app.notices.post(NoticeBar::Topic::Files, warningOf(result, card));
    m_app.announce(result.text());
    emit finished(result);
}

} // namespace calotype
