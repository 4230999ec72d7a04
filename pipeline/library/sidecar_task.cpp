#include "pipeline/library/sidecar_task.h"

#include "pipeline/core/error.h"
#include "pipeline/core/file_version.h"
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

void write(const SidecarTask &task, const FileIdentity &file, Result &result)
{
    const auto all = [&](Record &record) {
        for (const Record::Change &change : *task.changes)
            change(record);
    };
    const QString error = result.file == Result::File::Gone
                              ? Text::tr("%1: there is no such file").arg(task.photo.path)
                              : failureOf([&] { result.record = updateRecord(task.photo, all, lockTimeout); });
    result.version = versionOfFile(task.photo.sidecar());
    if (error.isEmpty())
        return;
    const UnsavedStore unsaved(task.photo, file);
    if (!task.changes->empty()) {
        const bool isKept = failureOf([&] { result.record = keepUnsaved(unsaved, all, task.lastRead); }).isEmpty();
        result.problem = {isKept ? Kind::Kept : Kind::InMemory, error, file};
    } else if (unsaved.exists()) {
        unsaved.setListed(true);
        result.problem = {Kind::Kept, error, file};
    } else if (result.file == Result::File::Present) {
        read(task.photo, result); // Another Calotype has saved the changes.
    }
}

} // namespace

SidecarTask::Result SidecarTask::run() const
{
    Result result;
    const auto locate = [&] {
        const FileIdentity now = FileIdentity::of(photo.path);
        if (tracked && !tracked->isGone && !now.isSameFile(tracked->identity))
            result.file = Result::File::Displaced;
        else if (tracked && !now.exists())
            result.file = Result::File::Gone;
        else if (now.exists())
            result.listing = {folderOf(photo.path), FileIdentity::of(folderOf(photo.path)), {{photo.path, now}}};
        return result.file == Result::File::Gone ? tracked->identity : now;
    };
    if (!changes) {
        // In this order, a sidecar that has just been renamed with its photo is never taken for an empty one.
        read(photo, result);
        locate();
    } else if (const FileIdentity file = locate(); result.file != Result::File::Displaced) {
        write(*this, file, result);
        noteSavingProgress();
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
