#include "pipeline/library/photo_mover.h"

#include "pipeline/library/file_groups.h"
#include "pipeline/library/sidecar_store.h"
#include "pipeline/library/undo_stack.h"

#include <QDir>
#include <QPointer>

namespace calotype {
namespace {

// A pair counts once.
int photosAmong(const PhotoMover::Paths &moved)
{
    QSet<QString> stems;
    for (const auto &[from, to] : moved)
        stems += withoutEnding(to);
    return int(stems.size());
}

} // namespace

PhotoMover::PhotoMover(JobQueue &jobs, SidecarStore &sidecars, UndoStack &undoStack)
    : m_sidecars(sidecars), m_undoStack(undoStack), m_lane(jobs, JobQueue::Priority::Files)
{
}

PhotoMover::~PhotoMover()
{
    cancel();
}

void PhotoMover::rename(const std::vector<PhotoMove> &plan)
{
    enqueue([this, plan] {
        carryOut(plan, [this](const Paths &moved, QStringList &) {
            addUndo(tr("Rename"), moved);
            return tr("%n photo(s) renamed", nullptr, photosAmong(moved));
        });
    });
}

void PhotoMover::move(const std::vector<Photo> &photos, const QString &folder)
{
    const auto proceed = [this, folder](const std::vector<PhotoMove> &plan, const QString &error) {
        if (!error.isEmpty()) {
            finish({}, {}, {error});
            return;
        }
        carryOut(plan, [this, plan, folder](const Paths &moved, QStringList &warnings) {
            addUndo(tr("Move to a folder"), moved);
            for (const PhotoMove &move : plan)
                if (move.isNumbered)
                    warnings += tr("“%1” is now “%2”, as its name was taken there")
                                    .arg(Photo{move.from}.name(), Photo{move.to}.name());
            return tr("Moved %n photo(s) to “%1”", nullptr, photosAmong(moved)).arg(QDir(folder).dirName());
        });
    };
    std::vector<PhotoHandle> handles;
    handles.reserve(photos.size());
    for (const Photo &photo : photos)
        handles.push_back(m_sidecars.handleOf(photo));
    enqueue([this, handles, folder, proceed] {
        std::vector<Photo> present;
        for (const PhotoHandle &handle : handles)
            if (!handle.isLost())
                present.push_back(handle.photo());
        m_lane.start([this, present, folder, proceed] {
            std::vector<PhotoMove> plan;
            const QString error = failureOf([&] { plan = planMoving(present, folder); });
            QMetaObject::invokeMethod(this, [proceed, plan, error] { proceed(plan, error); });
        });
    });
}

void PhotoMover::enqueue(std::function<void()> command)
{
    m_waiting.push_back(std::move(command));
    startNext();
}

void PhotoMover::startNext()
{
    if (m_waiting.empty() || std::exchange(m_isBusy, true))
        return;
    m_progress = std::make_shared<FileProgress>();
    const std::function<void()> command = std::move(m_waiting.front());
    m_waiting.pop_front();
    emit started();
    command();
}

void PhotoMover::carryOut(const std::vector<PhotoMove> &plan, const Ending &ending)
{
    Paths paths;
    for (const PhotoMove &move : plan)
        if (move.from != move.to)
            paths[move.from] = move.to;
    const auto work = [plan, progress = m_progress] { movePhotos(plan, *progress); };
    const auto then = [self = QPointer<PhotoMover>(this), paths, ending](const std::optional<Error> &error) {
        if (!self)
            return;
        if (error && error->kind() != Error::Kind::Cancelled) {
            self->finish({}, {}, {error->message()});
        } else if (error || paths.empty()) {
            self->finish({}, tr("Nothing was moved"), {});
        } else {
            QStringList warnings;
            const QString news = ending(paths, warnings);
            self->finish(paths, news, warnings);
        }
    };
    m_sidecars.move({paths, work, then});
}

void PhotoMover::finish(const Paths &moved, const QString &news, const QStringList &warnings)
{
    m_isBusy = false;
    emit finished(moved, news, warnings);
    startNext();
}

void PhotoMover::addUndo(const QString &name, const Paths &moved)
{
    Targets back;
    Targets forth;
    for (const auto &[from, to] : moved) {
        back.emplace_back(m_sidecars.handleOf({to}), from);
        forth.emplace_back(back.back().first, to);
    }
    UndoStack::Transaction(m_undoStack, name)
        .commit({.undo = [this, back] { send(back); }, .redo = [this, forth] { send(forth); }});
}

// The photos are looked up when their turn comes, as an earlier Undo may still be moving them.
void PhotoMover::send(const Targets &targets)
{
    enqueue([this, targets] {
        std::vector<PhotoMove> plan;
        QStringList gone;
        for (const auto &[handle, target] : targets) {
            const Photo photo = handle.photo();
            if (handle.isLost() || !QFileInfo::exists(photo.path))
                gone += noSuchFile(photo);
            else
                plan.push_back({photo.path, target, m_sidecars.identityOf(photo.path)});
        }
        if (plan.empty()) {
            finish({}, {}, gone);
            return;
        }
        carryOut(plan, [gone](const Paths &, QStringList &warnings) {
            warnings = gone;
            return QString();
        });
    });
}

} // namespace calotype
