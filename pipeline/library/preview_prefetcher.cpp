#include "pipeline/library/preview_prefetcher.h"

#include "pipeline/core/error.h"
#include "pipeline/library/photo_opener.h"

namespace calotype {

PreviewPrefetcher::PreviewPrefetcher(JobQueue &jobs, ThumbnailRenderer &renderer, const PhotoOpener &opener)
    : m_renderer(renderer), m_opener(opener), m_lane(jobs, JobQueue::Priority::Previews, 2)
{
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
    for (auto &[photo, item] : m_items)
        if (std::ranges::find(m_wanted, photo) == m_wanted.end())
            item.stop.request_stop();
    std::erase_if(m_items, [](const auto &pair) { return pair.second.stop.stop_requested(); });
    dispatch();
}

Bitmap PreviewPrefetcher::imageOf(const Photo &photo) const
{
    return m_items.contains(photo) ? m_items.at(photo).image : Bitmap();
}

void PreviewPrefetcher::renew(const Photo &photo)
{
    if (auto old = m_items.extract(photo)) {
        old.mapped().stop.request_stop();
        dispatch();
    }
}

void PreviewPrefetcher::dispatch()
{
    for (const Photo &photo : m_wanted) {
        const Stage begun = m_items[photo].begun;
        const SourcePointer source = m_opener.sourceOf(photo.path);
        if (!source && begun == Stage::Nothing && !m_isPreviewing) {
            start(photo, Stage::Previewed, m_isPreviewing, [photo, room = m_room](const std::stop_token &) {
                return pictureHashOf(photo, editRecordOf(photo)) == 0 ? embeddedThumbnail(photo.path, room) : Bitmap();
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
                              std::function<Bitmap(const std::stop_token &)> make)
{
    Item &item = m_items.at(photo);
    item.begun = stage;
    isRunning = true;
    m_lane.start([this, photo, stage, &isRunning, make = std::move(make), stop = item.stop.get_token()] {
        Bitmap image;
        failureOf([&] { image = make(stop); }); // The editor meets it too, and reports it.
        QMetaObject::invokeMethod(this, [this, photo, stage, &isRunning, image, stop] {
            isRunning = false;
            if (!stop.stop_requested() && !image.isNull() && m_items.at(photo).shown < stage) {
                m_items.at(photo).image = image;
                m_items.at(photo).shown = stage;
                emit improved();
            }
            dispatch();
        });
    });
}

} // namespace calotype
