#include "pipeline/library/sidecar_task.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_identity.h"
#include "pipeline/core/shutdown.h"
#include "pipeline/core/text.h"

namespace calotype {
namespace {

using namespace std::chrono_literals;
using Result = SidecarTask::Result;
using Kind = SaveProblem::Kind;

// Everything else that the store has to do waits meanwhile.
constexpr std::chrono::milliseconds lockTimeout = 2s;

void read(const Photo &photo, Result &result)
{
    const UnsavedStore unsaved(photo);
    const QString error = failureOf([&] { result.record = readRecord(photo); });
    if (unsaved.exists()) {
        result.problem = {Kind::Kept, error, unsaved.file()};
        if (!error.isEmpty())
            failureOf([&] { result.record = unsaved.wanted(); });
    } else if (!error.isEmpty()) {
        result.problem = {Kind::Unreadable, error};
    }
}

Result::File locate(const SidecarTask &task, const FileIdentity &now)
{
    const std::optional<FileTracker::File> &tracked = task.tracked;
    if (!tracked)
        return Result::File::Present;
    if (tracked->isGone ? tracked->isSupersededBy(now) : !now.isSameFile(tracked->identity))
        return Result::File::Displaced;
    if (!now.exists())
        return Result::File::Gone;
    return task.owner.exists() && !haveSameSizeAndDate(now, task.owner) ? Result::File::Displaced
                                                                        : Result::File::Present;
}

void write(const SidecarTask &task, const FileIdentity &file, Result &result)
{
    const Photo &photo = task.photo;
    const UnsavedStore unsaved(photo, file);
    const FileIdentity sidecar = FileIdentity::of(photo.sidecar());
    const bool isDisputed = sidecar.exists() && (sidecar == task.disputed || unsaved.isDisputed(sidecar));
    const auto all = [&](Record &record) {
        for (const Record::Change &change : *task.changes)
            change(record);
    };
    // Files may be renamed while the folder's lock is waited for.
    const auto isDisplaced = [&] { return locate(task, FileIdentity::of(photo.path)) == Result::File::Displaced; };
    const auto allIfInPlace = [&](Record &record) {
        all(record);
        if (isDisplaced())
            throw Error(noSuchFile(photo));
    };
    QString error;
    if (result.file == Result::File::Gone)
        error = noSuchFile(photo);
    else if (isDisputed)
        error = Text::tr("%1: it may belong to another photo, so it is not written until it is moved or changed")
                    .arg(photo.sidecar());
    else
        error = failureOf([&] { result.record = updateRecord(photo, allIfInPlace, lockTimeout); });
    result.version = versionOfFile(photo.sidecar());
    if (error.isEmpty())
        return;
    if (isDisplaced()) {
        result.file = Result::File::Displaced;
    } else if (!task.changes->empty()) {
        const bool isKept = failureOf([&] { result.record = keepUnsaved(unsaved, all, task.lastRead); }).isEmpty();
        result.problem = {isKept ? Kind::Kept : Kind::InMemory, error, file};
    } else if (unsaved.exists()) {
        unsaved.setListed(true);
        result.problem = {Kind::Kept, error, file};
    } else if (result.file == Result::File::Present) {
        read(photo, result); // Another Calotype has saved the changes.
    }
    if (isDisputed && unsaved.exists())
        unsaved.setDisputed(sidecar);
}

} // namespace

SidecarTask::Result SidecarTask::run() const
{
    Result result;
    // In this order, a sidecar that has just been renamed with its photo is never taken for an empty one.
    if (!changes)
        read(photo, result);
    const FileIdentity now = FileIdentity::of(photo.path);
    result.file = locate(*this, now);
    if (changes && result.file != Result::File::Displaced) {
        write(*this, tracked && result.file == Result::File::Gone ? tracked->identity : now, result);
        noteSavingProgress();
    }
    if (result.file == Result::File::Present && now.exists()) {
        result.listing = {folderOf(photo.path), FileIdentity::of(folderOf(photo.path))};
        result.listing.add(photo, now);
    }
    return result;
}

std::map<UnsavedStore, std::optional<UnsavedStore>> findMissingPhotos(const std::set<UnsavedStore> &missing,
                                                                      const std::map<quint64, QString> &paths)
{
    std::map<UnsavedStore, std::optional<UnsavedStore>> found;
    for (const UnsavedStore &kept : missing) {
        const auto elsewhere = paths.find(kept.file().inode);
        if (!kept.exists()) {
            found.emplace(kept, std::nullopt);
        } else if (const UnsavedStore present(kept.photo()); present == kept) {
            found.emplace(kept, present);
        } else if (elsewhere != paths.end()) {
            // Not the device, whose number may differ after a restart.
            const UnsavedStore moved({elsewhere->second, kept.photo().copy});
            if (moved.file().size == kept.file().size && moved.file().date == kept.file().date &&
                failureOf([&] { kept.moveTo(moved.photo()); }).isEmpty())
                found.emplace(kept, moved);
        }
    }
    return found;
}

} // namespace calotype
