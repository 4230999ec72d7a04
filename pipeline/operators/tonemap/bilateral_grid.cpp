#include "pipeline/operators/tonemap/bilateral_grid.h"

namespace calotype {

Image localContrast(Context &context, const Image &in)
{
    // 13 cells up to L* = 100, and 13 more for each factor of e: up to 100,000 times white.
    constexpr int depth = 66;
    const Raster preview = context.previewRaster();
    const double cell = std::max(0.03 * std::min(preview.fullSize.width(), preview.fullSize.height()),
                                 0.5 / preview.scale); // In full-size pixels.
    const kernels::GridSize size{int(preview.fullSize.width() / cell) + 2, int(preview.fullSize.height() / cell) + 2,
                                 depth};
    const auto cellsPerPixel = float(1 / (cell * context.scale()));

    Queue &queue = context.queue();
    const Statistic grid = context.shared("bilateral grid", 0, [&] {
        std::vector<float> slopes(size.width * size.height * depth);
        const Buffer density = queue.buffer(slopes.size() * sizeof(float));
        const Buffer slope = queue.buffer(slopes.size() * sizeof(float));
        const Image heights = queue.compute({"bilateral_grid", "heights"}, in.rect(), 1, in, size);
        queue.launch({"bilateral_grid", "splat"}, {{size.width, size.height}}, density, size, heights, cellsPerPixel);
        queue.launch({"bilateral_grid", "differentiate"}, {{size.width, size.height}}, slope, density, size);
        queue.download(slope, std::as_writable_bytes(std::span(slopes)));
        return slopes;
    });
    return queue.compute({"bilateral_grid", "slice"}, context.rect(), 1, in, grid.on(queue), size, cellsPerPixel);
}

} // namespace calotype
