#include "pipeline/operators/light/guided.h"

#include "pipeline/operators/blur/grid.h"

namespace calotype {

Image guidedLines(const Context &context, const GuidedFilter &filter,
                  const std::function<std::pair<Image, Image>()> &inputs)
{
    Queue &queue = context.queue();
    const Raster preview = context.previewRaster();
    const QRect cells = blur::cellsUnder(preview.bounds(), Direction::Both).adjusted(1, 1, -1, -1);
    const Statistic lines = context.shared(filter.name, 0, [&] {
        const auto [guide, target] = inputs();
        const Image moments = blur::shrunk(
            queue, queue.compute({"guided", "moments"}, preview.bounds(), 4, guide, target), cells, Direction::Both);
        std::vector<float> mean(2 * cells.width() * cells.height());
        for (const double window : filter.windows) {
            const double sigma = window * std::max(cells.width(), cells.height());
            const Image fitted = queue.compute({"guided", "fit_lines"}, cells, 2,
                                               gaussianBlur(queue, moments, cells, sigma), filter.edge * filter.edge);
            const std::vector<float> smooth = queue.download(gaussianBlur(queue, fitted, cells, sigma));
            for (std::size_t index = 0; index < mean.size(); ++index)
                mean[index] += smooth[index] / float(filter.windows.size());
        }
        return mean;
    });
    return blur::enlarged(queue, lines.imageOn(queue, cells), context.rect(),
                          blur::cellSize * context.scale() / preview.scale, Direction::Both);
}

Image toneLines(const Context &context, const GuidedFilter &filter, const Image &in)
{
    return guidedLines(context, filter, [&] {
        const Image tones = context.queue().compute({"light", "tones"}, in.rect(), 1, in);
        return std::pair(tones, tones);
    });
}

} // namespace calotype
