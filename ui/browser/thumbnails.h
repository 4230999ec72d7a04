#pragma once

#include "ui/browser/thumbnail_files.h"
#include "ui/browser/thumbnail_renderer.h"

#include <QThreadPool>

#include <map>
#include <set>

namespace calotype {

class PhotoOpener;

// Makes the thumbnails that are wanted, in the background, and keeps the latest ones in memory.
//
// Fetching one from the disk cache or the file's own preview is quick, and has threads of its own. Rendering one, for a
// photo that is edited or has no preview, is slow: it is done one at a time, and only while the editor is idle.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    // `opener` lends the photos that it has decoded.
    Thumbnails(ThumbnailRenderer &renderer, const PhotoOpener &opener);
    ~Thumbnails() override;

    // Most urgent first, in place of those wanted so far, for cells of so many device pixels.
    void want(std::vector<Photo> photos, int cellSide);
    // In sRGB. Null until there is one.
    QImage imageOf(const Photo &photo) const;
    // The file or its edit has changed. The old thumbnail stays until there is a new one.
    void renew(const Photo &photo);
    void clear();
    void setEditorBusy(bool busy);

signals:
    void changed();
    void undecodable(const calotype::Photo &photo, const QString &cause);

private:
    enum class Need { Fetching, Rendering, Nothing };
    struct Held {
        QImage image;
        Need need = Need::Fetching;
        int edge = 0;
        quint64 lastWanted = 0;
        bool isOutdated = false; // Since the job that is running began.
    };
    struct Made {
        QImage image{};
        Need need = Need::Nothing;
        QString trouble{};
    };

    void dispatch();
    void fetch(const Photo &photo, int edge, bool hasPicture);
    void render(const Photo &photo, int edge, SourcePointer source);
    void deliver(const Photo &photo, int edge, const Made &made);
    void receive(const Photo &photo, int edge, const Made &made);
    void evict();

    ThumbnailRenderer &m_renderer;
    const PhotoOpener &m_opener;
    ThumbnailFiles m_files;
    std::map<Photo, Held> m_held;
    std::vector<Photo> m_wanted;
    quint64 m_round = 0; // Counts the calls of want().
    int m_edge = 0;
    bool m_isEditorBusy = false;
    std::set<Photo> m_fetching;
    std::set<Photo> m_rendering;
    std::stop_source m_closing;
    QThreadPool m_fetchers;
    QThreadPool m_renderers;
};

} // namespace calotype
