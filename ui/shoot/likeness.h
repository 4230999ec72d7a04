#pragma once

#include "pipeline/edit/record.h"
#include "pipeline/io/source.h"

#include <QImage>

#include <mutex>
#include <stop_token>

// Pictures of whole photos, upright and in sRGB, that fit a box. All of this is for threads other than the window's.
namespace calotype {

class Engine;
class Renderer;

// Tells one edit from another. It is 0 while no step is in force.
Hash lookOf(const Record &record);
// Only its history, which spares reading the photo's metadata. A sidecar that cannot be read counts as none.
Record editRecordOf(const Photo &photo);

// From the preview in the file. Null if it has none that can be used.
QImage embeddedLikeness(const QString &path, QSize box);

// Renders one picture at a time, with the operators at the picture's scale.
class LikenessRenderer {
public:
    explicit LikenessRenderer(Engine &engine);
    ~LikenessRenderer();
    Q_DISABLE_COPY_MOVE(LikenessRenderer)

    // Throws if it fails or is stopped.
    QImage render(const SourcePointer &source, const Record &record, QSize box, const std::stop_token &stop);

private:
    Engine &m_engine;
    std::mutex m_mutex;
    std::unique_ptr<Renderer> m_renderer;
};

} // namespace calotype
