#pragma once

#include "pipeline/io/source.h"
#include "pipeline/library/photo_info.h"

#include <mutex>
#include <stop_token>

// Whole photos, upright and in 8-bit sRGB, that fit a box. None of this is for the main thread.
namespace calotype {

class Engine;
class Plan;
class Renderer;
struct Raster;

// As editHashOf(), but also of the files that the edit names, or the preset that a photo with no edit starts from.
// While it is 0, the file's preview will do.
Hash pictureHashOf(const Photo &photo, const Record &record);

// RGB, from the preview in the file. Null if it has none that can be used.
Bitmap embeddedThumbnail(const QString &path, QSize box);

// RGBA, as a rule with the operators at the raster's scale. Throws if it fails or is stopped.
Bitmap renderThumbnail(Renderer &renderer, const Plan &plan, const Raster &raster, const std::stop_token &stop);

// Renders one picture at a time.
class ThumbnailRenderer {
public:
    explicit ThumbnailRenderer(Engine &engine);
    ~ThumbnailRenderer();
    Q_DISABLE_COPY_MOVE(ThumbnailRenderer)

    // RGBA. Throws if it fails or is stopped.
    Bitmap render(const SourcePointer &source, const Record &record, QSize box, const std::stop_token &stop);

private:
    Engine &m_engine;
    std::mutex m_mutex;
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace calotype
