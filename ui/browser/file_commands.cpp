#include "ui/browser/file_commands.h"

#include "pipeline/library/document.h"
#include "pipeline/library/sidecar_store.h"
#include "ui/browser/shoot.h"
#include "ui/context/actions.h"
#include "ui/context/app_context.h"
#include "ui/context/notice_bar.h"
#include "ui/context/undoer.h"
#include "ui/widgets/question.h"

#include <QAction>
#include <QFileInfo>

namespace calotype {
namespace {

// Each file is followed by its sidecars, which stay if it does. Returns what went wrong.
QStringList moveToTrash(const std::set<Photo> &photos, const QString &folder)
{
    QStringList failures;
    const auto move = [&](const QString &path) {
        QFile file(path);
        if (!file.exists() || file.moveToTrash())
            return true;
        failures +=
            FileCommands::tr("%1: cannot move it to the trash: %2").arg(QFileInfo(path).fileName(), file.errorString());
        return false;
    };
    QSet<QString> shared;
    QString stuck;
    for (const Photo &photo : photos) {
        if (photo.copy == 1 && !move(photo.path))
            stuck = photo.path;
        if (photo.path == stuck)
            continue;
        move(photo.sidecar());
        for (const QString &path : photo.sharedSidecars())
            shared += path;
    }
    for (const Photo &staying : photosIn(folder))
        for (const QString &path : staying.sharedSidecars() + QStringList{staying.sidecar()})
            shared -= path;
    std::ranges::for_each(std::as_const(shared), move);
    return failures;
}

QString questionAbout(const std::vector<Photo> &selected, const std::set<Photo> &going)
{
    const int others = int(going.size() - selected.size());
    QString question =
        selected.size() == 1
            ? FileCommands::tr("Move “%1” to the trash, with its edit?").arg(selected.front().name())
            : FileCommands::tr("Move %n photo(s) to the trash, with their edits?", nullptr, int(selected.size()));
    if (others > 0)
        return question + '\n' + FileCommands::tr("%n virtual copy(s) will go too.", nullptr, others);
    if (std::ranges::none_of(going, [](const Photo &photo) { return photo.copy == 1; }))
        return question + '\n' + FileCommands::tr("Only virtual copies go. The original stays.");
    return question;
}

} // namespace

FileCommands::FileCommands(const AppContext &app, Shoot &shoot) : m_app(app), m_shoot(shoot)
{
    m_worker.setMaxThreadCount(1);
    connect(app.actions[Command::VirtualCopy], &QAction::triggered, this, &FileCommands::makeCopies);
    connect(app.actions[Command::Trash], &QAction::triggered, this, &FileCommands::trash);
    connect(&shoot, &Shoot::changed, this,
            [this] { std::erase_if(m_promised, [this](const Photo &copy) { return m_shoot.all().find(copy); }); });
}

void FileCommands::makeCopies()
{
    m_app.finishTyping();
    const std::vector<Photo> originals = m_shoot.selected();
    for (const Photo &original : originals) {
        Photo copy{original.path, 2};
        while (m_shoot.all().find(copy) || m_promised.contains(copy) || QFileInfo::exists(copy.sidecar()))
            ++copy.copy;
        m_promised.insert(copy);
        m_app.sidecars.capture(original, [this, copy](const Record &model, const QString &error) {
            if (error.isEmpty())
                m_app.sidecars.change(copy, [model](Record &record) { record = model; });
            else
                m_app.notices.post(NoticeBar::Topic::Shoot, error);
        });
        if (originals.size() == 1)
            m_shoot.select(copy);
    }
}

void FileCommands::trash()
{
    m_app.finishTyping();
    const std::vector<Photo> selected = m_shoot.selected();
    std::set<Photo> going(selected.begin(), selected.end());
    for (const Photo &photo : selected)
        if (photo.copy == 1)
            std::ranges::copy(m_shoot.all().copiesOf(photo.path), std::inserter(going, going.end()));
    const QString folder = m_shoot.folder();
    if (!confirmLoss(&m_app.window, questionAbout(selected, going), tr("Move to trash")))
        return;

    if (going.contains(m_app.document.photo()) || going.contains(m_shoot.current().value_or(Photo())))
        emit openPhotoIsGoing();
    // A photo that is taken back out of the trash has its latest edit.
    m_app.sidecars.flush();
    m_worker.start([this, going, folder] {
        const QStringList failures = moveToTrash(going, folder);
        std::set<Photo> gone = going;
        std::erase_if(gone,
                      [](const Photo &photo) { return QFile::exists(photo.copy == 1 ? photo.path : photo.sidecar()); });
        QMetaObject::invokeMethod(this, [this, gone, failures] {
            for (const Photo &photo : gone)
                m_app.sidecars.forget(photo);
            m_shoot.survey();
            if (!gone.contains(m_shoot.current().value_or(Photo())))
                emit currentStays();
            m_app.undoer.clear(); // Or Undo could write a sidecar for a photo that is gone.
            constexpr int mostLines = 3;
            m_app.notices.post(NoticeBar::Topic::Shoot, failures.mid(0, mostLines).join('\n'));
            if (!gone.empty())
                m_app.announce(tr("Moved %n photo(s) to the trash", nullptr, int(gone.size())));
        });
    });
}

} // namespace calotype
