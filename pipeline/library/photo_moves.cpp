#include "pipeline/library/photo_moves.h"

#include "pipeline/core/system.h"
#include "pipeline/core/text.h"
#include "pipeline/library/edit_files.h"
#include "pipeline/library/file_groups.h"
#include "pipeline/library/folder_set.h"
#include "pipeline/library/move_journal.h"
#include "pipeline/library/save_problems.h"
#include "pipeline/sidecar/layer_notes.h"
#include "pipeline/sidecar/pairs.h"

#include <QDir>

#include <filesystem>
#include <list>

namespace calotype {
namespace {

using namespace std::chrono_literals;

// Lists each folder once.
class Groups {
public:
    const FileGroup &of(const QString &path)
    {
        if (const QString folder = folderOf(path); m_folders.insert(folder).second)
            for (FileGroup &group : GroupedFolder::of(folder).groups)
                m_groups.emplace(group.stem, std::move(group));
        // A file that was opened by name need not end like a photo.
        const QString stem = withoutEnding(path);
        FileGroup &group = m_groups.try_emplace(stem, FileGroup{stem}).first->second;
        if (std::ranges::count(group.files, path, &FileGroup::File::path) == 0) {
            if (!QFileInfo(path).isFile())
                throw Error(noSuchFile({path}));
            group.files.push_back({path});
            // That of a hidden photo is not listed.
            std::set<Photo> withSidecars;
            std::ranges::copy(photosWithSidecarsIn(folderOf(path)), std::inserter(withSidecars, withSidecars.end()));
            if (isNameTaken(Photo{path}.sidecar()))
                withSidecars.insert(Photo{path});
            for (const Photo &named : withSidecars)
                if (named.path == path) {
                    group.files.back().sidecars += named.sidecar();
                    group.shared.removeAll(named.sidecar());
                }
        }
        return group;
    }

private:
    std::set<QString> m_folders;
    std::map<QString, FileGroup> m_groups; // By stem.
};

// What belongs to the stem and not to one file: IMG_1.xmp, a voice memo, a Live Photo's clip. It goes with the raw, or
// where there is none, with the last of the photos.
QStringList sharedGoingWith(const FileGroup &group, const QSet<QString> &going)
{
    QStringList shared = group.shared;
    bool isRawGoing = false;
    bool isAnyStaying = false;
    for (const FileGroup::File &file : group.files) {
        if (going.contains(file.path))
            isRawGoing |= isRawName(file.path);
        else if (isVideoName(file.path))
            shared << file.path << file.sidecars;
        else
            isAnyStaying = true;
    }
    return isRawGoing || !isAnyStaying ? shared : QStringList();
}

// `stemFor` gets the first file of each group, and its place from 0.
std::vector<PhotoMove> plan(const std::vector<Photo> &photos,
                            const std::function<QString(const QString &, int)> &stemFor)
{
    Groups groups;
    std::vector<const FileGroup *> order;
    QSet<const FileGroup *> seen;
    QSet<QString> going;
    for (const Photo &photo : photos) {
        const FileGroup &group = groups.of(photo.path);
        if (!seen.contains(&group))
            order.push_back(&group);
        seen += &group;
        std::vector<Photo> files;
        files.reserve(group.files.size());
        for (const FileGroup::File &file : group.files)
            files.push_back({file.path});
        going << photo.path << pairsAmong(files).value(photo.path, photo.path);
    }

    const auto isGoing = [&](const FileGroup::File &file) { return going.contains(file.path); };
    QStringList wanted;
    QSet<QString> leaving = going;
    for (const FileGroup *group : order) {
        wanted += stemFor(std::ranges::find_if(group->files, isGoing)->path, int(wanted.size()));
        for (const QString &path : sharedGoingWith(*group, going))
            leaving += path;
    }
    // Those that keep their names have the first claim to them.
    StemAllocator stems(leaving);
    for (std::size_t index = 0; index < order.size(); ++index)
        if (order[index]->stem == wanted[index])
            stems.reserve(wanted[index]);

    std::vector<PhotoMove> moves;
    for (std::size_t index = 0; index < order.size(); ++index) {
        const FileGroup &group = *order[index];
        const QString stem = group.stem == wanted[index] ? group.stem : stems.take(wanted[index]);
        for (const FileGroup::File &file : group.files)
            if (isGoing(file))
                moves.push_back(
                    {file.path, stem + group.tailOf(file.path), FileIdentity::of(file.path), stem != wanted[index]});
    }
    return moves;
}

// Those in which an edit may have one of the photos as a layer.
std::set<QString> foldersThatMayUse(const std::vector<PhotoMove> &moves)
{
    std::set<QString> sources;
    for (const PhotoMove &move : moves)
        sources.insert(folderOf(move.from));
    std::set<QString> folders;
    for (const QString &source : sources)
        for (const QString &folder : foldersWithLayersFrom(realPath(source)) + QStringList{source})
            folders.insert(realPath(folder));
    return folders;
}

// So that no other Calotype saves a sidecar meanwhile.
std::list<FolderLock> lockFolders(const std::vector<PhotoMove> &moves, std::set<QString> paths)
{
    constexpr std::size_t mostLocks = 256; // Each is an open file.
    std::map<FileId, QString> folders;
    for (const PhotoMove &move : moves)
        paths.insert(folderOf(move.to));
    for (const QString &folder : paths)
        if (const std::optional<FileId> id = fileId(folder); id && folders.size() < mostLocks)
            folders.emplace(*id, folder);
    std::list<FolderLock> locks;
    for (const auto &pair : folders)
        withErrorContext(pair.second, [&] { locks.emplace_back(pair.second, 5s); });
    return locks;
}

std::vector<FileMove> withSidecars(const std::vector<PhotoMove> &moves)
{
    Groups groups;
    QSet<QString> going;
    for (const PhotoMove &move : moves) {
        const FileIdentity now = FileIdentity::of(move.from);
        if (now.exists() && !now.isSameFile(move.file) && !haveSameSizeAndDate(now, move.file))
            throw Error(Text::tr("%1: another program has just renamed or changed it").arg(move.from));
        groups.of(move.from);
        going += move.from;
    }
    std::vector<FileMove> files;
    QSet<const FileGroup *> seen;
    int photo = 0;
    for (const PhotoMove &move : moves) {
        const FileGroup &group = groups.of(move.from);
        files.push_back({move.from, move.to, photo});
        for (const QString &path : std::ranges::find(group.files, move.from, &FileGroup::File::path)->sidecars)
            files.push_back({path, move.to + path.mid(move.from.size()), photo});
        if (!seen.contains(&group))
            for (const QString &path : sharedGoingWith(group, going))
                files.push_back({path, withoutEnding(move.to) + group.tailOf(path), photo});
        seen += &group;
        ++photo;
    }
    return files;
}

struct KeptMove {
    UnsavedStore from;
    UnsavedStore to;
    int photo;
};

std::vector<KeptMove> keptChangesOf(const std::vector<PhotoMove> &moves, const std::vector<FileMove> &files)
{
    // A virtual copy may have nothing but kept changes, and a sidecar's kept changes may not be listed.
    std::map<QString, std::set<int>> copies;
    for (const UnsavedStore &kept : UnsavedStore::list())
        copies[kept.photo().path].insert(kept.photo().copy);
    for (const FileMove &file : files)
        copies[moves[file.photo].from].insert({1, std::max(1, withoutEnding(file.from).section('.', -1).toInt())});

    std::vector<KeptMove> kept;
    for (int photo = 0; photo < int(moves.size()); ++photo)
        for (const int copy : copies[moves[photo].from])
            if (const UnsavedStore from({moves[photo].from, copy}); from.exists())
                kept.push_back({from, {{moves[photo].to, copy}, from.file()}, photo});
    return kept;
}

// Edits that stay, and have one of the photos as a layer, are added to the files, each as a move to its own name.
void redirectEdits(const std::vector<PhotoMove> &moves, const std::set<QString> &users, std::vector<FileMove> &files,
                   const FileProgress &progress)
{
    EditFiles edits;
    for (const PhotoMove &move : moves)
        edits.add(move.from, move.to);
    QSet<QString> going;
    for (FileMove &file : files) {
        progress.throwIfCancelled();
        file.contents = edits.rewritten(file.from, moves[file.photo].from, moves[file.photo].to);
        going << file.from << childPath(realPath(folderOf(file.from)), QFileInfo(file.from).fileName());
    }

    int photo = int(moves.size());
    const auto add = [&](const QString &sidecar, const QString &place) {
        progress.throwIfCancelled();
        if (going.contains(sidecar))
            return;
        if (const QByteArray contents = edits.withMovedLayers(sidecar, place); !contents.isEmpty())
            files.push_back({sidecar, sidecar, photo++, contents});
    };
    for (const QString &folder : users)
        for (const QString &name : QDir(folder).entryList({"*.xmp"}, QDir::Files | QDir::Hidden, QDir::Unsorted))
            add(childPath(folder, name), childPath(folder, name));
    for (const UnsavedStore &kept : UnsavedStore::list())
        for (const QString &part : kept.parts())
            add(part, kept.photo().path);
}

// Before anything is touched or copied.
void check(const std::vector<PhotoMove> &moves, const std::vector<FileMove> &files)
{
    // By identity, as a drive may ignore case.
    std::set<std::optional<FileId>> leaving;
    QStringList needed;
    for (const FileMove &file : files) {
        leaving.insert(fileId(file.from));
        needed += file.to;
        std::error_code noLink;
        if (std::filesystem::read_symlink(file.from.toStdString(), noLink).is_relative() && !noLink &&
            folderOf(file.from) != folderOf(file.to))
            throw Error(Text::tr("%1: it is a link, which would break in another folder").arg(file.from));
    }
    for (const PhotoMove &move : moves)
        needed += Photo{move.to}.sidecar();
    for (const QString &path : std::as_const(needed))
        if (isNameTaken(path) && !leaving.contains(fileId(path)))
            throw Error(Text::tr("%1: there is a file of this name already").arg(path));
}

} // namespace

std::vector<PhotoMove> planRenaming(const std::vector<Photo> &photos, const NamePattern &pattern, int firstNumber,
                                    const std::stop_token &stop)
{
    return plan(photos, [&](const QString &path, int place) {
        if (stop.stop_requested())
            throw Error(Text::tr("Cancelled"), Error::Kind::Cancelled);
        return childPath(folderOf(path), stemByPattern(pattern, path, firstNumber + place));
    });
}

std::vector<PhotoMove> planMoving(const std::vector<Photo> &photos, const QString &folder)
{
    const QString target = QDir::cleanPath(QFileInfo(folder).absoluteFilePath());
    return plan(photos, [&, id = fileId(target)](const QString &path, int) {
        return withoutEnding(fileId(folderOf(path)) == id ? path : childPath(target, QFileInfo(path).fileName()));
    });
}

void movePhotos(const std::vector<PhotoMove> &wanted, FileProgress &progress)
{
    std::vector<PhotoMove> moves = wanted;
    std::erase_if(moves, [](const PhotoMove &move) { return move.from == move.to; });
    if (moves.empty())
        return;
    const std::set<QString> users = foldersThatMayUse(moves);
    const std::list<FolderLock> locks = lockFolders(moves, users);
    std::vector<FileMove> files = withSidecars(moves);
    const std::vector<KeptMove> kept = keptChangesOf(moves, files);
    for (const auto &[from, to, photo] : kept)
        for (qsizetype part = 0; part < from.parts().size(); ++part)
            if (QFileInfo::exists(from.parts().at(part)))
                files.push_back({from.parts().at(part), to.parts().at(part), photo});
    check(moves, files);
    redirectEdits(moves, users, files, progress);
    std::set<std::pair<QString, QString>> routes;
    for (const PhotoMove &move : moves)
        routes.emplace(folderOf(move.from), folderOf(move.to));
    for (const auto &[from, to] : routes)
        noteMove(realPath(from), realPath(to));
    moveFiles(files, progress);

    for (const KeptMove &move : kept)
        move.from.setListed(false);
    for (const KeptMove &move : kept) {
        // A copy's date, which they are filed under, may have been rounded.
        if (const UnsavedStore now(move.to.photo()); now == move.to)
            now.setListed(true);
        else
            failureOf([&] { move.to.moveTo(now); });
    }
}

} // namespace calotype
