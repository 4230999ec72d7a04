#include "pipeline/operators/light/guided.h"

#include "pipeline/operators/blur/grid.h"

namespace calotype {

Image GuidedFit::on(const Context &context) const
{
    Queue &queue = context.queue();
    const Raster preview = context.previewRaster();
    const QRect cells = blur::cellsUnder(preview.bounds(), Direction::Both).adjusted(1, 1, -1, -1);
    const auto shrunk = [&] { return blur::shrunk(queue, moments(), cells, Direction::Both); };
    const auto fitted = [&](const Image &coarse) {
        std::vector<float> mean;
        for (const double window : windows) {
            const double sigma = window * std::max(cells.width(), cells.height());
            const Image solved = solve(gaussianBlur(queue, coarse, cells, sigma).cropped(cells));
            const std::vector<float> smooth = queue.download(gaussianBlur(queue, solved, cells, sigma));
            mean.resize(smooth.size());
            for (std::size_t index = 0; index < mean.size(); ++index)
                mean[index] += smooth[index] / float(windows.size());
        }
        return mean;
    };
    const Statistic coefficients =
        context.shared(name, settings, {shrunk, fitted, blur::cellSize, margin + blur::gridMargin(0)});
    return blur::enlarged(queue, coefficients.imageOn(queue, cells), context.rect(),
                          blur::cellSize * context.scale() / preview.scale, Direction::Both);
}

Image guidedLines(const Context &context, const GuidedFilter &filter,
                  const std::function<std::pair<Image, Image>()> &inputs)
{
    Queue &queue = context.queue();
    const auto moments = [&] {
        const auto [guide, target] = inputs();
        return queue.compute({"guided", "moments"}, context.rect(), 4, guide, target);
    };
    const auto solve = [&](const Image &means) {
        return queue.compute({"guided", "fit_lines"}, means.rect(), 2, means, filter.edge * filter.edge);
    };
    return GuidedFit{filter.name, 0, filter.windows, moments, solve, filter.margin}.on(context);
}

Image toneLines(const Context &context, const GuidedFilter &filter, const Image &in)
{
    return guidedLines(context, filter, [&] {
        const Image tones = context.queue().compute({"light", "tones"}, in.rect(), 1, in);
        return std::pair(tones, tones);
    });
}

} // namespace calotype
