#pragma once

#include "pipeline/compute/planes.h"
#include "pipeline/core/raster.h"
#include "pipeline/engine/notes.h"

namespace calotype {

class Evaluator;
class Plan;
struct Development;
struct Source;

// Whole-image data, the same in every tile, zoom and export.
struct Statistic {
    Hash key = 0;
    std::shared_ptr<const std::vector<float>> values;

    float operator[](std::size_t index) const { return (*values)[index]; }
    // The values on the device, uploaded once for all tiles.
    Buffer on(Queue &queue) const
    {
        return queue.table(key, [this] { return *values; });
    }
    // The same, for values that Queue::download() took from an image on `rect`.
    Image imageOn(Queue &queue, const QRect &rect) const;
};

// A statistic that is made from an image, of which any part needs only that part of the preview.
struct Piecewise {
    std::function<Image()> piece; // The image where the context's rect() is, which is then a part of previewRaster().
    // From the whole image, at any scale of the context. If it is null, the image's planes are the statistic.
    std::function<std::vector<float>(const Image &whole)> compute{};
    int cell = 1;   // How many of the preview's pixels one of the image's is wide.
    int margin = 0; // How far from the edge of rect() a piece may be wrong.
};

// What the engine lends an operator for one call of render().
class Context {
public:
    Context(Evaluator &evaluator, int step, const Region &region, Image alpha);

    Queue &queue() const;
    const Source &source() const;
    const Development &development() const;
    // The pixels to render.
    const QRect &rect() const { return m_region.rect; }
    // Pixels here for each pixel of the full-size picture. Sizes in settings are to be multiplied by it.
    double scale() const { return m_region.scale; }
    // The whole of the operator's input at this scale, and at the scale on which statistics are computed.
    Raster raster() const;
    Raster previewRaster() const;
    // Where a point of the input lies in the upright source, both at scale 1.
    QPointF toSource(QPointF point) const;
    QPointF fromSource(QPointF point) const;

    // Whether the input may lack a costly step. What is made from it must then not outlast this call.
    bool mayBeRough() const;

    // Straight alpha on the input's rectangle; null if the picture is opaque. It passes through unless it is set.
    const Image &alpha() const { return m_alpha; }
    void setAlpha(Image alpha) { m_alpha = std::move(alpha); }

    // The mask's coverage, one plane from 0 to 1; null if there is none. An operator gets it on rect(). The step that
    // moves a mask gets it as it lies at the mask's place, to which toMask() takes a point at scale 1.
    Image mask() { return mask(rect()); }
    Image mask(const QRect &rect); // For an operator that reads around rect().
    Hash maskHash() const;         // For a statistic that depends on it.
    QPointF toMask(QPointF point) const;

    // Runs the kernel `name` of kernels/NAME.cl into a new RGB image on rect().
    template <typename... Values>
    Image map(const char *name, const Values &...values) const
    {
        return queue().compute({name, name}, rect(), 3, values...);
    }

    // A whole-image statistic. `compute` is only ever called while the operator renders the whole of previewRaster(),
    // so it can use render()'s input and whatever was made from it. At any other time the result of that pass is
    // returned, once the preview pipe has published it or this thread has run the pass itself. So render() must ask
    // for a statistic at the preview's scale if it does at any. `settings` is the hash of the settings that it uses.
    Statistic shared(const char *name, Hash settings, const std::function<std::vector<float>()> &compute) const;
    // The same, but if the preview does not fit the memory, it is rendered in tiles.
    Statistic shared(const char *name, Hash settings, const Piecewise &piecewise) const;
    // One that needs no preview, as `compute` gives the same in any context.
    Statistic measured(const char *name, Hash settings, const std::function<std::vector<float>()> &compute) const;

    // Renders any other part of the operator's input, such as samples at full size for a statistic.
    Picture fetch(const Region &region) const;
    // Renders part of another picture.
    Picture fetch(const Plan &plan, const Region &region) const;

    // Says that something could not be rendered. The window shows a warning; an export fails here.
    void report(const QString &problem);
    // Tells the window how large the thing is that the operator lays on the picture, so that it can draw handles.
    void noteExtent(QSizeF size);
    const Notes &notes() const { return m_notes; }

private:
    struct Wanted;

    int before() const;
    Hash keyOf(const char *name, Hash settings) const;
    std::vector<float> gathered(Hash key, const Piecewise &piecewise) const;

    Evaluator &m_evaluator;
    int m_step;
    Region m_region;
    Image m_alpha;
    Notes m_notes;
    Wanted *m_wanted = nullptr; // While the operator runs only for a piece of a statistic.
};

} // namespace calotype
