#pragma once

#include "pipeline/library/job_queue.h"
#include "pipeline/library/thumbnail_cache.h"
#include "pipeline/library/thumbnail_renderer.h"

#include <map>
#include <set>

namespace calotype {

class PhotoOpener;

// Makes the thumbnails that are wanted, in the background, and keeps the latest ones in memory.
//
// Fetching one from the disk cache or the file's own preview is quick, and several run at once. Rendering one, for a
// photo that is edited or has no preview, is slow: it is done one at a time, and only while the editor is idle.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    // `opener` lends the photos that it has decoded.
    Thumbnails(JobQueue &jobs, ThumbnailRenderer &renderer, const PhotoOpener &opener);
    ~Thumbnails() override;

    // Most urgent first, in place of those wanted so far, for cells of so many device pixels.
    void want(std::vector<Photo> photos, int cellSide);
    // In sRGB. Null until there is one.
    Bitmap imageOf(const Photo &photo) const;
    // The file or its edit has changed. The old thumbnail stays until there is a new one.
    void renew(const Photo &photo);
    void clear();
    void setEditorBusy(bool busy);

signals:
    void changed();
    void undecodable(const calotype::Photo &photo, const QString &cause);

private:
    enum class Need { Fetching, Rendering, Nothing };
    struct Item {
        Bitmap image;
        Need need = Need::Fetching;
        int edge = 0;
        quint64 lastWanted = 0;
        bool isOutdated = true; // Since the job that is running began, which may have been before clear().
    };
    struct Result {
        Bitmap image{};
        Need need = Need::Nothing;
        QString error{};
    };

    void dispatch();
    void fetch(const Photo &photo, int edge, bool hasPicture);
    void render(const Photo &photo, int edge, SourcePointer source);
    void deliver(const Photo &photo, int edge, const Result &result);
    void receive(const Photo &photo, int edge, const Result &result);
    void evict();

    ThumbnailRenderer &m_renderer;
    const PhotoOpener &m_opener;
    ThumbnailCache m_cache;
    std::map<Photo, Item> m_items;
    std::vector<Photo> m_wanted;
    quint64 m_round = 0; // Counts the calls of want().
    int m_edge = 0;
    bool m_isEditorBusy = false;
    std::set<Photo> m_fetching;
    std::set<Photo> m_rendering;
    std::stop_source m_closing;
    JobQueue::Lane m_fetchers;
    JobQueue::Lane m_renderers;
};

} // namespace calotype
