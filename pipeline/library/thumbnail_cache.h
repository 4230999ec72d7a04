#pragma once

#include "pipeline/core/bitmap.h"
#include "pipeline/core/hash.h"

#include <atomic>

namespace calotype {

// RGB thumbnails on the disk. When they grow past the limit, those unused for longest go. Any thread may use it.
class ThumbnailCache {
public:
    static constexpr qint64 usualLimit = qint64(512) << 20;

    explicit ThumbnailCache(QString folder = usualFolder(), qint64 mostBytes = usualLimit);
    static QString usualFolder();

    Bitmap find(Hash key) const; // Null if it is not there.
    // A failure costs only the time to make the thumbnail again.
    void store(Hash key, const Bitmap &image);

private:
    QString pathOf(Hash key) const;
    void trim() const;

    QString m_folder;
    qint64 m_mostBytes;
    std::atomic<qint64> m_sinceTrim;
};

} // namespace calotype
