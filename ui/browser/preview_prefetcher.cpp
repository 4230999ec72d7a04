#include "ui/browser/preview_prefetcher.h"

#include "pipeline/core/error.h"
#include "pipeline/library/photo_opener.h"

namespace calotype {

PreviewPrefetcher::PreviewPrefetcher(ThumbnailRenderer &renderer, const PhotoOpener &opener)
    : m_renderer(renderer), m_opener(opener)
{
    m_workers.setMaxThreadCount(2);
    connect(&opener, &PhotoOpener::finished, this, &PreviewPrefetcher::dispatch);
}

PreviewPrefetcher::~PreviewPrefetcher()
{
    want({}, {}, {});
}

void PreviewPrefetcher::want(std::vector<Photo> photos, QSize room, const Photo &inEditor)
{
    m_wanted = std::move(photos);
    m_room = room;
    m_inEditor = inEditor;
    for (auto &[photo, held] : m_held)
        if (std::ranges::find(m_wanted, photo) == m_wanted.end())
            held.stop.request_stop();
    std::erase_if(m_held, [](const auto &pair) { return pair.second.stop.stop_requested(); });
    dispatch();
}

QImage PreviewPrefetcher::imageOf(const Photo &photo) const
{
    return m_held.contains(photo) ? m_held.at(photo).image : QImage();
}

void PreviewPrefetcher::renew(const Photo &photo)
{
    if (auto old = m_held.extract(photo)) {
        old.mapped().stop.request_stop();
        dispatch();
    }
}

void PreviewPrefetcher::dispatch()
{
    for (const Photo &photo : m_wanted) {
        const Stage begun = m_held[photo].begun;
        const SourcePointer source = m_opener.sourceOf(photo.path);
        if (!source && begun == Stage::Nothing && !m_isPreviewing) {
            start(photo, Stage::Previewed, m_isPreviewing, [photo, room = m_room](const std::stop_token &) {
                return editHashOf(editRecordOf(photo)) == 0 ? embeddedThumbnail(photo.path, room) : QImage();
            });
        } else if (source && begun != Stage::Rendered && !m_isRendering && photo != m_inEditor) {
            start(photo, Stage::Rendered, m_isRendering,
                  [this, photo, source, room = m_room](const std::stop_token &stop) {
                      return m_renderer.render(source, editRecordOf(photo), room, stop);
                  });
        }
    }
}

void PreviewPrefetcher::start(const Photo &photo, Stage stage, bool &isRunning,
                              std::function<QImage(const std::stop_token &)> make)
{
    Held &held = m_held.at(photo);
    held.begun = stage;
    isRunning = true;
    m_workers.start([this, photo, stage, &isRunning, make = std::move(make), stop = held.stop.get_token()] {
        QImage image;
        failureOf([&] { image = make(stop); }); // The editor meets it too, and reports it.
        QMetaObject::invokeMethod(this, [this, photo, stage, &isRunning, image, stop] {
            isRunning = false;
            if (!stop.stop_requested() && !image.isNull() && m_held.at(photo).shown < stage) {
                m_held.at(photo).image = image;
                m_held.at(photo).shown = stage;
                emit improved();
            }
            dispatch();
        });
    });
}

} // namespace calotype
