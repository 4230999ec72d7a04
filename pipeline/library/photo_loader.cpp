#include "pipeline/library/photo_loader.h"

#include "pipeline/library/document.h"
#include "pipeline/sidecar/camera_presets.h"

#include <QFileInfo>

namespace calotype {

void followSidecars(Document &document, const SidecarStore &sidecars)
{
    QObject::connect(&sidecars, &SidecarStore::changed, &document,
                     [&document](const Photo &photo, const Record &record) {
                         if (photo == document.photo())
                             document.adopt(historyFor(record, *document.source()));
                     });
}

PhotoLoader::PhotoLoader(JobQueue &jobs, Document &document, SidecarStore &sidecars)
    : m_document(document), m_sidecars(sidecars), m_opener(jobs)
{
    connect(&m_opener, &PhotoOpener::finished, this, [this](const QString &path) {
        if (m_opening && m_opening->path == path)
            proceed();
    });
    connect(&document, &Document::userEdited, this, [this](const History &before) {
        m_sidecars.changeHistory(m_document.photo(), before, m_document.history());
    });
    connect(&sidecars, &SidecarStore::historyMissing, this, [this](const Photo &photo) {
        // Unless it has been moved away with its photo.
        if (photo == m_document.photo() &&
            m_document.history().steps().size() > camera_presets::stepsIn(m_document.history()) &&
            QFileInfo::exists(photo.path))
            m_sidecars.changeHistory(photo, m_document.history(), m_document.history());
    });
    // Closing it ends any gesture, and its last changes are still saved under the old name, from which they move on.
    connect(&sidecars, &SidecarStore::aboutToFollow, this, [this](const FileChanges &changes) {
        if (changes.affects(m_document.photo().path))
            switchTo({}, {}, 1);
    });
    connect(&sidecars, &SidecarStore::followed, this, [this](const FileChanges &changes) {
        for (const auto &[from, to] : changes.moved)
            m_opener.forget(to);
        for (const auto &[path, file] : changes.lost)
            m_opener.forget(path);
        // What has been decoded and the record that is on its way may be of two photos.
        if (const Photo opening = m_opening.value_or(Photo()); changes.lost.contains(opening.path))
            open(opening);
        else if (changes.moved.contains(opening.path))
            cancel();
    });
    followSidecars(document, sidecars);
}

void PhotoLoader::open(const Photo &photo)
{
    setOpening(photo);
    proceed();
}

void PhotoLoader::cancel()
{
    setOpening(std::nullopt);
}

void PhotoLoader::close()
{
    if (m_document.isOpen())
        switchTo({}, {}, 1);
    cancel();
}

void PhotoLoader::expect(const QStringList &paths)
{
    m_expected = paths;
    tellOpener();
}

void PhotoLoader::proceed()
{
    const Photo photo = m_opening.value();
    if (const QString failure = m_opener.failureFor(photo.path); !failure.isEmpty()) {
        cancel();
        emit openingFailed(photo, failure);
    } else if (const SourcePointer source = m_opener.sourceOf(photo.path)) {
        m_sidecars.load(photo, [this, photo, source, request = m_request](const Record &record) {
            if (request != m_request)
                return;
            switchTo(source, historyFor(record, *source), photo.copy);
            if (request == m_request)
                cancel();
        });
    }
}

void PhotoLoader::switchTo(const SourcePointer &source, const History &history, int copy)
{
    emit aboutToSwitch();
    m_sidecars.saveNow();
    m_document.open(source, history, copy);
    m_sidecars.watch(m_document.photo());
}

void PhotoLoader::setOpening(const std::optional<Photo> &photo)
{
    ++m_request;
    const bool wasOpening = std::exchange(m_opening, photo).has_value();
    tellOpener();
    if (wasOpening != isOpening())
        emit openingChanged();
}

void PhotoLoader::tellOpener()
{
    QStringList paths{m_opening.value_or(Photo()).path};
    paths << m_expected << m_document.photo().path;
    paths.removeAll({});
    m_opener.want(paths);
}

} // namespace calotype
