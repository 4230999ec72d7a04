#include "ui/browser/file_commands.h"

#include "pipeline/library/document.h"
#include "pipeline/library/shoot.h"
#include "ui/context/actions.h"
#include "ui/context/app_context.h"
#include "ui/context/notice_bar.h"
#include "ui/widgets/question.h"

#include <QAction>

namespace calotype {
namespace {

QString questionAbout(const std::vector<Photo> &selected, int partners, const std::set<Photo> &going)
{
    const int copies = int(going.size() - selected.size()) - partners;
    QStringList lines{
        selected.size() == 1
            ? FileCommands::tr("Move “%1” to the trash, with its edit?").arg(selected.front().name())
            : FileCommands::tr("Move %n photo(s) to the trash, with their edits?", nullptr, int(selected.size()))};
    if (partners > 0)
        lines += FileCommands::tr("Both the raw and the JPEG of %n pair(s) will go.", nullptr, partners);
    if (copies > 0)
        lines += FileCommands::tr("%n virtual copy(s) will go too.", nullptr, copies);
    if (std::ranges::none_of(going, [](const Photo &photo) { return photo.copy == 1; }))
        lines += FileCommands::tr("Only virtual copies go. The original stays.");
    return lines.join('\n');
}

} // namespace

FileCommands::FileCommands(const AppContext &app, Shoot &shoot)
    : m_app(app), m_shoot(shoot), m_operations(app.jobs, shoot, app.sidecars, app.undoStack)
{
    connect(app.actions[Command::VirtualCopy], &QAction::triggered, this, &FileCommands::makeCopies);
    connect(app.actions[Command::Trash], &QAction::triggered, this, &FileCommands::trash);
    connect(&m_operations, &FileOperations::failed, this,
            [this](const QString &error) { m_app.notices.post(NoticeBar::Topic::Shoot, error); });
    connect(&m_operations, &FileOperations::trashWanted, this, &FileCommands::closeAndTrash);
    connect(&m_operations, &FileOperations::trashed, this, &FileCommands::reportTrash);
}

void FileCommands::makeCopies()
{
    m_app.finishTyping();
    const std::vector<Photo> originals = m_shoot.selected();
    for (const Photo &original : originals)
        if (const Photo copy = m_operations.makeCopy(original); originals.size() == 1)
            m_shoot.select(copy);
}

void FileCommands::trash()
{
    m_app.finishTyping();
    const std::vector<Photo> selected = m_shoot.selected();
    const std::vector<Photo> paired = m_shoot.withPartners(selected);
    const std::set<Photo> going = m_operations.withCopies(paired);
    const FileOperations::Files files = m_operations.filesOf(going);
    if (confirmLoss(&m_app.window, questionAbout(selected, int(paired.size() - selected.size()), going),
                    tr("Move to trash")))
        closeAndTrash(going, files);
}

void FileCommands::closeAndTrash(const std::set<Photo> &going, const FileOperations::Files &files)
{
    if (going.contains(m_app.document.photo()) || going.contains(m_shoot.current().value_or(Photo())))
        emit openPhotoIsGoing();
    m_operations.trash(going, files);
}

void FileCommands::reportTrash(const std::set<Photo> &gone, const QStringList &failures)
{
    constexpr int mostLines = 3;
    if (!gone.contains(m_shoot.current().value_or(Photo())))
        emit currentStays();
    m_app.notices.post(NoticeBar::Topic::Shoot, failures.mid(0, mostLines).join('\n'));
    if (!gone.empty())
        m_app.announce(tr("Moved %n photo(s) to the trash", nullptr, int(gone.size())));
}

} // namespace calotype
