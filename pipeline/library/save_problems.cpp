#include "pipeline/library/save_problems.h"

#include "pipeline/core/error.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/text.h"

namespace calotype {

bool StrandedChanges::save() const
{
    const auto all = [this](Record &record) {
        for (const Record::Change &change : changes)
            change(record);
    };
    const auto keep = [&] {
        const FolderLock lock = UnsavedStore::lock();
        store.change({.annotations = lastRead}, all);
    };
    const auto write = [&] { updateRecord(store.photo(), all, std::chrono::milliseconds(0)); };
    return failureOf(keep).isEmpty() || (UnsavedStore(store.photo()) == store && failureOf(write).isEmpty());
}

QString noSuchFile(const Photo &photo)
{
    return Text::tr("%1: there is no such file").arg(photo.path);
}

const SaveProblem *SaveProblems::find(const Photo &photo) const
{
    const auto found = m_problems.find(photo);
    return found == m_problems.end() ? nullptr : &found->second;
}

bool SaveProblems::isUnsaved(const Photo &photo) const
{
    const SaveProblem *problem = find(photo);
    return problem && problem->isUnsaved();
}

std::vector<Photo> SaveProblems::photosWith(SaveProblem::Kind kind) const
{
    std::vector<Photo> photos;
    for (const auto &[photo, problem] : m_problems)
        if (problem.kind == kind)
            photos.push_back(photo);
    return photos;
}

int SaveProblems::unsavedCount() const
{
    return int(std::ssize(m_missing) + std::ssize(m_stranded) +
               std::ranges::count_if(m_problems, [](const auto &pair) { return pair.second.isUnsaved(); }));
}

bool SaveProblems::hasChangesInMemory() const
{
    return !m_stranded.empty() || !photosWith(SaveProblem::Kind::InMemory).empty();
}

QString SaveProblems::message(const Photo &first) const
{
    QStringList lines;
    const auto add = [&](SaveProblem::Kind kind, const QString &text) {
        QStringList causes;
        for (const auto &[photo, problem] : m_problems)
            if (problem.kind == kind && !problem.cause.isEmpty())
                causes.insert(photo == first ? 0 : causes.size(), problem.cause);
        if (kind == SaveProblem::Kind::InMemory)
            for (const StrandedChanges &stranded : m_stranded)
                causes += noSuchFile(stranded.store.photo());
        if (!causes.isEmpty())
            lines += text.arg(firstAndCount(causes));
    };
    add(SaveProblem::Kind::InMemory, Text::tr("Edits are not saved. %1"));
    add(SaveProblem::Kind::Kept, Text::tr("Edits are kept on this computer until the sidecar can take them. %1"));
    add(SaveProblem::Kind::Unreadable, Text::tr("The sidecar is left as it is until it is mended or moved away. %1"));
    return lines.join('\n');
}

void SaveProblems::set(const Photo &photo, const std::optional<SaveProblem> &problem)
{
    const SaveProblem *old = find(photo);
    if (problem == (old ? std::optional(*old) : std::nullopt))
        return;
    if (!m_changed)
        m_changed.emplace();
    m_changed->push_back(photo);
    if (problem)
        m_problems.insert_or_assign(photo, *problem);
    else
        m_problems.erase(photo);
}

void SaveProblems::setMissing(const UnsavedStore &kept, bool missing)
{
    const bool hasChanged = missing ? m_missing.insert(kept).second : m_missing.erase(kept) > 0;
    if (hasChanged && !m_changed)
        m_changed.emplace();
}

void SaveProblems::follow(const FileChanges &changes)
{
    // All are taken out first, as one photo may have been given another's name.
    std::vector<std::pair<Photo, SaveProblem>> moving;
    for (const auto &[photo, problem] : m_problems)
        if (changes.affects(photo.path))
            moving.emplace_back(photo, problem);
    for (const auto &[photo, problem] : moving)
        set(photo, std::nullopt);
    for (const auto &[photo, problem] : moving) {
        if (changes.moved.contains(photo.path) && problem.isUnsaved())
            set(changes.after(photo), problem);
        else if (problem.kind == SaveProblem::Kind::Kept)
            setMissing({photo, problem.file}, true);
    }
}

void SaveProblems::strand(StrandedChanges changes)
{
    m_stranded.push_back(std::move(changes));
    if (!m_changed)
        m_changed.emplace();
}

void SaveProblems::saveStranded()
{
    for (StrandedChanges &stranded : std::exchange(m_stranded, {})) {
        noteSavingProgress();
        if (!stranded.save()) {
            m_stranded.push_back(std::move(stranded));
            continue;
        }
        setMissing(stranded.store, stranded.store.exists());
        if (!m_changed)
            m_changed.emplace();
    }
}

std::vector<Photo> SaveProblems::nextToRetry()
{
    constexpr std::size_t perFolder = 8;
    std::map<QString, std::vector<Photo>> folders;
    for (const auto &[photo, problem] : m_problems)
        if (problem.isUnsaved())
            folders[folderOf(photo.path)].push_back(photo);
    std::vector<Photo> next;
    for (const auto &[folder, photos] : folders)
        for (std::size_t index = 0; index < std::min(perFolder, photos.size()); ++index)
            next.push_back(photos[(m_retries * perFolder + index) % photos.size()]);
    ++m_retries;
    return next;
}

std::optional<std::vector<Photo>> SaveProblems::takeChanged()
{
    return std::exchange(m_changed, std::nullopt);
}

} // namespace calotype
