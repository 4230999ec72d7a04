#pragma once

#include "pipeline/library/preview_prefetcher.h"
#include "pipeline/library/thumbnails.h"

namespace calotype {

class PhotoLoader;
class Shoot;

// Keeps a shoot's thumbnails up to date, and gets the photos around the current one ready.
class ShootPreviews : public QObject {
    Q_OBJECT

public:
    ShootPreviews(JobQueue &jobs, Engine &engine, Shoot &shoot, PhotoLoader &loader);

    Thumbnails &thumbnails() { return m_thumbnails; }
    // The best that there is at once, in sRGB. Null if there is none yet.
    Bitmap placeholderFor(const Photo &photo) const;
    // Decodes `needed`, and the current photo's neighbours too if it `looksAhead`, and renders them to fit `room`.
    void prepare(std::vector<Photo> needed, bool looksAhead, QSize room, const Photo &inEditor);

signals:
    void improved();
    // A file that had been decoded, or had failed to be, has changed since.
    void replaced(const QString &path);

private:
    Shoot &m_shoot;
    PhotoLoader &m_loader;
    int m_row = 0;
    int m_direction = 1; // Of the last move.
    ThumbnailRenderer m_renderer;
    Thumbnails m_thumbnails;
    PreviewPrefetcher m_prefetcher;
};

} // namespace calotype
