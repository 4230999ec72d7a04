#include "ui/export/exporting.h"

#include "pipeline/core/error.h"
#include "pipeline/engine/plan.h"
#include "pipeline/export/destinations.h"
#include "pipeline/export/saved_settings.h"
#include "pipeline/library/document.h"
#include "pipeline/library/selection.h"
#include "ui/context/actions.h"
#include "ui/context/app_context.h"
#include "ui/context/notice_bar.h"
#include "ui/export/editing_elsewhere.h"
#include "ui/export/export_dialog.h"
#include "ui/export/export_list.h"
#include "ui/export/export_queue.h"
#include "ui/export/print_dialog.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/question.h"

#include <QAction>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QProgressBar>
#include <QSettings>

namespace calotype {
namespace {

using Outcome = ExportResult::Outcome;

const QString settingsGroup = "export";
const QString othersKey = "export/also";

// Set from the version on whose default is to leave out the location. Until then, "all" was remembered unasked.
const QString chosenKey = "metadataIsChosen";

bool areSavedByName(const ExportSettings &settings)
{
    return std::ranges::any_of(savedSettings::list(),
                               [&](const Option &saved) { return savedSettings::holds(saved.key, settings); });
}

std::optional<ExportSettings> lastSettings()
{
    QSettings store;
    store.beginGroup(settingsGroup);
    if (store.childKeys().isEmpty())
        return std::nullopt;
    ExportSettings settings = ExportSettings::readFrom(store);
    if (settings.value("metadata") == "all" && !store.value(chosenKey).toBool() && !areSavedByName(settings))
        settings.set("metadata", ExportSettings().value("metadata"));
    return settings;
}

// Without any that have been deleted since.
QStringList lastOthers()
{
    QStringList names = QSettings().value(othersKey).toStringList();
    names.removeIf([known = keysOf(savedSettings::list())](const QString &name) { return !known.contains(name); });
    return names;
}

// Naming them all could mean reading them all.
std::vector<BatchPhoto> oneOfEachFolder(const std::vector<Photo> &photos)
{
    std::set<QString> folders;
    std::vector<BatchPhoto> found;
    for (const Photo &photo : photos)
        if (folders.insert(QFileInfo(photo.path).path()).second)
            found.push_back({photo});
    return found;
}

void remember(const ExportSettings &settings, const QStringList &others)
{
    QSettings store;
    if (others.isEmpty())
        store.remove(othersKey);
    else
        store.setValue(othersKey, others);
    store.beginGroup(settingsGroup);
    settings.writeTo(store);
    store.setValue(chosenKey, true);
}

} // namespace

ExportStatus::ExportStatus(ExportQueue &queue, QAction *showList)
{
    setObjectName("exportStatus");
    auto *text = new QToolButton;
    text->setObjectName("list");
    text->setToolTip(showList->iconText());
    auto *bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress of the export"));
    bar->setTextVisible(false);
    bar->setRange(0, 1000);
    bar->setFixedWidth(64);
    QToolButton *cancel = iconButton("close", tr("Cancel the export"));
    cancel->setObjectName("cancel");

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(text);
    row->addWidget(bar, 0, Qt::AlignVCenter);
    row->addWidget(cancel);
    hide();

    connect(text, &QToolButton::clicked, showList, &QAction::trigger);
    connect(cancel, &QToolButton::clicked, &queue, &ExportQueue::cancel);
    connect(&queue, &ExportQueue::progressed, this, [this, &queue, text, bar] {
        const Progress progress = queue.progress();
        text->setText(progress.total > 1 ? tr("Export: %1").arg(progress.text()) : tr("Exporting…"));
        bar->setValue(qRound(progress.fraction() * bar->maximum()));
        setVisible(queue.isBusy());
    });
}

Exporting::Exporting(const AppContext &app)
    : m_app(app), m_queue(std::make_unique<ExportQueue>(app.engine, app.sidecars)),
      m_editingElsewhere(std::make_unique<EditingElsewhere>(app, *m_queue)),
      m_status(new ExportStatus(*m_queue, app.actions[Command::ShowExports]))
{
    connect(app.actions[Command::Export], &QAction::triggered, this, &Exporting::ask);
    connect(app.actions[Command::ExportAgain], &QAction::triggered, this, &Exporting::repeat);
    connect(app.actions[Command::Print], &QAction::triggered, this, &Exporting::print);
    connect(app.actions[Command::ShowExports], &QAction::triggered, this, [this] {
        if (!m_list)
            m_list = std::make_unique<ExportList>(*m_queue, &m_app.window);
        m_list->present();
    });
    connect(m_queue.get(), &ExportQueue::finished, this, &Exporting::report);
}

Exporting::~Exporting() = default;

bool Exporting::mayQuit() const
{
    if (!m_queue->isBusy())
        return true;
    const Progress progress = m_queue->progress();
    const int left = std::max(1, progress.total - progress.finished);
    return confirmLoss(&m_app.window, tr("%n photo(s) will not be exported if you quit now.", nullptr, left),
                       tr("Quit anyway"));
}

void Exporting::ask()
{
    m_app.finishTyping();
    const std::vector<Photo> &photos = m_app.selection.photos();
    if (photos.empty())
        return;
    if (!m_dialog) {
        m_dialog = std::make_unique<ExportDialog>(m_app);
        connect(m_dialog.get(), &QDialog::accepted, this,
                [this] { start(m_dialog->photos(), m_dialog->settings(), m_dialog->others()); });
    }
    const Document &document = m_app.document;
    const bool isOpenPhoto = photos == std::vector{document.photo()};
    m_dialog->openFor(photos, isOpenPhoto ? Plan(document.source(), document.edit()).size() : QSize(),
                      lastSettings().value_or(ExportSettings()), lastOthers());
}

void Exporting::repeat()
{
    m_app.finishTyping();
    if (const std::optional<ExportSettings> last = lastSettings())
        start(m_app.selection.photos(), *last, lastOthers());
    else
        ask();
}

void Exporting::print()
{
    m_app.finishTyping();
    if (m_app.selection.photos().empty())
        return;
    if (!m_printDialog)
        m_printDialog = std::make_unique<PrintDialog>(m_app);
    m_printDialog->openFor(m_app.selection.photos());
}

void Exporting::start(const std::vector<Photo> &photos, const ExportSettings &settings, const QStringList &others)
{
    remember(settings, others);
    m_app.notices.post(NoticeBar::Topic::Exporting, failureOf([&] {
                           const std::vector<Batch> batches = savedSettings::batchesFor(settings, others);
                           refuseSharedFiles(batches, oneOfEachFolder(photos));
                           for (const Batch &batch : batches)
                               m_queue->add(photos, batch);
                       }));
}

void Exporting::report() const
{
    const Tally tally = m_queue->tally();
    const QString file = m_queue->first(Outcome::Written).data(ExportQueue::pathRole).toString();
    const bool isOneFile = m_queue->progress().total == 1 && tally.written == 1;
    m_app.announce(isOneFile ? tr("Exported %1").arg(QFileInfo(file).fileName()) : tally.text());
    QStringList lines;
    if (tally.failed > 0)
        lines += tr("%n photo(s) could not be exported. %1", nullptr, tally.failed)
                     .arg(m_queue->first(Outcome::Failed).data().toString());
    if (const QStringList notices = m_queue->notices(); !notices.isEmpty())
        lines += tr("Check %n exported photo(s). %1", nullptr, int(notices.size())).arg(notices.first());
    if (!lines.isEmpty())
        m_app.notices.post(NoticeBar::Topic::Exporting, lines.join('\n'));
}

} // namespace calotype
