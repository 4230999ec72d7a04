#pragma once

#include "pipeline/library/job_queue.h"
#include "pipeline/library/thumbnail_renderer.h"

#include <map>

namespace calotype {

class PhotoOpener;

// Previews at the editor's size of the photos that may be opened next, to show until their own frames come.
//
// A photo that the opener has decoded is rendered with its edit. One that it has not yet reached gets the camera's
// preview, which keeps up with a pace that decoding cannot.
class PreviewPrefetcher : public QObject {
    Q_OBJECT

public:
    PreviewPrefetcher(JobQueue &jobs, ThumbnailRenderer &renderer, const PhotoOpener &opener);
    ~PreviewPrefetcher() override;

    // Most urgent first, in place of those wanted so far. `inEditor` is not rendered: the pipes do that.
    void want(std::vector<Photo> photos, QSize room, const Photo &inEditor);
    Bitmap imageOf(const Photo &photo) const; // In sRGB, or null.
    // The file or its edit has changed.
    void renew(const Photo &photo);

signals:
    void improved();

private:
    enum class Stage { Nothing, Previewed, Rendered };
    struct Item {
        Bitmap image{};
        Stage begun = Stage::Nothing;
        Stage shown = Stage::Nothing;
        std::stop_source stop{};
    };

    void dispatch();
    void start(const Photo &photo, Stage stage, bool &isRunning, std::function<Bitmap(const std::stop_token &)> make);

    ThumbnailRenderer &m_renderer;
    const PhotoOpener &m_opener;
    std::vector<Photo> m_wanted;
    QSize m_room;
    Photo m_inEditor;
    std::map<Photo, Item> m_items;
    bool m_isPreviewing = false;
    bool m_isRendering = false;
    JobQueue::Lane m_lane;
};

} // namespace calotype
