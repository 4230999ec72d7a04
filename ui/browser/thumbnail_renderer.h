#pragma once

#include "pipeline/io/source.h"
#include "pipeline/library/entry.h"

#include <QImage>

#include <mutex>
#include <stop_token>

// Pictures of whole photos, upright and in sRGB, that fit a box. All of this is for threads other than the window's.
namespace calotype {

class Engine;
class Renderer;

// From the preview in the file. Null if it has none that can be used.
QImage embeddedThumbnail(const QString &path, QSize box);

// Renders one picture at a time, with the operators at the picture's scale.
class ThumbnailRenderer {
public:
    explicit ThumbnailRenderer(Engine &engine);
    ~ThumbnailRenderer();
    Q_DISABLE_COPY_MOVE(ThumbnailRenderer)

    // Throws if it fails or is stopped.
    QImage render(const SourcePointer &source, const Record &record, QSize box, const std::stop_token &stop);

private:
    Engine &m_engine;
    std::mutex m_mutex;
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace calotype
